// What the player is in the middle of: pointing, choosing directions, or placing a piece.

import { cellOf, cellsOf, colourCount, DIRECTIONS } from "../types.js";
import { pointOf } from "./camera.js";
import {
  coversMet,
  drawBadge,
  drawCellFrame,
  drawLine,
  drawRing,
  faded,
  liftPiece,
  rayEnd,
  shifted,
} from "./marks.js";
import { drawGhost } from "./pieces.js";

/** @import { Point } from "./camera.js" */
/** @import { Hand } from "../input/hand.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Direction, Spot } from "../types.js" */

const FINGER_RADIUS = 20;

/**
 * @param {Sheet} sheet
 * @param {Hand} hand
 */
export function drawHand(sheet, hand) {
  const { palette, scene } = sheet;
  const ink = palette.accent;
  const [aim, spot, cursor] = [hand.aim.value, hand.spot.value, hand.cursor.value];
  if (hand.editing.value) drawPlacing(sheet, hand);
  else if (aim) drawChoice(sheet, aim.spot, aim.first, hand.pointedDirection.value);
  else if (spot && !spot.piece) faded(sheet, 0.75, () => drawRays(sheet, spot, []));
  if (spot?.piece && !aim) {
    for (const cell of cellsOf(scene, spot.piece >> 1)) {
      liftPiece(sheet, spot.piece >> 1, cell, { ink, thin: true });
    }
  }
  if (cursor) drawCellFrame(sheet, cursor, palette.ink);
}

/**
 * The direction that a press here chooses: by its arrow, or by the piece that its ray meets.
 * @param {Sheet} sheet
 * @param {Spot} spot
 * @param {Point} point
 */
export function directionAt(sheet, spot, point) {
  /** @param {Point} other */
  const distanceTo = (other) => Math.hypot(other[0] - point[0], other[1] - point[1]);
  const arrow = DIRECTIONS.find((way) => distanceTo(arrowAt(sheet, spot, way)) < FINGER_RADIUS);
  const met = spot.rays.find(
    (ray) => ray.colour && distanceTo(rayEnd(sheet, ray)) < 0.6 * sheet.focusDiameter,
  );
  return arrow ?? met?.direction ?? null;
}

/**
 * @param {Sheet} sheet
 * @param {Spot} spot
 * @param {Direction} direction
 */
function arrowAt(sheet, { x, y }, direction) {
  return shifted(pointOf(sheet, [x, y]), direction, Math.max(0.44 * sheet.camera.scale, 26));
}

/**
 * @param {Sheet} sheet
 * @param {Spot} spot
 * @param {(Direction | null)[]} strong
 */
function drawRays(sheet, { x, y, rays }, strong) {
  const { palette } = sheet;
  const from = pointOf(sheet, [x, y]);
  const pens = rays.map(({ direction, colour }) => ({
    ink: colour ? palette.paints[sheet.paintOf(colour)].face : palette.inkSoft,
    thin: !strong.includes(direction),
    dashed: !strong.includes(direction),
  }));
  for (const [at, ray] of rays.entries()) drawLine(sheet, from, rayEnd(sheet, ray), pens[at]);
  drawCellFrame(sheet, [x, y], palette.accent);
  sheet.context.globalAlpha = 1;
  for (const [at, { colour, end }] of rays.entries()) {
    if (colour) liftPiece(sheet, colour, end, { ...pens[at], dashed: false });
  }
}

/**
 * @param {Sheet} sheet
 * @param {Spot} spot
 * @param {Direction | null} chosen
 * @param {Direction | null} pointed
 */
function drawChoice(sheet, spot, chosen, pointed) {
  const ink = sheet.palette.accent;
  drawRays(sheet, spot, [chosen, pointed]);
  if (!spot.piece) drawBadge(sheet, pointOf(sheet, [spot.x, spot.y]), { ink, radius: 6 });
  for (const glyph of DIRECTIONS) {
    const look = { ink, glyph, hollow: glyph !== chosen, radius: glyph === pointed ? 14 : 12 };
    const at = arrowAt(sheet, spot, glyph);
    // An arrow shrinks back from a piece next door, which can be pressed in its place.
    const tucked = shifted(pointOf(sheet, [spot.x, spot.y]), glyph, 0.44 * sheet.camera.scale);
    if (sheet.camera.scale >= 24 && coversMet(sheet, at, spot.rays))
      drawBadge(sheet, tucked, { ...look, radius: 8 });
    else drawBadge(sheet, at, look);
  }
}

/**
 * @param {Sheet} sheet
 * @param {Hand} hand
 */
function drawPlacing(sheet, hand) {
  const { scene, palette } = sheet;
  const [held, half, spot] = [hand.held.value, hand.halfPair.value, hand.spot.value];
  const colour = held ? held >> 1 : colourCount(scene) + 1;
  if (spot && !spot.piece) drawGhost(sheet, colour, pointOf(sheet, [spot.x, spot.y]));
  if (half) liftPiece(sheet, colour, half, { ink: palette.accent, dashed: true });
  if (!held) return;
  liftPiece(sheet, colour, cellOf(scene, held), { ink: palette.accent });
  drawRing(sheet, pointOf(sheet, cellOf(scene, held ^ 1)), { ink: palette.accent, thin: true });
}
