import { inTurn, isBusy } from "./gestures.js";

/** @import { Point } from "./canvas.js" */

/**
 * A drag either takes hold of something or pans, by the mode that is in force in its turn.
 * If it has to wait for that, it keeps the camera still, and pans by itself once it knows.
 * @template Held
 * @param {Pick<import("../base/view.js").Host, "moment">} host
 * @param {Point} from
 * @param {(waited: boolean) => Held | null | Promise<Held | null>} takeHold Promises only if it waited.
 * @param {(right: number, down: number) => void} panBy
 */
export function beginDrag(host, from, takeHold, panBy) {
  const waited = isBusy(host);
  /** @type {Held | null | undefined} Undefined until its turn. */
  let held;
  let [panned, latest] = [from, from];

  /** @param {Point} to */
  function moveTo(to) {
    latest = to;
    if (!waited || held !== null || String(to) === String(panned)) return;
    panBy(to[0] - panned[0], to[1] - panned[1]);
    panned = to;
  }

  inTurn(host, async () => {
    const taken = takeHold(waited);
    held = taken instanceof Promise ? await taken : taken;
    moveTo(latest);
  });
  return { moveTo, held: () => held, keepsCamera: () => waited || held !== null };
}
