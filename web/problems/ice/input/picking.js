// From a point on the stage to the cell that a tool means by it.

import { clamp } from "../../../base/numbers.js";
import { isStray, solidsOf } from "../draw/solids.js";

/** @import { Camera } from "../draw/camera.js" */
/** @import { Tool } from "./interaction.js" */
/** @import { Cell, Picture, Point } from "../types.js" */
/** @import { View } from "../view-state.js" */

/** @typedef {{ camera: Camera, picture: Picture, view: View }} Drawn What is on the stage. */

/** @param {Tool} tool */
export const worksOnGround = (tool) => tool === "barrage" || tool === "footprint";

/** @type {(camera: Camera, point: Point, height?: number) => Cell} */
const cellUnder = (camera, point, height) =>
  /** @type {Cell} */ (camera.unproject(point, height).map(Math.floor));

/** @type {(picture: Picture, cell: Cell) => Cell} */
export const withinReach = ({ site }, [row, column, height]) => [
  clamp(row, 0, site.size - 1),
  clamp(column, 0, site.size - 1),
  clamp(height, 0, site.heightLimit - 1),
];

/** @type {(picture: Picture, cell: Cell) => boolean} */
export const isWithinReach = (picture, cell) => String(withinReach(picture, cell)) === String(cell);

/**
 * @param {Drawn} drawn
 * @param {Tool} tool
 * @param {Point} point
 * @param {boolean} beneath Put under the block, whose bottom face no camera shows.
 * @returns {Cell | null}
 */
export function pick(drawn, tool, point, beneath) {
  const { camera, picture, view } = drawn;
  const solids = solidsOf(picture);
  const ground = cellUnder(camera, point);
  const square = solids.onField(ground[0], ground[1]) ? ground : null;
  if (worksOnGround(tool)) return square;

  const throughGlass = view.glass && solids.cast(camera, point, view.layers, isStray);
  const hit = throughGlass || solids.cast(camera, point, view.layers);
  if (tool === "look") return hit ? hit.cell : square;

  let cell = hit ? hit.cell : square;
  if (tool === "put" && hit)
    cell = beneath ? [hit.cell[0], hit.cell[1], hit.cell[2] - 1] : hit.before;
  if (tool === "put") cell = underCutBlock(drawn, point) ?? cell;
  // Python says why a block cannot be put out of reach.
  return cell && (tool === "put" || isWithinReach(picture, cell)) ? cell : null;
}

/**
 * The cut shows the undersides of the blocks just above it, and one can hang a block there.
 * @type {(drawn: Drawn, point: Point) => Cell | null}
 */
function underCutBlock({ camera, picture, view }, point) {
  const solids = solidsOf(picture);
  const above = cellUnder(camera, point, view.layers);
  /** @type {Cell} */
  const below = [above[0], above[1], view.layers - 1];
  return view.layers > 0 && solids.partAt(above) >= 0 && solids.partAt(below) < 0 ? below : null;
}

/**
 * Where a drag that began on `start` has got to. Blocks go along the axis nearest to the drag.
 * @type {(drawn: Drawn, tool: Tool, start: Cell, from: Point, to: Point) => Cell}
 */
export function dragEnd({ camera, picture }, tool, start, from, to) {
  if (worksOnGround(tool)) return withinReach(picture, cellUnder(camera, to));
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const axes = camera.axes.slice(0, camera.fromAbove ? 2 : 3);
  const along = axes.map(([x, y]) => (dx * x + dy * y) / Math.hypot(x, y));
  const lengths = along.map(Math.abs);
  const axis = lengths.indexOf(Math.max(...lengths));
  const end = /** @type {Cell} */ ([...start]);
  end[axis] += Math.round(along[axis] / Math.hypot(...axes[axis]));
  return withinReach(picture, end);
}
