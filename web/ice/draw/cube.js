// One cube, centred on the origin: as ice, or as an outline that points at a cell.

import { Part } from "../types.js";
import { fade, mix } from "./palette.js";
import { fill, polygon, stroke } from "./pen.js";

/** @import { Camera } from "../camera.js" */
/** @import { Point } from "../types.js" */
/** @import { Pen } from "./pen.js" */

/**
 * @typedef {object} Face
 * @property {Point[]} corners Clockwise from its top left.
 * @property {number} shade From 0 in full light to 1 away from it; -1 for the top.
 */
/** @typedef {{ colour: string, part: number, variant: number }} Ice */
/** @typedef {{ colour: string, wash: number, dashed?: boolean, crossed?: boolean }} Outline */

export const VARIANTS = 4;

/** The faces that the camera sees. @type {(camera: Camera) => Face[]} */
function facesOf(camera) {
  /** @type {(places: number[][]) => Point[]} */
  const corners = (places) => places.map(([r, c, h]) => camera.offset(r / 2, c / 2, h / 2));
  const sides = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ]
    .filter(([r, c]) => r * camera.toViewer[0] + c * camera.toViewer[1] > 0.01)
    .map(([r, c]) => ({
      corners: corners([
        [r + c, c - r, 1],
        [r - c, c + r, 1],
        [r - c, c + r, -1],
        [r + c, c - r, -1],
      ]),
      shade: 0.5 + camera.offset(r, c)[0] / camera.scale / 2,
    }));
  return [
    ...sides,
    {
      corners: corners([
        [-1, -1, 1],
        [-1, 1, 1],
        [1, 1, 1],
        [1, -1, 1],
      ]),
      shade: -1,
    },
  ];
}

/** @type {(pen: Pen, ice: Ice) => void} */
export function drawIce(pen, ice) {
  const { context, camera, palette } = pen;
  const faces = facesOf(camera);
  const edge = Math.min(1.6, camera.scale / 34);
  for (const face of faces) {
    const [origin, across, , down] = face.corners;
    context.save();
    const [x, y] = origin;
    context.transform(across[0] - x, across[1] - y, down[0] - x, down[1] - y, x, y);
    paintFace(pen, ice, face.shade);
    context.restore();
  }
  context.beginPath();
  for (const face of faces) polygon(context, face.corners);
  stroke(pen, fade(mix(ice.colour, palette.deep, 0.5), 0.55), edge);
  // The bright edges lie just within each face, so that neighbours keep a dark seam between them.
  for (const { corners, shade } of faces) {
    const [x, y] = [0, 1].map((axis) => (corners[0][axis] + corners[2][axis]) / 2);
    context.beginPath();
    polygon(
      context,
      corners.map(([px, py]) => [x + (px - x) * 0.93, y + (py - y) * 0.93]),
    );
    stroke(pen, fade(palette.light, shade < 0 ? 0.9 : 0.72 - 0.35 * shade), edge);
  }
}

/** Fills the unit square. @type {(pen: Pen, ice: Ice, shade: number) => void} */
function paintFace({ context, palette }, { colour, part, variant }, shade) {
  const { light, deep } = palette;
  const varied = mix(colour, variant % 2 ? light : deep, variant < 2 ? 0.02 : 0.06);
  const tone =
    shade < 0 ? mix(varied, light, 0.62) : mix(mix(varied, light, 0.14), deep, 0.36 * shade ** 2);
  const gradient = context.createLinearGradient(0.2, 0, 0.8, 1);
  gradient.addColorStop(0, mix(tone, light, 0.3));
  gradient.addColorStop(0.55, tone);
  gradient.addColorStop(1, mix(tone, shade < 0 ? colour : deep, shade < 0 ? 0.3 : 0.1));
  context.fillStyle = gradient;
  context.fillRect(0, 0, 1, 1);

  context.beginPath();
  if (part === Part.INSIDE) {
    for (const y of [0.2, 0.45, 0.7]) context.rect(0.12, y, 0.76, 0.1);
    fill(context, fade(mix(colour, deep, 0.55), 0.55));
  } else if (part === Part.OUTSIDE) {
    for (const [x, y] of [
      [0.28, 0.28],
      [0.72, 0.28],
      [0.5, 0.5],
      [0.28, 0.72],
      [0.72, 0.72],
    ]) {
      context.moveTo(x, y);
      context.arc(x, y, 0.075, 0, 2 * Math.PI);
    }
    fill(context, fade(mix(colour, deep, 0.6), 0.55));
  } else if (part === Part.CORNER) {
    polygon(context, [
      [0.5, 0.24],
      [0.76, 0.5],
      [0.5, 0.76],
      [0.24, 0.5],
    ]);
    fill(context, fade(light, 0.42));
  } else if (part === Part.ROOF) {
    traceSnow(context, shade < 0, variant);
    fill(context, shade < 0 ? fade(light, 0.72) : mix(light, tone, 0.1 + 0.25 * shade));
  } else {
    const at = 0.42 + 0.13 * variant;
    for (const [from, to] of [
      [at, at + 0.2],
      [at + 0.28, at + 0.34],
    ].slice(0, 1 + (variant % 2))) {
      polygon(context, [
        [Math.min(from, 0.94), 0.06],
        [Math.min(to, 0.94), 0.06],
        [0.06, Math.min(to, 0.94)],
        [0.06, Math.min(from, 0.94)],
      ]);
    }
    fill(context, fade(light, shade < 0 ? 0.35 : 0.2));
  }
}

/** Snow lies on the roof and hangs over its sides.
 * @type {(context: CanvasRenderingContext2D, onTop: boolean, variant: number) => void}
 */
function traceSnow(context, onTop, variant) {
  if (onTop) return context.rect(0, 0, 1, 1);
  const dip = 0.35 + 0.1 * variant;
  context.moveTo(0, 0);
  context.lineTo(0, 0.24);
  context.bezierCurveTo(dip * 0.4, 0.24, dip * 0.5, 0.58 - 0.06 * variant, dip, 0.32);
  context.bezierCurveTo(dip + 0.12, 0.2, 0.8, 0.46, 1, 0.24);
  context.lineTo(1, 0);
}

/** @type {(pen: Pen, outline: Outline) => void} */
export function drawOutline(pen, { colour, wash, dashed, crossed }) {
  const { context, camera } = pen;
  const width = Math.min(2, 0.6 + camera.scale / 40);
  const faces = facesOf(camera);
  for (const { corners, shade } of faces) {
    context.beginPath();
    polygon(context, corners);
    fill(context, fade(colour, wash * (1 + 0.35 * shade)));
  }
  // Each edge once, or the dashes of two faces would fill each other's gaps.
  const edges = new Map();
  for (const { corners } of faces) {
    corners.forEach((from, at) => {
      const to = corners[(at + 1) % 4];
      edges.set(`${Math.round(9 * (from[0] + to[0]))} ${Math.round(9 * (from[1] + to[1]))}`, [
        from,
        to,
      ]);
    });
  }
  context.beginPath();
  for (const [from, to] of edges.values()) {
    context.moveTo(from[0], from[1]);
    context.lineTo(to[0], to[1]);
  }
  stroke(pen, colour, dashed ? width * 0.75 : width, dashed);
  if (!crossed) return;
  const arm = camera.scale * 0.2;
  context.beginPath();
  for (const side of [-arm, arm]) {
    context.moveTo(side, -arm);
    context.lineTo(-side, arm);
  }
  stroke(pen, pen.palette.panel, 3.4 * width);
  stroke(pen, colour, 1.8 * width);
}
