// Small strokes that the rest of the drawing shares.

import { fill, line, outline, roundBox, setFont } from "../../../stage/canvas.js";

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "../types.js" */
/** @import { Palette } from "./palette.js" */

/** @typedef {{ context: CanvasRenderingContext2D, camera: Camera, palette: Palette }} Pen */

/** @type {(context: CanvasRenderingContext2D, points: Point[]) => void} */
export function polygon(context, points) {
  context.beginPath();
  context.moveTo(...points[0]);
  for (const point of points.slice(1)) context.lineTo(...point);
  context.closePath();
}

/**
 * The corners of a level rectangle, clockwise from above.
 * @param {Camera} camera
 * @param {number[]} place Its first row and column, and its height if it is not on the ground.
 */
export function levelCorners(camera, [row, column, height], inset = 0, rows = 1, columns = 1) {
  const [top, left] = [row + inset, column + inset];
  const [bottom, right] = [row + rows - inset, column + columns - inset];
  return [
    camera.project(top, left, height),
    camera.project(top, right, height),
    camera.project(bottom, right, height),
    camera.project(bottom, left, height),
  ];
}

/** @type {(pen: Pen, place: number[], inset?: number, rows?: number, columns?: number) => void} */
export const patch = (pen, ...rectangle) =>
  polygon(pen.context, levelCorners(pen.camera, ...rectangle));

/** @type {(pen: Pen, colour: string, width: number, dashed?: boolean) => void} */
export function stroke({ context, palette }, colour, width, dashed = false) {
  outline(context, colour, width * palette.weight, dashed ? [2 * width + 1, 2 * width + 2] : []);
}

/**
 * A word or number on a rounded label.
 * @type {(pen: Pen, point: Point, words: string, ink: string, paper: string, pixels: number) => void}
 */
export function badge(pen, [x, y], words, ink, paper, pixels) {
  const { context } = pen;
  setFont(pen, pixels);
  const height = pixels * 1.6;
  const width = Math.max(height, context.measureText(words).width + pixels);
  roundBox(context, [x, y], width, height);
  fill(context, paper);
  stroke(pen, ink, 0.75);
  context.fillStyle = ink;
  context.fillText(words, x, y + 0.5);
}

/** A line with an arrowhead, on a pale edge so that it reads over any background.
 * @type {(pen: Pen, from: Point, to: Point, colour: string, width: number, dashed?: boolean) => void}
 */
export function arrow(pen, from, to, colour, width, dashed = false) {
  const { context, palette } = pen;
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  /** @type {(turn: number) => Point} */
  const barb = (turn) => [
    to[0] - Math.cos(angle + turn) * (5 + 2.5 * width),
    to[1] - Math.sin(angle + turn) * (5 + 2.5 * width),
  ];
  line(context, from, to);
  stroke(pen, palette.panel, width + 2);
  stroke(pen, colour, width, dashed);
  polygon(context, [to, barb(0.45), barb(-0.45)]);
  stroke(pen, palette.panel, 3);
  stroke(pen, colour, 1);
  fill(context, colour);
}

/** A four-pointed glint. @type {(context: CanvasRenderingContext2D, point: Point, radius: number) => void} */
export function sparkle(context, [x, y], radius) {
  context.moveTo(x, y - radius);
  context.quadraticCurveTo(x, y, x + radius, y);
  context.quadraticCurveTo(x, y, x, y + radius);
  context.quadraticCurveTo(x, y, x - radius, y);
  context.quadraticCurveTo(x, y, x, y - radius);
}

/** From 0 to 1, and always the same for the same number, so that stills can be repeated. */
export function scatter(/** @type {number} */ seed) {
  const wave = Math.sin(seed * 12.9898 + 4.1) * 43758.5453;
  return wave - Math.floor(wave);
}
