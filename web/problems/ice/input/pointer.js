// Mouse, pen and touch. One pointer works the tool; two fingers or another button move the camera.

import { inTurn, TAP_SLACK } from "../../../stage/gestures.js";
import { dragEnd, pick } from "./picking.js";

/** @import { Drawn } from "./picking.js" */
/** @import { Point } from "../types.js" */

/** @typedef {{ drawn: Drawn, point: Point, beneath: boolean }} Contact */

/**
 * Returns the way to tell whether the pointer is dragging a tool.
 * @param {import("../../../stage/stage.js").Stage} stage
 * @param {import("./interaction.js").Interaction} interaction
 * @param {() => Drawn | null} lastDrawn A gesture means what it saw, however late it runs.
 */
export function listenToPointer({ canvas, host, on, pointOf }, interaction, lastDrawn) {
  /** @type {Contact | null} */
  let pressed = null;
  let dragging = false;

  /** @type {(event: PointerEvent) => Contact | null} */
  function contactOf(event) {
    const drawn = event.isPrimary && lastDrawn();
    return drawn ? { drawn, point: pointOf(event), beneath: event.shiftKey } : null;
  }

  /** @type {(from: Contact, to?: Contact) => import("./interaction.js").Reach | null} */
  function reachOf({ drawn, point, beneath }, to) {
    const tool = interaction.tool.peek();
    const start = pick(drawn, tool, point, beneath);
    return start && { start, end: to ? dragEnd(to.drawn, tool, start, point, to.point) : start };
  }

  function release() {
    pressed = null;
    dragging = false;
  }

  function abandon() {
    release();
    interaction.point(null);
  }

  on("pointerdown", (event) => {
    pressed = event.button ? null : contactOf(event);
    if (!pressed) return abandon();
    const reach = reachOf(pressed);
    interaction.point(reach);
    dragging = reach !== null && interaction.tool.peek() !== "look";
    if (dragging) canvas.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => {
    const contact = contactOf(event);
    if (contact && pressed && dragging) interaction.point(reachOf(pressed, contact));
    else if (contact && !event.buttons) interaction.point(reachOf(contact));
  });
  on("pointerup", (event) => {
    const [from, to] = [pressed, contactOf(event)];
    if (!from || !to) return;
    // A tap is for the tool that is in hand when its turn comes. Any other drag has panned.
    const slip = Math.hypot(to.point[0] - from.point[0], to.point[1] - from.point[1]);
    if (dragging) interaction.point(reachOf(from, to));
    if (dragging || slip <= TAP_SLACK) inTurn(host, () => interaction.use(reachOf(from, to)));
    release();
  });
  on("pointercancel", abandon);
  on("pointerleave", (event) => {
    if (event.pointerType !== "touch" && !interaction.reach.peek()?.byKeyboard) abandon();
  });
  on("keydown", (event) => event.key === "Escape" && release());
  on("contextmenu", (event) => event.preventDefault());
  return () => dragging;
}
