// All faces of one look are the same picture, so each is drawn once and then stamped.

import { drawIceFace, drawOutlineFace } from "./cube.js";

/** @import { Face, Ice, Outline } from "./cube.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./pen.js" */

/** @typedef {Ice | Outline} Look */
/** @typedef {{ look: Look, above?: Look[] }} Pile One cube, or several from the bottom up. */
/** @typedef {{ image: HTMLCanvasElement, left: number, top: number, width: number, height: number }} Stamp */

// In device pixels. Cubes larger than this are few, and their stamps would be huge.
const LARGEST_STAMPED = 260;
const MARGIN = 1.5;

/** @type {Map<string, Stamp>} */
const stamps = new Map();
/** @type {HTMLCanvasElement[]} */
const spare = [];
let stampedFor = { shape: "", palette: /** @type {Palette | null} */ (null) };

/** @type {(pen: Pen, face: Face, pile: Pile, tint?: string) => void} */
function draw(pen, face, { look, above = [] }, tint) {
  for (const each of [look, ...above]) {
    if ("part" in each) drawIceFace(pen, face, each, tint);
    else drawOutlineFace(pen, face, each);
    pen.context.translate(...pen.camera.axes[2]);
  }
}

/**
 * A stamper finds a pile's stamp by its lowest look, so that look must decide those above it.
 * @param {Pen} pen
 * @returns {(face: Face, pile: Pile, x: number, y: number, tint?: string) => void}
 */
export function createStamper(pen) {
  const { context, camera, palette } = pen;
  const { a: across, d: down, e: left, f: top } = context.getTransform();
  context.imageSmoothingEnabled = false;
  const shape = [camera.axes, across].join();
  if (shape !== stampedFor.shape || palette !== stampedFor.palette) {
    for (const { image } of stamps.values()) spare.push(image);
    stamps.clear();
    stampedFor = { shape, palette };
  }

  /** @type {(face: Face, pile: Pile, tint?: string) => Stamp} */
  function makeStamp(face, pile, tint) {
    const [[x, width], [y, height]] = [across, down].map((ratio, axis) => {
      const values = face.corners.map((corner) => corner[axis]);
      const rise = (pile.above?.length ?? 0) * camera.axes[2][axis];
      const low = Math.floor((Math.min(...values) + rise - MARGIN) * ratio);
      return [low, Math.ceil((Math.max(...values) + MARGIN) * ratio) - low];
    });
    const image = Object.assign(spare.pop() ?? document.createElement("canvas"), { width, height });
    const own = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
    own.setTransform(across, 0, 0, down, -x, -y);
    if (!pile.above) draw({ ...pen, context: own }, face, pile, tint);
    (pile.above ? [pile.look, ...pile.above] : []).forEach((look, level) => {
      const one = findStamp(face, { look }, tint);
      const rise = Math.round(level * camera.axes[2][1] * down) / down;
      own.drawImage(one.image, one.left, one.top + rise, one.width, one.height);
    });
    return { image, left: x / across, top: y / down, width: width / across, height: height / down };
  }

  /** @type {(face: Face, pile: Pile, tint?: string) => Stamp} */
  function findStamp(face, pile, tint) {
    const key = JSON.stringify([face.axis, tint, pile.look, pile.above]);
    const stamp = stamps.get(key) ?? makeStamp(face, pile, tint);
    stamps.set(key, stamp);
    return stamp;
  }

  /** Spares working out a key for each face. @type {Map<Look, Stamp[]>} */
  const inUse = new Map();

  return (face, pile, x, y, tint) => {
    if (camera.scale * across > LARGEST_STAMPED) {
      context.save();
      context.translate(x, y);
      draw(pen, face, pile, tint);
      context.restore();
      return;
    }
    if (!inUse.has(pile.look)) inUse.set(pile.look, []);
    const own = /** @type {Stamp[]} */ (inUse.get(pile.look));
    const slot = face.axis + (tint ? 3 : 0) + (pile.above ? 6 : 0);
    own[slot] ??= findStamp(face, pile, tint);
    const stamp = own[slot];
    // On whole device pixels, where a stamp stays sharp.
    context.drawImage(
      stamp.image,
      (Math.round(left + x * across) - left) / across + stamp.left,
      (Math.round(top + y * down) - top) / down + stamp.top,
      stamp.width,
      stamp.height,
    );
  };
}
