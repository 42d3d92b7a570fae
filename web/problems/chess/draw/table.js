// The board under the pieces, and the rulers along its edges.

import { clamp } from "../../../base/numbers.js";
import { pointOf } from "./camera.js";

/** @import { Axis } from "./grid.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Cell } from "../types.js" */

const SMALLEST_WELL = 30;
const SMALLEST_GRID = 7;
// Edges further outside the canvas are pulled in: huge coordinates lose precision and speed.
const OVERHANG = 60;

/** @param {Sheet} sheet */
export function drawTable(sheet) {
  const { context, size, palette, camera } = sheet;
  const { left, top, right, bottom } = boardEdges(sheet);
  const rim = rimWidth(sheet);
  if (left > 0 || top > 0 || right < size.width || bottom < size.height) {
    context.fillStyle = palette.stage;
    context.fillRect(0, 0, size.width, size.height);
    context.fillStyle = palette.rim;
    context.beginPath();
    const lip = Math.min(5 * rim, bottom - top + 2 * rim);
    context.roundRect(left - rim, bottom + 1.7 * rim - lip, right - left + 2 * rim, lip, 2 * rim);
    context.fill();
  }
  context.fillStyle = palette.board;
  context.beginPath();
  context.roundRect(left - rim, top - rim, right - left + 2 * rim, bottom - top + 2 * rim, 2 * rim);
  context.fill();
  if (camera.scale >= SMALLEST_WELL) drawWells(sheet);
  else drawLines(sheet);
}

/**
 * Numbers along the top and the left, which stay in view when the board's edge does not.
 * Returns whether the top ones are held at the canvas's edge.
 * @param {Sheet} sheet
 * @param {Cell | null} marked
 */
export function drawRulers(sheet, marked) {
  const { context, size, palette, grid, camera, scene } = sheet;
  const height = Math.round(clamp(camera.scale / 4.5, 11, 14) * palette.weight);
  const edges = boardEdges(sheet);
  const gap = rimWidth(sheet) + 5;
  const width = 0.64 * height * String(scene.rows).length;
  const baseline = Math.max(edges.top - gap - 2, height + 3);
  const rightEnd = Math.max(edges.left - gap - 2, width + 6);
  context.fillStyle = palette.stage;
  const pinned = edges.top - gap - 2 < baseline;
  if (pinned) context.fillRect(0, 0, size.width, baseline + 6);
  if (edges.left - gap - 2 < rightEnd) context.fillRect(0, 0, rightEnd + 5, size.height);

  /** @type {(axis: 0 | 1, label: string, at: number) => void} */
  const write = (axis, label, at) => {
    context.textAlign = axis ? "center" : "right";
    if (axis && at > rightEnd) context.fillText(label, at, baseline);
    if (!axis && at > baseline) context.fillText(label, rightEnd, at + 0.36 * height);
  };
  context.textBaseline = "alphabetic";
  for (const axis of /** @type {const} */ ([0, 1])) {
    const line = axis ? grid.columns : grid.rows;
    const room = axis ? height * (0.7 + 0.64 * String(scene.columns).length) : 1.5 * height;
    const markedAt = marked && pointOf(sheet, marked)[1 - axis];
    context.font = `500 ${height}px ${palette.font}`;
    context.fillStyle = palette.inkSoft;
    for (const [slot, at] of ticks(sheet, axis, camera.scale >= room ? 0 : 1.8 * room)) {
      if (markedAt !== null && Math.abs(at - markedAt) < 0.99 * room) continue;
      write(axis, line.isGap(slot) ? "…" : String(line.coordinateOf(slot)), at);
    }
    if (!marked || markedAt === null || !isOn(line, marked[axis])) continue;
    context.font = `700 ${height}px ${palette.font}`;
    context.fillStyle = palette.accent;
    write(axis, String(marked[axis]), markedAt);
  }
  return pinned;
}

/**
 * The board's edges on the canvas, but never far outside it.
 * @param {Sheet} sheet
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

/** @type {(axis: Axis, coordinate: number) => boolean} */
const isOn = (axis, coordinate) => coordinate > 0 && axis.slotOf(coordinate) <= axis.slots;

/** @param {Sheet} sheet */
const rimWidth = ({ camera }) => clamp(camera.scale * 0.12, 4, 9);

/**
 * Round-numbered slots in view, at least `room` pixels apart, each with where its middle is drawn.
 * @param {Sheet} sheet
 * @param {0 | 1} axis 0 for rows.
 * @param {number} room
 */
function ticks({ grid, camera, size }, axis, room) {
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
 * @param {Sheet} sheet
 */
function drawWells(sheet) {
  const { context, grid, camera, palette } = sheet;
  /** @type {(axis: Axis, slot: number) => number} */
  const half = (axis, slot) => camera.scale * (axis.isGap(slot) ? 0.2 : 0.46);
  const columns = ticks(sheet, 1, 0);
  context.fillStyle = palette.well;
  for (const [row, top] of ticks(sheet, 0, 0)) {
    for (const [column, left] of columns) {
      const [across, down] = [half(grid.columns, column), half(grid.rows, row)];
      context.beginPath();
      context.roundRect(left - across, top - down, 2 * across, 2 * down, 0.16 * camera.scale);
      context.fill();
    }
  }
}

/** @param {Sheet} sheet */
function drawLines(sheet) {
  const { context, camera, palette, ratio } = sheet;
  const { left, top, right, bottom } = boardEdges(sheet);
  const room = camera.scale >= SMALLEST_GRID ? 0 : 60;
  const thickness = Math.max(1, Math.floor(ratio)) / ratio;
  /** @param {number} middle */
  const after = (middle) => Math.round((middle + camera.scale / 2) * ratio) / ratio;
  context.fillStyle = palette.line;
  for (const [, at] of ticks(sheet, 0, room)) {
    if (after(at) < bottom - 1) context.fillRect(left, after(at), right - left, thickness);
  }
  for (const [, at] of ticks(sheet, 1, room)) {
    if (after(at) < right - 1) context.fillRect(after(at), top, thickness, bottom - top);
  }
}
