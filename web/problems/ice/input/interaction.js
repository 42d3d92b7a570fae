// The passing interaction: the tool in hand and where it points. None of it is in the document.

import { batch, computed, signal } from "@preact/signals";
import { oncePerObject } from "../../../base/caches.js";
import { toast } from "../../../base/toasts.js";
import { keepAsking } from "../../../stage/asking.js";

/** @import { Candidate, Cell, Flood, Ghost, IceHost } from "../types.js" */

/** @typedef {"look" | "barrage" | "put" | "remove" | "footprint"} Tool */
/** @typedef {{ start: Cell, end: Cell, byKeyboard?: boolean, used?: boolean }} Reach A click, or a drag so far. */

/** Set in Details, and shown on the stage. */
export const spotlight = signal(/** @type {Candidate | null} */ (null));
export const flood = signal(/** @type {Flood | null} */ (null));

/** @param {Reach} reach */
export const isClick = ({ start, end }) => String(start) === String(end);

/** @typedef {ReturnType<typeof createInteraction>} Interaction */

export const interactionOf = oncePerObject(createInteraction);

/** @param {IceHost} host */
function createInteraction(host) {
  const tool = signal(/** @type {Tool} */ ("look"));
  const reach = signal(/** @type {Reach | null} */ (null));
  const ghost = signal(/** @type {Ghost | null} */ (null));
  /** How many blocks one "get blocks" brings. */
  const batchSize = signal(20);
  /** @type {Reach | null} */
  let clicked = null;
  let shownFrame = host.moment.peek()?.frame;

  /** @param {Reach | null} other */
  const isPointed = (other) => JSON.stringify(other) === JSON.stringify(reach.peek());

  /** Keeps this state true to the moment on the stage. Returns the ways to stop. */
  function watch() {
    // Another document, another field or a presentation starts with no tool.
    const setting = computed(() => {
      const moment = host.moment.value;
      const site = moment?.frame.picture.site;
      return [moment?.opening, site?.size, site?.heightLimit, host.viewOnly.value].join();
    });
    // The pointer has not moved, but the cell that was under it has.
    const outlook = computed(() => {
      const { turn, top, layers } = host.view.value;
      return [turn, top, layers].join();
    });
    return [
      setting.subscribe(drop),
      host.moment.subscribe(arrive),
      outlook.subscribe(() => reach.peek()?.byKeyboard || point(null)),
      keepAsking(host, ghost, askForGhost, () => tool.value),
    ];
  }

  function askForGhost() {
    const [held, at] = [tool.value, reach.value];
    if (!at || at.used || held === "look" || host.guessing.value) return null;
    return () => host.ask("preview", held, at.start, at.end);
  }

  /** @param {Tool} taken */
  async function take(taken) {
    if (taken !== "look") await host.standStill();
    const frame = host.moment.peek()?.frame;
    // Gestures act before the roof, so that is the picture to aim at.
    if (taken !== "look" && frame?.picture.roof) {
      host.seek({ ...frame.position, step: frame.position.step - 1, substep: 0 });
    }
    const at = reach.peek();
    batch(() => {
      tool.value = taken;
      ghost.value = null;
      reach.value = at?.byKeyboard ? { ...at, start: at.end, used: false } : null;
    });
  }

  function drop() {
    batch(() => {
      tool.value = "look";
      reach.value = null;
    });
  }

  /** @param {Reach | null} at */
  function point(at) {
    if (!isPointed(at)) reach.value = at;
  }

  /**
   * Writes what the tool does there.
   * @param {Reach | null} at
   */
  async function use(at) {
    const held = tool.peek();
    if (!at || held === "look" || (held === "footprint" && isClick(at))) return;
    // The result must not be hidden under the ghost of doing the same again.
    const again = held === "barrage" ? at : { ...at, start: at.end };
    if (at.byKeyboard) reach.value = { ...again, used: true };
    // A click's ghost stays until the result replaces it, which also spares drawing in between.
    else clicked = at;
    const whole = isClick(at) ? null : await host.ask("preview", held, at.start, at.end);
    const done = await host.act("build", held, at.start, at.end);
    if (done && whole?.surprising) toast(whole.title);
    if (!done) endClick();
    else if (held === "footprint") await take("put");
  }

  /** @param {import("../types.js").IceMoment | null} moment */
  function arrive(moment) {
    endClick();
    if (moment?.frame === shownFrame) return;
    shownFrame = moment?.frame;
    // A tool works before the roof, and so would not do what this picture shows.
    if (tool.peek() !== "look" && shownFrame?.picture.roof) drop();
    // Touch has no pointerleave, so the label of a tapped cell is cleared when the step changes.
    else if (tool.peek() === "look" && !reach.peek()?.byKeyboard) point(null);
  }

  function endClick() {
    if (isPointed(clicked)) point(null);
    clicked = null;
  }

  return {
    ...{ tool, reach, ghost, batchSize, watch, take, drop, point, use },
    gather: () => host.act("build", "gather", [0, 0, 0], [0, 0, 0]),
    getBlocks: () => host.act("supply", batchSize.peek()),
    putRoofOn: async () => (await host.act("roof")) && drop(),
    finish: async () => (await host.act("finish")) && drop(),
  };
}
