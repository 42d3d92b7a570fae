// The board under the pieces.

import { clamp } from "../../../base/numbers.js";
import { fill, roundBox } from "../../../stage/canvas.js";

/** @import { Axis } from "./grid.js" */
/** @import { Pen } from "./pen.js" */

const SMALLEST_WELL = 30;
const SMALLEST_GRID = 7;
// Edges further outside the canvas are pulled in: huge coordinates lose precision and speed.
const OVERHANG = 60;

/** @param {Pen} pen */
export function drawBoard(pen) {
  const { context, size, palette, camera } = pen;
  const { left, top, right, bottom } = boardEdges(pen);
  const rim = rimWidth(pen);
  const middle = (left + right) / 2;
  const [width, height] = [right - left + 2 * rim, bottom - top + 2 * rim];
  if (left > 0 || top > 0 || right < size.width || bottom < size.height) {
    context.fillStyle = palette.stage;
    context.fillRect(0, 0, size.width, size.height);
    const lip = Math.min(5 * rim, height);
    roundBox(context, [middle, bottom + 1.7 * rim - lip / 2], width, lip, 2 * rim);
    fill(context, palette.rim);
  }
  roundBox(context, [middle, (top + bottom) / 2], width, height, 2 * rim);
  fill(context, palette.board);
  if (camera.scale >= SMALLEST_WELL) drawWells(pen);
  else drawLines(pen);
}

/**
 * The board's edges on the canvas, but never far outside it.
 * @param {Pen} pen
 */
export function boardEdges({ camera, grid, size }) {
  /** @type {(at: number, most: number) => number} */
  const near = (at, most) => clamp(at, -OVERHANG, most + OVERHANG);
  return {
    left: near(camera.left, size.width),
    top: near(camera.top, size.height),
    right: near(camera.left + grid.columns.slots * camera.scale, size.width),
    bottom: near(camera.top + grid.rows.slots * camera.scale, size.height),
  };
}

/** @param {Pen} pen */
export const rimWidth = ({ camera }) => clamp(camera.scale * 0.12, 4, 9);

/**
 * Round-numbered slots in view, at least `room` pixels apart, each with where its middle is drawn.
 * @param {Pen} pen
 * @param {0 | 1} axis 0 for rows.
 * @param {number} room
 */
export function ticks({ grid, camera, size }, axis, room) {
  const { slots } = axis ? grid.columns : grid.rows;
  const [origin, length] = axis ? [camera.left, size.width] : [camera.top, size.height];
  const least = Math.max(1, room / camera.scale);
  const power = 10 ** Math.floor(Math.log10(least));
  const stride = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const last = Math.min(slots, Math.ceil((length - origin) / camera.scale));
  const found = [];
  const first = stride * Math.max(1, Math.ceil(-origin / camera.scale / stride));
  for (let slot = first; slot <= last; slot += stride) {
    found.push([slot, origin + (slot - 0.5) * camera.scale]);
  }
  return found;
}

/**
 * A hollow for each cell. One that stands for several rows or columns is pinched that way.
 * @param {Pen} pen
 */
function drawWells(pen) {
  const { context, grid, camera, palette } = pen;
  /** @type {(axis: Axis, slot: number) => number} */
  const side = (axis, slot) => camera.scale * (axis.isGap(slot) ? 0.4 : 0.92);
  const columns = ticks(pen, 1, 0);
  context.fillStyle = palette.well;
  for (const [row, top] of ticks(pen, 0, 0)) {
    for (const [column, left] of columns) {
      const [across, down] = [side(grid.columns, column), side(grid.rows, row)];
      roundBox(context, [left, top], across, down, 0.16 * camera.scale);
      context.fill();
    }
  }
}

/** @param {Pen} pen */
function drawLines(pen) {
  const { context, camera, palette, ratio } = pen;
  const { left, top, right, bottom } = boardEdges(pen);
  const room = camera.scale >= SMALLEST_GRID ? 0 : 60;
  const thickness = Math.max(1, Math.floor(ratio)) / ratio;
  /** @param {number} middle */
  const after = (middle) => Math.round((middle + camera.scale / 2) * ratio) / ratio;
  context.fillStyle = palette.line;
  for (const [, at] of ticks(pen, 0, room)) {
    if (after(at) < bottom - 1) context.fillRect(left, after(at), right - left, thickness);
  }
  for (const [, at] of ticks(pen, 1, room)) {
    if (after(at) < right - 1) context.fillRect(after(at), top, thickness, bottom - top);
  }
}
