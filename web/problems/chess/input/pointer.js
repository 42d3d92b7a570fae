// Mouse, pen and touch on the board. Panning and zooming are in navigation.js.

import { inTurn, TAP_SLACK } from "../../../stage/gestures.js";
import { cellAt } from "../draw/camera.js";
import { directionAt, pick, pieceAt } from "./picking.js";

/** @import { Point } from "../draw/camera.js" */
/** @import { Pen } from "../draw/pen.js" */

const LONG_PRESS_MILLISECONDS = 600;

/**
 * Returns the way to tell whether the pointer has hold of a piece.
 * @param {import("../../../stage/stage.js").Stage} stage
 * @param {import("./interaction.js").Interaction} interaction
 * @param {import("./navigation.js").Navigation} navigation
 * @param {() => Pen | null} lastDrawn A gesture means what it saw, however late it runs.
 */
export function listenToPointer(stage, interaction, navigation, lastDrawn) {
  const { canvas, host, on, pointOf } = stage;
  const { aim, cursor, editing, putDown } = interaction;
  /** @type {Point | null} */
  let pressedAt = null;
  /** The piece under a pressed pointer while editing, or 0. */
  let dragged = 0;
  let longPress = 0;

  on("pointerdown", (event) => {
    const pen = lastDrawn();
    pressedAt = event.isPrimary && !event.button ? pointOf(event) : null;
    dragged = pen && pressedAt && editing.value ? pieceAt(pen, pressedAt) : 0;
    if (dragged) canvas.setPointerCapture(event.pointerId);
    inTurn(host, () => {
      cursor.value = null;
    });
    // Not every phone turns a long press into a context menu.
    clearTimeout(longPress);
    if (event.pointerType !== "touch") return;
    longPress = window.setTimeout(() => pressedAt && onMenu(event), LONG_PRESS_MILLISECONDS);
  });

  on("pointermove", (event) => {
    const [pen, point, piece] = [lastDrawn(), pointOf(event), dragged];
    if (pressedAt && Math.hypot(point[0] - pressedAt[0], point[1] - pressedAt[1]) > TAP_SLACK) {
      pressedAt = null;
      if (piece) inTurn(host, () => interaction.pickUp(piece));
    }
    if (!pen || cursor.value || (event.pointerType === "touch" && !piece)) return;
    const panning = navigation.isDragging();
    const cell = panning ? null : pick(pen, point);
    interaction.point(cell);
    interaction.pointedDirection.value = aim.value && directionAt(pen, aim.value.spot, point);
    canvas.style.cursor = panning ? "grabbing" : cell ? "pointer" : "grab";
  });

  on("pointerup", (event) => {
    const [pen, point] = [lastDrawn(), pointOf(event)];
    if (pen && pressedAt) inTurn(host, () => tap(pen, point));
    else if (pen && dragged) {
      const cell = pieceAt(pen, point) ? null : cellAt(pen, point);
      inTurn(host, () => (cell ? interaction.press(cell) : putDown()));
    }
    release();
  });

  function release() {
    clearTimeout(longPress);
    pressedAt = null;
    dragged = 0;
  }

  /** @type {(pen: Pen, point: Point) => Promise<void>} */
  async function tap(pen, point) {
    const direction = aim.value && directionAt(pen, aim.value.spot, point);
    const cell = pick(pen, point);
    if (direction) await interaction.chooseDirection(direction);
    else if (cell) await interaction.press(cell);
    else if (!putDown() && cellAt(pen, point)) navigation.zoomBy(4, point);
  }

  /**
   * A plain press on a piece asks about it, so standing on one takes a right click or a long press.
   * @param {MouseEvent} event
   */
  function onMenu(event) {
    const pen = lastDrawn();
    const cell = pen && interaction.canPlay.value && !editing.value && pick(pen, pointOf(event));
    if (!cell) return;
    event.preventDefault();
    release();
    inTurn(host, () => interaction.standOn(cell));
  }

  on("contextmenu", onMenu);
  on("pointercancel", release);
  on("pointerleave", () => interaction.point(cursor.value));
  stage.onClose(release);
  return () => dragged > 0;
}
