// Where rows and columns are drawn. Each gets a slot, numbered from 1; when the board is squeezed,
// a run of empty ones shares a slot. Slot s covers the distances from s - 1 to s.

import { rememberLast } from "../../../base/caches.js";
import { clamp } from "../../../base/numbers.js";

/** @import { Scene } from "../types.js" */

/**
 * @typedef {object} Axis
 * @property {number} slots
 * @property {(coordinate: number) => number} slotOf Off the board, the slot just past the edge.
 * @property {(slot: number) => number} coordinateOf The first one in the slot.
 * @property {(slot: number) => boolean} isGap Whether the slot stands for several.
 */

/**
 * @typedef {object} Grid
 * @property {Axis} rows
 * @property {Axis} columns
 * @property {Uint32Array} pieces In reading order.
 * @property {Uint32Array} rowSlots Of each of `pieces`.
 * @property {Uint32Array} columnSlots Of each of `pieces`.
 * @property {[top: number, left: number, bottom: number, right: number]} bounds The slots that
 *   the pieces span.
 * @property {number} spacing Slots that a piece may cover without hiding many others.
 */

const lastGrid = /** @type {ReturnType<typeof rememberLast<Grid>>} */ (rememberLast());

/**
 * @param {Scene} scene
 * @param {boolean} squeezed
 */
export function gridOf(scene, squeezed) {
  // Each move brings a new scene, but with the same pieces.
  const inputs = [scene.rows, scene.columns, scene.order.length, scene.fingerprint, squeezed];
  return lastGrid(inputs, () => makeGrid(scene, squeezed));
}

/**
 * The index in `pieces` of the first piece in this row slot or below it.
 * @param {Grid} grid
 * @param {number} slot
 */
export function firstFromRow({ rowSlots }, slot) {
  let [low, high] = [0, rowSlots.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rowSlots[middle] < slot) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * @param {Scene} scene
 * @param {boolean} squeezed
 * @returns {Grid}
 */
function makeGrid({ rows: height, columns: width, xs, ys, order }, squeezed) {
  const rows = squeezed ? squeezedAxis(height, xs) : plainAxis(height);
  const columns = squeezed ? squeezedAxis(width, ys) : plainAxis(width);
  const rowSlots = order.map((piece) => rows.slotOf(xs[piece]));
  const columnSlots = order.map((piece) => columns.slotOf(ys[piece]));
  const left = columnSlots.reduce((a, b) => Math.min(a, b), columns.slots);
  const right = columnSlots.reduce((a, b) => Math.max(a, b), 1);
  /** @type {Grid["bounds"]} */
  const bounds = [rowSlots[0] ?? 1, left, rowSlots.at(-1) ?? rows.slots, right];
  const spacing = measureSpacing(rowSlots, columnSlots, right);
  return { rows, columns, pieces: order, rowSlots, columnSlots, bounds, spacing };
}

/**
 * @param {number} size
 * @returns {Axis}
 */
function plainAxis(size) {
  return {
    slots: size,
    slotOf: (coordinate) => clamp(coordinate, 0, size + 1),
    coordinateOf: (slot) => slot,
    isGap: () => false,
  };
}

/**
 * Each run of empty lines keeps one slot, so that one can stand there and no pieces seem to touch.
 * @param {number} size
 * @param {Uint32Array} coordinates By piece.
 * @returns {Axis}
 */
function squeezedAxis(size, coordinates) {
  const used = new Uint8Array(size + 2);
  used[0] = used[size + 1] = 1;
  for (const coordinate of coordinates.subarray(2)) used[coordinate] = 1;
  const slots = new Uint32Array(size + 2);
  const firsts = [0];
  for (let coordinate = 1; coordinate <= size + 1; coordinate++) {
    if (used[coordinate] || used[coordinate - 1]) firsts.push(coordinate);
    slots[coordinate] = firsts.length - 1;
  }
  return {
    slots: firsts.length - 2,
    slotOf: (coordinate) => slots[clamp(coordinate, 0, size + 1)],
    coordinateOf: (slot) => firsts[clamp(slot, 0, firsts.length - 1)],
    isGap: (slot) => firsts[slot + 1] - firsts[slot] > 1,
  };
}

/**
 * The largest power of two such that squares of that side seldom hold two pieces.
 * @param {Uint32Array} rowSlots
 * @param {Uint32Array} columnSlots
 * @param {number} lastColumn
 */
function measureSpacing(rowSlots, columnSlots, lastColumn) {
  // By column of squares: the last row of squares that had a piece there. Rows come in order.
  const lastRow = new Int32Array(1 + lastColumn);
  for (let shift = 1; shift <= 20; shift++) {
    lastRow.fill(-1);
    let sharing = 0;
    for (let index = 0; index < rowSlots.length; index++) {
      const column = columnSlots[index] >> shift;
      if (lastRow[column] === rowSlots[index] >> shift) sharing++;
      lastRow[column] = rowSlots[index] >> shift;
    }
    if (sharing > 0.18 * rowSlots.length) return shift < 3 ? 1 : 2 ** (shift - 1);
  }
  return 2 ** 20;
}
