// All faces of one look are the same picture, so each is drawn once and then stamped.

import { drawIceFace, drawOutlineFace } from "./cube.js";

/** @import { Point } from "../types.js" */
/** @import { Face, Ice, Outline } from "./cube.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./pen.js" */

/** @typedef {Ice | Outline} Look */
/** @typedef {{ image: HTMLCanvasElement, left: number, top: number }} Stamp In device pixels. */

// In device pixels. Cubes larger than this are few, and their stamps would be huge.
const LARGEST_STAMPED = 260;
const MARGIN = 2;

/** @type {Map<string, Stamp>} */
const stamps = new Map();
/** @type {HTMLCanvasElement[]} */
const spare = [];
let stampedFor = { shape: "", palette: /** @type {Palette | null} */ (null) };

/** @type {(pen: Pen, face: Face, look: Look, tint?: string) => void} */
const draw = (pen, face, look, tint) =>
  "part" in look ? drawIceFace(pen, face, look, tint) : drawOutlineFace(pen, face, look);

/**
 * @param {Pen} pen
 * @returns {(face: Face, look: Look, centre: Point, tint?: string) => void}
 */
export function createStamper(pen) {
  const { context, camera, palette } = pen;
  const { a: across, d: down, e: left, f: top } = context.getTransform();
  const shape = [camera.axes, across].join();
  if (shape !== stampedFor.shape || palette !== stampedFor.palette) {
    for (const { image } of stamps.values()) spare.push(image);
    stamps.clear();
    stampedFor = { shape, palette };
  }

  /** @type {(face: Face, look: Look, tint?: string) => Stamp} */
  function makeStamp(face, look, tint) {
    const [[x, width], [y, height]] = [0, 1].map((axis) => {
      const values = face.corners.map((corner) => corner[axis]);
      const low = Math.floor((Math.min(...values) - MARGIN) * across);
      return [low, Math.ceil((Math.max(...values) + MARGIN) * across) - low];
    });
    const image = Object.assign(spare.pop() ?? document.createElement("canvas"), { width, height });
    const own = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
    own.setTransform(across, 0, 0, down, -x, -y);
    draw({ ...pen, context: own }, face, look, tint);
    return { image, left: x, top: y };
  }

  return (face, look, [x, y], tint) => {
    if (camera.scale * across > LARGEST_STAMPED) {
      context.translate(x, y);
      draw(pen, face, look, tint);
      context.translate(-x, -y);
      return;
    }
    const key = `${face.axis} ${tint} ${Object.values(look)}`;
    const stamp = stamps.get(key) ?? makeStamp(face, look, tint);
    stamps.set(key, stamp);
    // On whole device pixels, where a stamp stays sharp.
    context.drawImage(
      stamp.image,
      (Math.round(left + x * across) + stamp.left - left) / across,
      (Math.round(top + y * down) + stamp.top - top) / down,
      stamp.image.width / across,
      stamp.image.height / down,
    );
  };
}
