// The small vocabulary that points things out on the board: rays, rings, stands and badges.

import { clamp } from "../../../base/numbers.js";
import { STEPS } from "../types.js";
import { pointOf } from "./camera.js";
import { drawPieces } from "./pieces.js";

/** @import { Point } from "./camera.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Cell, Direction, Ray } from "../types.js" */

/** @typedef {{ ink: string, dashed?: boolean, thin?: boolean, share?: number }} Pen */

// Strokes on a grid from -1 to 1.
const GLYPHS = {
  cross: "M-.4-.4L.4.4M.4-.4L-.4.4",
  check: "M-.46.02L-.14.36L.46-.32",
  U: "M-.42.2L0-.26L.42.2",
  D: "M-.42-.2L0 .26L.42-.2",
  L: "M.2-.42L-.26 0L.2.42",
  R: "M-.2-.42L.26 0L-.2.42",
};

/** @param {Sheet} sheet */
export const lineWidth = ({ focusDiameter, palette }) =>
  clamp(focusDiameter / 10, 2, 7) * palette.weight;

/**
 * A line along a row or a column.
 * @param {Sheet} sheet
 * @param {Point} from
 * @param {Point} to
 * @param {Pen} pen
 */
export function drawLine(sheet, from, to, { ink, dashed, thin, share = 1 }) {
  const { context, size } = sheet;
  const width = lineWidth(sheet) * (thin ? 0.55 : 1);
  // A dashed line a million pixels long takes a long time, even out of view.
  /** @type {(along: number) => Point} */
  const near = (along) => [
    clamp(from[0] + (to[0] - from[0]) * along, -20, size.width + 20),
    clamp(from[1] + (to[1] - from[1]) * along, -20, size.height + 20),
  ];
  context.beginPath();
  context.moveTo(...near(0));
  context.lineTo(...near(share));
  context.lineCap = "round";
  if (sheet.diameter < sheet.focusDiameter) {
    // A clear lane through the crowd.
    Object.assign(context, { strokeStyle: sheet.palette.board, lineWidth: 3 * width });
    context.stroke();
  }
  Object.assign(context, { strokeStyle: ink, lineWidth: width });
  context.setLineDash(dashed ? [0.6 * width, 2.2 * width] : []);
  context.stroke();
  context.setLineDash([]);
}

/**
 * Where a ray stops: on the piece that it meets, or on the edge of the board.
 * @param {Sheet} sheet
 * @param {Ray} ray
 */
export function rayEnd(sheet, ray) {
  return shifted(pointOf(sheet, ray.end), ray.direction, ray.colour ? 0 : -sheet.camera.scale / 2);
}

/**
 * @param {Point} point
 * @param {Direction} direction
 * @param {number} distance
 * @returns {Point}
 */
export function shifted([left, top], direction, distance) {
  const [down, across] = STEPS[direction];
  return [left + across * distance, top + down * distance];
}

/**
 * @param {Sheet} sheet
 * @param {Point} at
 * @param {Pen} pen
 */
export function drawRing(sheet, at, { ink, dashed, thin }) {
  const { context } = sheet;
  const width = lineWidth(sheet) * (thin ? 0.45 : 0.7);
  Object.assign(context, { strokeStyle: ink, lineWidth: width, lineCap: "round" });
  context.setLineDash(dashed ? [1.4 * width, 2.2 * width] : []);
  context.beginPath();
  context.arc(...at, 0.57 * sheet.focusDiameter + width / 2, 0, 2 * Math.PI);
  context.stroke();
  context.setLineDash([]);
}

/**
 * A frame round a cell.
 * @param {Sheet} sheet
 * @param {Cell} cell
 * @param {string} ink
 */
export function drawCellFrame(sheet, cell, ink) {
  const { context, camera, palette } = sheet;
  const [left, top] = pointOf(sheet, cell);
  const half = Math.max(0.48 * camera.scale, 5);
  Object.assign(context, { strokeStyle: ink, lineWidth: 2 * palette.weight });
  context.beginPath();
  context.roundRect(left - half, top - half, 2 * half, 2 * half, 0.36 * half);
  context.stroke();
}

/**
 * A disc, with a sign on it if it has something to say. A hollow one is only a possibility.
 * @param {Sheet} sheet
 * @param {Point} at
 * @param {{ ink: string, glyph?: keyof typeof GLYPHS, hollow?: boolean, radius?: number }} look
 */
export function drawBadge(sheet, at, { ink, glyph, hollow, radius = badgeRadius(sheet) }) {
  const { context, palette } = sheet;
  context.save();
  context.translate(...at);
  context.scale(radius, radius);
  context.beginPath();
  context.arc(0, 0, 1, 0, 2 * Math.PI);
  context.fillStyle = hollow ? palette.panel : ink;
  context.strokeStyle = hollow ? ink : palette.board;
  Object.assign(context, { lineWidth: 0.16, lineCap: "round", lineJoin: "round" });
  context.fill();
  context.stroke();
  context.strokeStyle = hollow ? ink : palette.panel;
  context.lineWidth = 0.24;
  if (glyph) context.stroke(new Path2D(GLYPHS[glyph]));
  context.restore();
}

/** @param {Sheet} sheet */
export const badgeRadius = ({ focusDiameter, palette }) =>
  clamp(0.26 * focusDiameter, 7, 17) * Math.sqrt(palette.weight);

/**
 * A small badge on the shoulder of a piece.
 * @param {Sheet} sheet
 * @param {Point} at
 * @param {string} ink
 * @param {keyof typeof GLYPHS} glyph
 */
export function drawShoulderBadge(sheet, [left, top], ink, glyph) {
  const offset = 0.42 * sheet.focusDiameter;
  const radius = 0.8 * badgeRadius(sheet);
  drawBadge(sheet, [left + offset, top - offset], { ink, glyph, radius });
}

/**
 * Whether a mark at this point would cover a piece that one of these rays meets.
 * @param {Sheet} sheet
 * @param {Point} at
 * @param {Ray[]} rays
 */
export const coversMet = (sheet, [left, top], rays) =>
  rays.some((ray) => {
    const end = rayEnd(sheet, ray);
    return ray.colour && Math.hypot(end[0] - left, end[1] - top) < 0.75 * sheet.focusDiameter;
  });

/**
 * A piece above the marks, and large enough to read at any zoom.
 * @param {Sheet} sheet
 * @param {number} colour
 * @param {Cell} cell
 * @param {Pen} [ring]
 */
export function liftPiece(sheet, colour, cell, ring) {
  const at = pointOf(sheet, cell);
  if (ring) drawRing(sheet, at, ring);
  drawPieces(sheet, [{ colour, at }], sheet.focusDiameter);
}

/**
 * @param {Sheet} sheet
 * @param {number} alpha
 * @param {() => void} draw
 */
export function faded({ context }, alpha, draw) {
  context.save();
  context.globalAlpha *= clamp(alpha, 0, 1);
  draw();
  context.restore();
}
