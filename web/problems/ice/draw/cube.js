// The faces of one cube, centred on the origin: as ice, or as an outline that points at a cell.

import { fill } from "../../../stage/canvas.js";
import { fade, mix } from "../../../stage/colours.js";
import { Part } from "../types.js";
import { polygon, stroke } from "./pen.js";

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "../types.js" */
/** @import { Pen } from "./pen.js" */

/**
 * @typedef {object} Face
 * @property {number} axis The one that it looks along: 0 for rows, 1 for columns, 2 for up.
 * @property {Point} centre
 * @property {Point[]} corners Clockwise from its top left.
 * @property {number} shade Of a side, from 0 in full light to 1 away from it.
 */
/** @typedef {{ colour: string, part: number, variant: number }} Ice */
/** @typedef {{ colour: string, wash: number, dashed?: boolean, crossed?: boolean }} Outline */

export const VARIANTS = 4;
const UP = 2;

/** The faces that the camera sees. @type {(camera: Camera) => Face[]} */
export function facesOf(camera) {
  const [down, across] = camera.toViewer.map(Math.sign);
  const [rows, columns, up] = camera.axes;
  /** @type {(vector: Point, factor: number) => Point} */
  const times = ([x, y], factor) => [x * factor, y * factor];
  // Each face's outward, rightward and downward directions.
  const frames = [
    [times(rows, down), times(columns, down), times(up, -1)],
    [times(columns, across), times(rows, -across), times(up, -1)],
    [up, columns, rows],
  ];
  return frames.flatMap(([out, right, below], axis) => {
    if (Math.abs(camera.toViewer[axis]) < 0.01) return [];
    /** @type {(u: number, v: number) => Point} */
    const at = (u, v) => [
      (out[0] + u * right[0] + v * below[0]) / 2,
      (out[1] + u * right[1] + v * below[1]) / 2,
    ];
    const corners = [at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)];
    return { axis, centre: at(0, 0), corners, shade: 0.5 + out[0] / camera.scale / 2 };
  });
}

/**
 * @param {Pen} pen
 * @param {Face} face
 * @param {Ice} ice
 * @param {string} [tint] Of a face under an overhang: shade, or the light from inside.
 */
export function drawIceFace(pen, face, ice, tint) {
  const { context, camera, palette } = pen;
  const { corners, centre } = face;
  const [[x, y], right, , below] = corners;
  context.save();
  context.transform(right[0] - x, right[1] - y, below[0] - x, below[1] - y, x, y);
  paintIce(pen, face, ice);
  context.restore();

  const edge = Math.min(1.5, camera.scale / 36);
  // The bright edge lies just within the face, so that neighbours keep a dark seam between them.
  polygon(
    context,
    corners.map(([cornerX, cornerY]) => [
      0.93 * cornerX + 0.07 * centre[0],
      0.93 * cornerY + 0.07 * centre[1],
    ]),
  );
  stroke(pen, fade(palette.light, face.axis === UP ? 0.9 : 0.75 - 0.35 * face.shade), edge);
  polygon(context, corners);
  if (tint) fill(context, tint);
  stroke(pen, mix(ice.colour, palette.deep, 0.3), Math.max(0.6, 0.75 * edge));
}

/** Fills the unit square. @type {(pen: Pen, face: Face, ice: Ice) => void} */
function paintIce(
  { context, palette: { light, deep } },
  { axis, shade },
  { colour, part, variant },
) {
  const onTop = axis === UP;
  const varied = mix(colour, variant % 2 ? light : deep, variant < 2 ? 0.02 : 0.06);
  const tone = onTop
    ? mix(varied, light, 0.62)
    : mix(mix(varied, light, 0.14), deep, 0.33 * shade ** 2);
  const gradient = context.createLinearGradient(0.2, 0, 0.8, 1);
  gradient.addColorStop(0, mix(tone, light, 0.32));
  gradient.addColorStop(0.55, tone);
  gradient.addColorStop(1, onTop ? mix(tone, colour, 0.3) : mix(tone, deep, 0.08));
  context.fillStyle = gradient;
  context.fillRect(0, 0, 1, 1);

  context.beginPath();
  if (part === Part.INSIDE) {
    context.rect(0.22, 0.22, 0.56, 0.56);
    context.rect(0.7, 0.3, -0.4, 0.4);
    context.rect(0.42, 0.42, 0.16, 0.16);
    fill(context, fade(deep, 0.3));
  } else if (part === Part.OUTSIDE) {
    for (let at = 0.25; at < 1.9; at += 0.28) traceBand(context, at, at + 0.1);
    fill(context, fade(deep, 0.24));
  } else if (part === Part.CORNER) {
    context.moveTo(0.5, 0.24);
    context.lineTo(0.76, 0.5);
    context.lineTo(0.5, 0.76);
    context.lineTo(0.24, 0.5);
    fill(context, fade(light, 0.42));
  } else if (part === Part.ROOF) {
    if (onTop) context.rect(0, 0, 1, 1);
    else traceOverhangingSnow(context, variant);
    fill(context, onTop ? fade(light, 0.72) : mix(light, tone, 0.1 + 0.25 * shade));
  } else {
    const at = 0.42 + 0.13 * variant;
    traceBand(context, at, at + 0.2);
    if (variant % 2) traceBand(context, at + 0.28, at + 0.34);
    fill(context, fade(light, onTop ? 0.35 : 0.2));
  }
}

/** The slanting strip of the unit square where x + y lies between two sums.
 * @type {(context: CanvasRenderingContext2D, from: number, to: number) => void}
 */
function traceBand(context, from, to) {
  /** @type {(sum: number) => Point} */
  const end = (sum) => [Math.min(sum, 1), Math.max(0, sum - 1)];
  const [[a, b], [c, d]] = [end(from), end(to)];
  context.moveTo(a, b);
  context.lineTo(c, d);
  context.lineTo(d, c);
  context.lineTo(b, a);
}

/** @type {(context: CanvasRenderingContext2D, variant: number) => void} */
function traceOverhangingSnow(context, variant) {
  const dip = 0.35 + 0.1 * variant;
  context.moveTo(0, 0);
  context.lineTo(0, 0.24);
  context.bezierCurveTo(dip * 0.4, 0.24, dip * 0.5, 0.58 - 0.06 * variant, dip, 0.32);
  context.bezierCurveTo(dip + 0.12, 0.2, 0.8, 0.46, 1, 0.24);
  context.lineTo(1, 0);
}

/** @type {(pen: Pen, face: Face, outline: Outline) => void} */
export function drawOutlineFace(pen, { axis, corners, shade }, { colour, wash, dashed, crossed }) {
  const { context, camera } = pen;
  const width = Math.min(2, 0.6 + camera.scale / 40);
  polygon(context, corners);
  fill(context, fade(colour, wash * (axis === UP ? 0.65 : 1 + 0.35 * shade)));
  /** @type {(from: number, to: number) => void} */
  const line = (from, to) => {
    // Always the same way along, so that the dashes of two faces meet on the edge that they share.
    const ends = [corners[from], corners[to]].sort((a, b) => a[0] + a[1] / 2 - b[0] - b[1] / 2);
    context.moveTo(...ends[0]);
    context.lineTo(...ends[1]);
  };
  context.beginPath();
  for (const corner of [0, 1, 2, 3]) line(corner, (corner + 1) % 4);
  if (crossed) for (const corner of [0, 1]) line(corner, corner + 2);
  stroke(pen, colour, dashed ? width * 0.75 : width, dashed);
}
