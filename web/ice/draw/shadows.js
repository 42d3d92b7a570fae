// Soft shadows: a coarse map of the field, blurred, and stretched over the snow.

import { rimOf } from "../camera.js";
import { channels } from "./palette.js";

/** @import { Block, Site } from "../types.js" */
/** @import { Pen } from "./pen.js" */

const TEXELS = 4; // along one square
const SLANT = 0.42; // squares of shadow for each level of height
const CONTACT = 150;
const OVERHEAD = 84;
const CAST = 58;

/** @type {HTMLCanvasElement | undefined} */
let canvas;

/** @type {(pen: Pen, site: Site, blocks: Block[]) => void} */
export function drawShadows({ context, camera, palette }, { size }, blocks) {
  if (!blocks.length) return;
  const margin = Math.floor(rimOf(size) * TEXELS);
  const side = size * TEXELS + 2 * margin;
  const map = new Uint8Array(side * side);
  /** @type {(row: number, column: number, darkness: number) => void} */
  const darken = (row, column, darkness) => {
    const [top, left] = [Math.round(row * TEXELS) + margin, Math.round(column * TEXELS) + margin];
    for (let y = Math.max(0, top); y < Math.min(side, top + TEXELS); y++) {
      for (let x = Math.max(0, left); x < Math.min(side, left + TEXELS); x++) {
        map[y * side + x] = Math.max(map[y * side + x], darkness);
      }
    }
  };
  // The light stays at the viewer's left, however the field is turned.
  const away = camera.pose.yaw - 0.3;
  const slant = SLANT * Math.cos(camera.pose.pitch);
  const [down, across] = [-Math.sin(away) * slant, Math.cos(away) * slant];
  for (const {
    cell: [row, column, height],
  } of blocks) {
    darken(row, column, height ? OVERHEAD : CONTACT);
    darken(row + down * (height + 1), column + across * (height + 1), CAST);
  }

  const image = new ImageData(side, side);
  const [red, green, blue] = channels(palette.shadow);
  blur(blur(map, 1), side).forEach((alpha, at) => {
    image.data[4 * at] = red;
    image.data[4 * at + 1] = green;
    image.data[4 * at + 2] = blue;
    image.data[4 * at + 3] = alpha;
  });
  canvas ??= document.createElement("canvas");
  Object.assign(canvas, { width: side, height: side }).getContext("2d")?.putImageData(image, 0, 0);
  const [rowAxis, columnAxis] = camera.axes;
  context.save();
  context.transform(...columnAxis, ...rowAxis, ...camera.project(0, 0));
  context.drawImage(canvas, -margin / TEXELS, -margin / TEXELS, side / TEXELS, side / TEXELS);
  context.restore();
}

/** Along rows for a stride of 1, along columns for a stride of one row.
 * @type {(map: Uint8Array, stride: number) => Uint8Array}
 */
const blur = (map, stride) =>
  map.map((value, at) => ((map[at - stride] ?? 0) + value + (map[at + stride] ?? 0)) / 3);
