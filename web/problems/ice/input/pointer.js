// Mouse, pen and touch. One pointer works the tool; two fingers or another button move the camera.

import { beginDrag } from "../../../stage/drag.js";
import { inTurn, isBusy, TAP_SLACK } from "../../../stage/gestures.js";
import { dragEnd, pick, worksOnGround } from "./picking.js";

/** @import { Drawn } from "./picking.js" */
/** @import { Point } from "../types.js" */

/** @typedef {{ drawn: Drawn, point: Point, beneath: boolean, time: number }} Contact */

const DOUBLE_CLICK_MILLISECONDS = 400;

/** @type {(one: Contact, other: Contact) => boolean} */
const isNear = ({ point: [x, y] }, { point }) =>
  Math.hypot(x - point[0], y - point[1]) <= TAP_SLACK;

/**
 * Returns the way to tell whether the pointer keeps the camera from panning.
 * @param {import("../../../stage/stage.js").Stage} stage
 * @param {import("./interaction.js").Interaction} interaction
 * @param {import("./navigation.js").Navigation} navigation
 * @param {() => Drawn | null} lastDrawn A gesture aims at the picture that the user saw.
 */
export function listenToPointer({ canvas, host, on, pointOf }, interaction, navigation, lastDrawn) {
  /** @type {{ from: Contact, drag: ReturnType<typeof beginDrag<true>> } | null} */
  let pressed = null;
  /** @type {{ contact: Contact, tool: string } | null} */
  let lastTap = null;

  /** @type {(event: PointerEvent) => Contact | null} */
  function contactOf(event) {
    const drawn = event.isPrimary && lastDrawn();
    return drawn
      ? { drawn, point: pointOf(event), beneath: event.shiftKey, time: event.timeStamp }
      : null;
  }

  /** @type {(from: Contact, to?: Contact) => import("./interaction.js").Reach | null} */
  function reachOf(from, to) {
    const { drawn, point, beneath } = from;
    const tool = interaction.tool.peek();
    const start = pick(drawn, tool, point, beneath);
    return (
      start && {
        start,
        end: to && !isNear(from, to) ? dragEnd(to.drawn, tool, start, point, to.point) : start,
      }
    );
  }

  function release() {
    pressed = null;
  }

  function abandon() {
    release();
    interaction.point(null);
  }

  /**
   * A double click counts as one, and so does a second click before Python has answered the first.
   * @type {(contact: Contact, unanswered: boolean) => boolean}
   */
  function repeatsLastTap(contact, unanswered) {
    const [last, tool] = [lastTap, interaction.tool.peek()];
    const repeats =
      last?.tool === tool &&
      !worksOnGround(tool) &&
      last.contact.beneath === contact.beneath &&
      isNear(last.contact, contact) &&
      (contact.time - last.contact.time < DOUBLE_CLICK_MILLISECONDS ||
        (unanswered && last.contact.drawn.picture === contact.drawn.picture));
    if (!repeats) lastTap = { contact, tool };
    return repeats;
  }

  on("pointerdown", (event) => {
    const from = event.button ? null : contactOf(event);
    if (!from) return abandon();
    const takeHold = () => (interaction.tool.peek() !== "look" && reachOf(from) ? true : null);
    interaction.point(reachOf(from));
    pressed = { from, drag: beginDrag(host, from.point, takeHold, navigation.panBy) };
    if (pressed.drag.keepsCamera()) canvas.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => {
    const contact = contactOf(event);
    if (!contact) return;
    if (pressed && !isNear(pressed.from, contact)) pressed.drag.moveTo(contact.point);
    if (pressed?.drag.held()) interaction.point(reachOf(pressed.from, contact));
    else if (!event.buttons) interaction.point(reachOf(contact));
  });
  on("pointerup", (event) => {
    const to = contactOf(event);
    if (!pressed || !to) return;
    const [{ from, drag }, unanswered] = [pressed, isBusy(host)];
    release();
    if (drag.held()) interaction.point(reachOf(from, to));
    inTurn(host, () => {
      if (!drag.held()) return;
      if (!isNear(from, to)) lastTap = null;
      else if (repeatsLastTap(from, unanswered)) return interaction.point(null);
      return interaction.use(reachOf(from, to));
    });
  });
  on("pointercancel", abandon);
  on("pointerleave", (event) => {
    if (event.pointerType !== "touch" && !interaction.reach.peek()?.byKeyboard) abandon();
  });
  on("keydown", (event) => event.key === "Escape" && release());
  on("contextmenu", (event) => event.preventDefault());
  return () => pressed?.drag.keepsCamera() ?? false;
}
