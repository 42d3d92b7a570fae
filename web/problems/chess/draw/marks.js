// The small vocabulary that points things out on the board: rays, rings, stands and badges.

import { clamp } from "../../../base/numbers.js";
import { disc, fill, line, outline, roundBox } from "../../../stage/canvas.js";
import { STEPS } from "../types.js";
import { pointOf } from "./camera.js";
import { drawPieces } from "./pieces.js";

/** @import { Point } from "./camera.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Cell, Direction, Ray } from "../types.js" */

/** @typedef {{ ink: string, dashed?: boolean, thin?: boolean, share?: number }} Stroke */

// Strokes on a grid from -1 to 1.
const GLYPHS = {
  cross: "M-.4-.4L.4.4M.4-.4L-.4.4",
  check: "M-.46.02L-.14.36L.46-.32",
  U: "M-.42.2L0-.26L.42.2",
  D: "M-.42-.2L0 .26L.42-.2",
  L: "M.2-.42L-.26 0L.2.42",
  R: "M-.2-.42L.26 0L-.2.42",
};

/** @param {Pen} pen */
export const lineWidth = ({ focusDiameter, palette }) =>
  clamp(focusDiameter / 10, 2, 7) * palette.weight;

/**
 * A line along a row or a column.
 * @type {(pen: Pen, from: Point, to: Point, stroke: Stroke) => void}
 */
export function drawLine(pen, from, to, { ink, dashed, thin, share = 1 }) {
  const { context, size } = pen;
  const width = lineWidth(pen) * (thin ? 0.55 : 1);
  // A dashed line a million pixels long takes a long time, even out of view.
  /** @type {(along: number) => Point} */
  const near = (along) => [
    clamp(from[0] + (to[0] - from[0]) * along, -20, size.width + 20),
    clamp(from[1] + (to[1] - from[1]) * along, -20, size.height + 20),
  ];
  line(context, near(0), near(share));
  // A clear lane through the other pieces.
  if (pen.diameter < pen.focusDiameter) outline(context, pen.palette.board, 3 * width);
  outline(context, ink, width, dashed ? [0.6 * width, 2.2 * width] : []);
}

/**
 * Where a ray stops: on the piece that it meets, or on the edge of the board.
 * @param {Pen} pen
 * @param {Ray} ray
 */
export function rayEnd(pen, ray) {
  return shifted(pointOf(pen, ray.end), ray.direction, ray.colour ? 0 : -pen.camera.scale / 2);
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

/** @type {(pen: Pen, at: Point, stroke: Stroke) => void} */
export function drawRing(pen, at, { ink, dashed, thin }) {
  const width = lineWidth(pen) * (thin ? 0.45 : 0.7);
  disc(pen.context, at, 0.57 * pen.focusDiameter + width / 2);
  outline(pen.context, ink, width, dashed ? [1.4 * width, 2.2 * width] : []);
}

/**
 * A frame round a cell.
 * @type {(pen: Pen, cell: Cell, ink: string) => void}
 */
export function drawCellFrame(pen, cell, ink) {
  const { context, camera, palette } = pen;
  const side = Math.max(0.96 * camera.scale, 10);
  roundBox(context, pointOf(pen, cell), side, side, 0.18 * side);
  outline(context, ink, 2 * palette.weight);
}

/**
 * A disc, with a sign on it if it has something to say. A hollow one is only a possibility.
 * @param {Pen} pen
 * @param {Point} at
 * @param {{ ink: string, glyph?: keyof typeof GLYPHS, hollow?: boolean, radius?: number }} look
 */
export function drawBadge(pen, at, { ink, glyph, hollow, radius = badgeRadius(pen) }) {
  const { context, palette } = pen;
  context.save();
  context.translate(...at);
  context.scale(radius, radius);
  disc(context, [0, 0], 1);
  fill(context, hollow ? palette.panel : ink);
  outline(context, hollow ? ink : palette.board, 0.16);
  context.strokeStyle = hollow ? ink : palette.panel;
  context.lineWidth = 0.24;
  if (glyph) context.stroke(new Path2D(GLYPHS[glyph]));
  context.restore();
}

/** @param {Pen} pen */
export const badgeRadius = ({ focusDiameter, palette }) =>
  clamp(0.26 * focusDiameter, 7, 17) * Math.sqrt(palette.weight);

/**
 * A small badge on the shoulder of a piece.
 * @type {(pen: Pen, at: Point, ink: string, glyph: keyof typeof GLYPHS) => void}
 */
export function drawShoulderBadge(pen, [left, top], ink, glyph) {
  const offset = 0.42 * pen.focusDiameter;
  const radius = 0.8 * badgeRadius(pen);
  drawBadge(pen, [left + offset, top - offset], { ink, glyph, radius });
}

/**
 * Whether a mark at this point would cover a piece that one of these rays meets.
 * @param {Pen} pen
 * @param {Point} at
 * @param {Ray[]} rays
 */
export const coversMet = (pen, [left, top], rays) =>
  rays.some((ray) => {
    const end = rayEnd(pen, ray);
    return ray.colour && Math.hypot(end[0] - left, end[1] - top) < 0.75 * pen.focusDiameter;
  });

/**
 * A piece above the marks, and large enough to read at any zoom.
 * @param {Pen} pen
 * @param {number} colour
 * @param {Cell} cell
 * @param {Stroke} [ring]
 */
export function liftPiece(pen, colour, cell, ring) {
  const at = pointOf(pen, cell);
  if (ring) drawRing(pen, at, ring);
  drawPieces(pen, [{ colour, at }], pen.focusDiameter);
}

/** @type {(pen: Pen, alpha: number, draw: () => void) => void} */
export function faded({ context }, alpha, draw) {
  context.save();
  context.globalAlpha *= clamp(alpha, 0, 1);
  draw();
  context.restore();
}
