// Mouse, pen and touch on the board. Panning and zooming are in navigation.js.

import { beginDrag } from "../../../stage/drag.js";
import { inTurn, isBusy, TAP_SLACK } from "../../../stage/gestures.js";
import { cellAt } from "../draw/camera.js";
import { cellOf } from "../types.js";
import { directionAt, pick, pieceAt } from "./picking.js";

/** @import { Point } from "../draw/camera.js" */
/** @import { Pen } from "../draw/pen.js" */

/**
 * @typedef {object} Press
 * @property {Point} from
 * @property {boolean} moved Too far for a tap.
 * @property {boolean} stood It was long, and has started a move.
 * @property {ReturnType<typeof beginDrag<number>>} drag What it holds is a piece.
 */

const LONG_PRESS_MILLISECONDS = 600;

/**
 * Returns the way to tell whether the pointer keeps the camera from panning.
 * @param {import("../../../stage/stage.js").Stage} stage
 * @param {import("./interaction.js").Interaction} interaction
 * @param {import("./navigation.js").Navigation} navigation
 * @param {() => Pen | null} lastDrawn A gesture aims at the picture that the user saw.
 */
export function listenToPointer(stage, interaction, navigation, lastDrawn) {
  const { canvas, host, on, pointOf } = stage;
  const { aim, cursor, editing, putDown } = interaction;
  /** @type {Press | null} */
  let pressed = null;
  let longPress = 0;

  /** @type {(pen: Pen, point: Point) => Press} */
  function beginPress(pen, from) {
    const [piece, cell] = [pieceAt(pen, from), pick(pen, from)];
    /** @param {boolean} waited */
    function takeHold(waited) {
      if (!editing.value) return null;
      if (!waited) return piece || null;
      // The gestures before it may have moved, added or renumbered pieces.
      const where = piece ? cellOf(pen.scene, piece) : cell;
      return where && interaction.look(where).then((found) => found?.piece || null);
    }
    return {
      from,
      moved: false,
      stood: false,
      drag: beginDrag(host, from, takeHold, navigation.panBy),
    };
  }

  on("pointerdown", (event) => {
    const pen = lastDrawn();
    pressed = pen && event.isPrimary && !event.button ? beginPress(pen, pointOf(event)) : null;
    if (pressed?.drag.keepsCamera()) canvas.setPointerCapture(event.pointerId);
    inTurn(host, () => {
      cursor.value = null;
    });
    // Not every phone turns a long press into a context menu.
    clearTimeout(longPress);
    if (event.pointerType !== "touch") return;
    longPress = window.setTimeout(
      () => pressed && !pressed.moved && onMenu(event),
      LONG_PRESS_MILLISECONDS,
    );
  });

  on("pointermove", (event) => {
    const [pen, point, press] = [lastDrawn(), pointOf(event), pressed];
    if (
      press &&
      !press.moved &&
      Math.hypot(point[0] - press.from[0], point[1] - press.from[1]) > TAP_SLACK
    ) {
      press.moved = true;
      inTurn(host, () => {
        const piece = press.drag.held();
        if (piece) interaction.pickUp(piece);
      });
    }
    if (press?.moved) press.drag.moveTo(point);
    if (!pen || cursor.value || (event.pointerType === "touch" && !press?.drag.held())) return;
    const panning = navigation.isDragging();
    const cell = panning ? null : pick(pen, point);
    interaction.point(cell);
    interaction.pointedDirection.value = aim.value && directionAt(pen, aim.value.spot, point);
    canvas.style.cursor = panning ? "grabbing" : cell ? "pointer" : "grab";
  });

  on("pointerup", (event) => {
    const [pen, point, press] = [lastDrawn(), pointOf(event), pressed];
    release();
    if (!pen || !press) return;
    inTurn(host, async () => {
      const piece = press.drag.held();
      if (!press.moved && !press.stood) await tap(pen, point);
      else if (piece) await interaction.drop(piece, pick(pen, point) ?? cellAt(pen, point));
    });
  });

  function release() {
    clearTimeout(longPress);
    pressed = null;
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
    const [pen, press] = [lastDrawn(), pressed];
    const cell = pen && pick(pen, pointOf(event));
    // With gestures still waiting, the mode on show may not be the one that this meets.
    if (!cell || !(isBusy(host) || (interaction.canPlay.value && !editing.value))) return;
    event.preventDefault();
    inTurn(host, async () => {
      const stood = await interaction.standOn(cell);
      if (press) press.stood = stood;
    });
  }

  on("contextmenu", onMenu);
  on("pointercancel", release);
  on("pointerleave", () => interaction.point(cursor.value));
  stage.onClose(release);
  return () => pressed?.drag.keepsCamera() ?? false;
}
