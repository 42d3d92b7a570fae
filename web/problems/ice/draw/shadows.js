// Soft shadows: a coarse map of the field, blurred, and stretched over the snow.

import { rememberLast } from "../../../base/caches.js";
import { parseHex } from "../../../stage/colours.js";
import { rimOf } from "./camera.js";
import { solidsOf } from "./solids.js";

/** @import { Block, Picture, Square } from "../types.js" */
/** @import { Pen } from "./pen.js" */

const TEXELS = 4; // along one square
const SLANT = 0.27; // squares of shadow along each axis, for each level of height
const CONTACT = 150;
const OVERHEAD = 84;
const CAST = 58;

const lastDrawn = rememberLast();
/** @type {HTMLCanvasElement | undefined} */
let canvas;

/** @type {(pen: Pen, picture: Picture, layers: number) => void} */
export function drawShadows({ context, camera, palette }, picture, layers) {
  if (!picture.blocks.length) return;
  const margin = Math.floor(rimOf(picture.site.size) * TEXELS);
  const side = picture.site.size * TEXELS + 2 * margin;
  // The light stays at the viewer's left, however the field is turned.
  const [down, across] = camera.toViewer.map((share) =>
    camera.fromAbove ? 0 : SLANT * Math.sign(share),
  );
  /** @type {Square} */
  const slant = [0.25 * down - 0.9 * across, 0.25 * across + 0.9 * down];

  canvas ??= document.createElement("canvas");
  const image = canvas;
  lastDrawn([picture, layers, palette, ...slant], () => {
    const blocks = solidsOf(picture).blocks.filter(({ cell }) => cell[2] < layers);
    if (image.width !== side || image.height !== side)
      Object.assign(image, { width: side, height: side });
    const pixels = blurred(darkness(blocks, slant, side, margin), side, palette.shadow);
    image.getContext("2d")?.putImageData(pixels, 0, 0);
  });
  const [rowAxis, columnAxis] = camera.axes;
  context.save();
  context.transform(...columnAxis, ...rowAxis, ...camera.project(0, 0));
  context.drawImage(image, -margin / TEXELS, -margin / TEXELS, side / TEXELS, side / TEXELS);
  context.restore();
}

/** @type {(blocks: Block[], slant: Square, side: number, margin: number) => Uint8Array} */
function darkness(blocks, [down, across], side, margin) {
  const map = new Uint8Array(side * side);
  /** @type {(row: number, column: number, dark: number) => void} */
  const darken = (row, column, dark) => {
    const top = Math.round(row * TEXELS) + margin;
    const left = Math.round(column * TEXELS) + margin;
    for (let y = Math.max(0, top); y < Math.min(side, top + TEXELS); y++) {
      for (let x = Math.max(0, left); x < Math.min(side, left + TEXELS); x++) {
        if (map[y * side + x] < dark) map[y * side + x] = dark;
      }
    }
  };
  for (const { cell } of blocks) {
    darken(cell[0], cell[1], cell[2] ? OVERHEAD : CONTACT);
    darken(cell[0] + down * (cell[2] + 1), cell[1] + across * (cell[2] + 1), CAST);
  }
  return map;
}

/** The mean of each three by three texels. @type {(map: Uint8Array, side: number, colour: string) => ImageData} */
function blurred(map, side, colour) {
  const pixels = new ImageData(side, side);
  const { data } = pixels;
  const [red, green, blue] = parseHex(colour);
  for (let y = 1; y < side - 1; y++) {
    for (let at = y * side + 1; at < (y + 1) * side - 1; at++) {
      let sum = 0;
      for (let row = at - side; row <= at + side; row += side)
        sum += map[row - 1] + map[row] + map[row + 1];
      data[4 * at] = red;
      data[4 * at + 1] = green;
      data[4 * at + 2] = blue;
      data[4 * at + 3] = sum / 9;
    }
  }
  return pixels;
}
