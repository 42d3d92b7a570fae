// From cells to pixels and back, and the cameras that show the whole board or a few cells.

import { clamp } from "../../../base/numbers.js";
import { aspectOf, boxOfShape } from "../../../stage/view-state.js";
import { cellsOf } from "../types.js";

/** @import { Frame, Size, ViewState } from "../../../base/types.js" */
/** @import { Grid } from "./grid.js" */
/** @import { Cell, Picture, Scene } from "../types.js" */

/**
 * The board's top left corner on the canvas, and the side of a slot, in CSS pixels.
 * @typedef {import("../../../stage/zoom.js").Transform} Camera
 */
/** @typedef {import("../../../stage/canvas.js").Point} Point */
/** @typedef {{ left: number, top: number, width: number, height: number }} Box */
/** @typedef {{ grid: Grid, camera: Camera }} Lens */

export const LARGEST_SCALE = 160;
const LARGEST_FIT = 104;
const CLOSE_UP = 52;
/** From this scale up, single cells can be made out. */
export const LEGIBLE = 14;

/**
 * The part of the canvas that the board's rim and its rulers leave free.
 * @param {Size} size
 * @param {Grid} grid
 * @param {boolean} [ruled]
 * @returns {Box}
 */
export function freeBox({ width, height }, grid, ruled = true) {
  const margin = clamp(0.04 * Math.min(width, height), 9, 28);
  const digits = String(grid.rows.coordinateOf(grid.rows.slots)).length;
  const [right, bottom] = [margin, margin + 3];
  const [top, left] = ruled ? [margin + 18, margin + 8 + 8 * digits] : [margin, margin];
  const inner = { width: width - left - right, height: height - top - bottom };
  return { left, top, width: Math.max(40, inner.width), height: Math.max(40, inner.height) };
}

/**
 * @param {Grid} grid
 * @param {Box} box
 */
export function fitBoard({ rows, columns }, box) {
  const scale = Math.min(box.width / columns.slots, box.height / rows.slots, LARGEST_FIT);
  return centredOn(rows.slots / 2, columns.slots / 2, scale, box);
}

/**
 * The whole board, unless that would leave all its pieces in a speck.
 * @param {Grid} grid
 * @param {Box} box
 */
export function fitPieces(grid, box) {
  const [top, left, bottom, right] = grid.bounds;
  const [whole, close] = [fitBoard(grid, box), frameSlots(grid, box, [top, bottom], [left, right])];
  return close.scale > 3 * whole.scale && whole.scale < LEGIBLE ? close : whole;
}

/**
 * Shows all these cells, however far apart.
 * @param {Grid} grid
 * @param {Box} box
 * @param {Cell[]} cells
 */
export function frameCells(grid, box, cells) {
  if (!cells.length) return fitPieces(grid, box);
  const rows = cells.map(([x]) => grid.rows.slotOf(x));
  const columns = cells.map(([, y]) => grid.columns.slotOf(y));
  return frameSlots(grid, box, rows, columns);
}

/**
 * @param {Grid} grid
 * @param {Box} box
 * @param {number[]} rows
 * @param {number[]} columns
 */
function frameSlots(grid, box, rows, columns) {
  const whole = fitBoard(grid, box);
  const [[row, height], [column, width]] = [extent(rows), extent(columns)];
  const scale = Math.min((0.9 * box.width) / width, (0.9 * box.height) / height, CLOSE_UP);
  return scale > whole.scale ? centredOn(row, column, scale, box) : whole;
}

/** @param {number[]} slots */
function extent(slots) {
  const [low, high] = [Math.min(...slots) - 1, Math.max(...slots)];
  return [(low + high) / 2, high - low];
}

/**
 * The cells that a step is about.
 * @param {Scene} scene
 * @param {Frame<Picture>} frame
 * @returns {Cell[]}
 */
export function cellsOfStep(scene, { picture: { outcome, algorithm } }) {
  const pair = algorithm?.colour ? cellsOf(scene, algorithm.colour) : [];
  if (!outcome) return pair;
  const met = outcome.rays.filter((ray) => ray.colour).map((ray) => ray.end);
  return [[outcome.move.x, outcome.move.y], ...met, ...pair];
}

/**
 * The camera that a view state asks for.
 * @param {ViewState} view
 * @param {Grid} grid
 * @param {Box} box
 */
export function savedCamera({ row, column, span, aspect }, grid, box) {
  const whole = fitBoard(grid, box);
  if (![row, column, span].every(Number.isFinite) || Number(span) <= 0) return fitPieces(grid, box);
  const { width, height } = boxOfShape(box, aspect);
  const scale = Math.min(width, height) / Number(span);
  return centredOn(
    clamp(Number(row), 0, grid.rows.slots),
    clamp(Number(column), 0, grid.columns.slots),
    clamp(scale, whole.scale / 2, LARGEST_SCALE),
    box,
  );
}

/**
 * A camera in terms that mean the same on a screen of another size.
 * @param {Camera} camera
 * @param {Box} box
 */
export function saveCamera({ left, top, scale }, box) {
  return {
    row: (box.top + box.height / 2 - top) / scale,
    column: (box.left + box.width / 2 - left) / scale,
    span: Math.min(box.width, box.height) / scale,
    aspect: aspectOf(box),
  };
}

/**
 * Part of the way between two cameras. It zooms at an even rate about the point they share.
 * @param {Camera} from
 * @param {Camera} to
 * @param {number} share
 * @returns {Camera}
 */
export function blendCameras(from, to, share) {
  const scale = from.scale * (to.scale / from.scale) ** share;
  const zooms = Math.abs(to.scale / from.scale - 1) > 1e-3;
  const along = zooms ? (scale - from.scale) / (to.scale - from.scale) : share;
  return {
    left: from.left + (to.left - from.left) * along,
    top: from.top + (to.top - from.top) * along,
    scale,
  };
}

/**
 * @param {number} row
 * @param {number} column
 * @param {number} scale
 * @param {Box} box
 * @returns {Camera}
 */
function centredOn(row, column, scale, box) {
  const left = box.left + box.width / 2 - column * scale;
  return { left, top: box.top + box.height / 2 - row * scale, scale };
}

/**
 * The middle of a cell.
 * @param {Lens} lens
 * @param {Cell} cell
 * @returns {Point}
 */
export function pointOf({ grid, camera: { left, top, scale } }, [x, y]) {
  return [left + (grid.columns.slotOf(y) - 0.5) * scale, top + (grid.rows.slotOf(x) - 0.5) * scale];
}

/**
 * @param {Lens} lens
 * @param {Point} point
 * @returns {Cell | null}
 */
export function cellAt({ grid: { rows, columns }, camera }, [left, top]) {
  const row = Math.ceil((top - camera.top) / camera.scale);
  const column = Math.ceil((left - camera.left) / camera.scale);
  if (row < 1 || row > rows.slots || column < 1 || column > columns.slots) return null;
  return [rows.coordinateOf(row), columns.coordinateOf(column)];
}
