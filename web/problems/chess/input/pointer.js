// Mouse, pen and touch on the board. Panning and zooming are in navigation.js.

import { cellAt } from "../draw/camera.js";
import { SMALLEST_DOT } from "../draw/crowd.js";
import { directionAt } from "../draw/hand.js";
import { pieceAt } from "../draw/sheet.js";
import { cellOf } from "../types.js";

/** @import { Point } from "../draw/camera.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Navigation } from "./navigation.js" */
/** @import { Sheet } from "../draw/sheet.js" */

const TAP_SLACK = 6;
const LONG_PRESS_MILLISECONDS = 600;
// Smaller cells cannot be aimed at, so a tap zooms in instead.
const SMALLEST_TARGET = 6;

/**
 * Returns a function that stops listening.
 * @param {HTMLCanvasElement} canvas
 * @param {Hand} hand
 * @param {Navigation} navigation
 * @param {() => Sheet | null} drawn The picture last drawn, which is what the user points at.
 * @param {{ piece: number }} drag The piece under a pressed pointer while editing, or 0.
 */
export function listenToPointer(canvas, hand, navigation, drawn, drag) {
  /** @type {Point | null} */
  let pressedAt = null;
  let longPress = 0;

  /** @type {(event: MouseEvent) => Point} */
  const pointFrom = (event) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };

  /** @type {(sheet: Sheet, point: Point) => import("../types.js").Cell | null} */
  const pick = (sheet, point) => {
    const piece = sheet.diameter >= 2 * SMALLEST_DOT && pieceAt(sheet, point);
    if (piece) return cellOf(sheet.scene, piece);
    return sheet.camera.scale >= SMALLEST_TARGET ? cellAt(sheet, point) : null;
  };

  /** @type {(sheet: Sheet, point: Point) => import("../types.js").Direction | null} */
  const pickDirection = (sheet, point) =>
    hand.aim.value && directionAt(sheet, hand.aim.value.spot, point);

  /** @param {PointerEvent} event */
  function onDown(event) {
    const sheet = drawn();
    pressedAt = event.isPrimary && !event.button ? pointFrom(event) : null;
    drag.piece = sheet && pressedAt && hand.editing.value ? pieceAt(sheet, pressedAt) : 0;
    if (drag.piece) canvas.setPointerCapture(event.pointerId);
    hand.cursor.value = null;
    // Not every phone turns a long press into a context menu.
    clearTimeout(longPress);
    if (event.pointerType !== "touch") return;
    longPress = window.setTimeout(() => pressedAt && onMenu(event), LONG_PRESS_MILLISECONDS);
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    const [sheet, point] = [drawn(), pointFrom(event)];
    if (pressedAt && Math.hypot(point[0] - pressedAt[0], point[1] - pressedAt[1]) > TAP_SLACK) {
      pressedAt = null;
      if (drag.piece) {
        hand.putDown();
        hand.held.value = drag.piece;
      }
    }
    if (!sheet || hand.cursor.value || (event.pointerType === "touch" && !drag.piece)) return;
    const panning = navigation.isDragging();
    const cell = panning ? null : pick(sheet, point);
    hand.point(cell);
    hand.pointedDirection.value = pickDirection(sheet, point);
    canvas.style.cursor = panning ? "grabbing" : cell ? "pointer" : "grab";
  }

  /** @param {PointerEvent} event */
  function onUp(event) {
    const [sheet, point] = [drawn(), pointFrom(event)];
    if (sheet && pressedAt) tap(sheet, point);
    else if (sheet && drag.piece) {
      const cell = pieceAt(sheet, point) ? null : cellAt(sheet, point);
      if (cell) hand.press(cell);
      else hand.putDown();
    }
    onCancel();
  }

  function onCancel() {
    clearTimeout(longPress);
    pressedAt = null;
    drag.piece = 0;
  }

  /**
   * @param {Sheet} sheet
   * @param {Point} point
   */
  function tap(sheet, point) {
    const [direction, cell] = [pickDirection(sheet, point), pick(sheet, point)];
    if (direction) hand.chooseDirection(direction);
    else if (cell) hand.press(cell);
    else if (!hand.putDown() && cellAt(sheet, point)) navigation.zoomBy(4, point);
  }

  /**
   * A plain press on a piece asks about it, so standing on one takes a right click or a long press.
   * @param {MouseEvent} event
   */
  function onMenu(event) {
    const sheet = drawn();
    const cell =
      sheet && hand.canPlay.value && !hand.editing.value && pick(sheet, pointFrom(event));
    if (!cell) return;
    event.preventDefault();
    onCancel();
    hand.standOn(cell);
  }

  const listening = new AbortController();
  const options = { signal: listening.signal };
  canvas.addEventListener("pointerdown", onDown, options);
  canvas.addEventListener("pointermove", onMove, options);
  canvas.addEventListener("pointerup", onUp, options);
  canvas.addEventListener("contextmenu", onMenu, options);
  canvas.addEventListener("pointercancel", onCancel, options);
  canvas.addEventListener("pointerleave", () => hand.point(hand.cursor.value), options);
  return () => {
    onCancel();
    listening.abort();
  };
}
