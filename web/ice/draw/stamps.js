// All cubes of one look are the same picture, so each look is drawn once and then stamped.

import { drawIce, drawOutline } from "./cube.js";

/** @import { Size } from "../../workspace/types.js" */
/** @import { Point } from "../types.js" */
/** @import { Ice, Outline } from "./cube.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./pen.js" */

/** @typedef {Ice | Outline} Look */

// In device pixels. Cubes larger than this are few, and their stamps would be huge.
const LARGEST_STAMPED = 220;

/** @type {Map<string, HTMLCanvasElement>} */
const stamps = new Map();
/** @type {HTMLCanvasElement[]} */
const spare = [];
let stampedFor = { shape: "", palette: /** @type {Palette | null} */ (null) };

/** @type {(pen: Pen, look: Look) => void} */
const draw = (pen, look) => ("part" in look ? drawIce(pen, look) : drawOutline(pen, look));

/**
 * @param {Pen} pen
 * @param {Size} size
 * @returns {(look: Look, centre: Point, alpha?: number) => void}
 */
export function createStamper(pen, size) {
  const { context, camera, palette } = pen;
  const { a: across, d: down, e: left, f: top } = context.getTransform();
  const reach = camera.scale * 0.88 + 3;
  const half = Math.ceil(reach * across);
  const shape = [camera.axes, across].join();
  if (shape !== stampedFor.shape || palette !== stampedFor.palette) {
    spare.push(...stamps.values());
    stamps.clear();
    stampedFor = { shape, palette };
  }

  /** @param {Look} look */
  function stampOf(look) {
    const key = Object.values(look).join();
    let stamp = stamps.get(key);
    if (!stamp) {
      stamp = Object.assign(spare.pop() ?? document.createElement("canvas"), {
        width: 2 * half,
        height: 2 * half,
      });
      const own = /** @type {CanvasRenderingContext2D} */ (stamp.getContext("2d"));
      own.setTransform(across, 0, 0, down, half, half);
      draw({ ...pen, context: own }, look);
      stamps.set(key, stamp);
    }
    return stamp;
  }

  return (look, [x, y], alpha = 1) => {
    if (x < -reach || y < -reach || x > size.width + reach || y > size.height + reach) return;
    context.globalAlpha = alpha;
    if (camera.scale * across > LARGEST_STAMPED) {
      context.setTransform(across, 0, 0, down, left + x * across, top + y * down);
      draw(pen, look);
    } else {
      // On whole device pixels, where a stamp stays sharp.
      context.resetTransform();
      context.drawImage(
        stampOf(look),
        Math.round(left + x * across) - half,
        Math.round(top + y * down) - half,
      );
    }
    context.setTransform(across, 0, 0, down, left, top);
    context.globalAlpha = 1;
  };
}
