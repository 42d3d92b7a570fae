// From a point on the stage to the piece, cell or direction that it means.

import { SMALLEST_DOT } from "../draw/all-pieces.js";
import { cellAt } from "../draw/camera.js";
import { arrowAt, tuckedArrow } from "../draw/interaction.js";
import { rayEnd } from "../draw/marks.js";
import { piecesBetween } from "../draw/pen.js";
import { cellOf, DIRECTIONS } from "../types.js";

/** @import { Point } from "../draw/camera.js" */
/** @import { Pen } from "../draw/pen.js" */
/** @import { Cell, Spot } from "../types.js" */

const FINGER_RADIUS = 20;
// Smaller cells cannot be aimed at, so a tap zooms in instead.
const SMALLEST_TARGET = 6;

/** @type {(pen: Pen, point: Point) => Cell | null} */
export function pick(pen, point) {
  const piece = pen.diameter >= 2 * SMALLEST_DOT && pieceAt(pen, point);
  if (piece) return cellOf(pen.scene, piece);
  return pen.camera.scale >= SMALLEST_TARGET ? cellAt(pen, point) : null;
}

/**
 * The piece drawn under a point, or 0.
 * @param {Pen} pen
 * @param {Point} point
 */
export function pieceAt(pen, [left, top]) {
  const { grid, camera } = pen;
  let [nearest, reach] = [0, Math.max(pen.diameter, camera.scale) / 2];
  const [first, stop] = piecesBetween(pen, top - reach, top + reach);
  for (let index = first; index < stop; index++) {
    const distance = Math.max(
      Math.abs(camera.left + (grid.columnSlots[index] - 0.5) * camera.scale - left),
      Math.abs(camera.top + (grid.rowSlots[index] - 0.5) * camera.scale - top),
    );
    if (distance < reach && pen.isLeft(grid.pieces[index] >> 1)) {
      [nearest, reach] = [grid.pieces[index], distance];
    }
  }
  return nearest;
}

/**
 * The direction that a press here chooses: by its arrow, or by the piece that its ray meets.
 * @param {Pen} pen
 * @param {Spot} spot
 * @param {Point} point
 */
export function directionAt(pen, spot, point) {
  /** @param {Point} other */
  const distanceTo = (other) => Math.hypot(other[0] - point[0], other[1] - point[1]);
  const targets = DIRECTIONS.flatMap((way) => {
    const tucked = tuckedArrow(pen, spot, way);
    const usual = { way, at: arrowAt(pen, spot, way), reach: FINGER_RADIUS };
    return tucked ? [usual, { way, at: tucked.at, reach: 2 * tucked.radius }] : usual;
  });
  const [arrow] = targets
    .filter(({ at, reach }) => distanceTo(at) < reach)
    .sort((one, other) => distanceTo(one.at) - distanceTo(other.at));
  const met = spot.rays.find(
    (ray) => ray.colour && distanceTo(rayEnd(pen, ray)) < 0.6 * pen.focusDiameter,
  );
  return arrow?.way ?? met?.direction ?? null;
}
