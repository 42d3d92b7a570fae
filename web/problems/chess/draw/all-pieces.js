// All the pieces in view, in as much detail as their size allows: tokens, dots, or density.
// Dots and density are written straight into pixels, since 200,000 canvas calls would take seconds.

import { rememberLast } from "../../../base/caches.js";
import { parseHex } from "../../../stage/colours.js";
import { colourCount } from "../types.js";
import { faded } from "./marks.js";
import { piecesBetween } from "./pen.js";
import { drawPieces } from "./pieces.js";

/** @import { Point } from "./camera.js" */
/** @import { Pen } from "./pen.js" */

const SMALLEST_TOKEN = 15;
// A puzzle is played by its numbers, and two digits fit this.
const SMALLEST_IN_A_PUZZLE = 11;
export const SMALLEST_DOT = 2;
const DENSITY_BIN = 4;
const BEHIND_A_MOVE = 0.45;

/** @type {ReturnType<typeof rememberLast<ReturnType<typeof createRaster>>>} */
const lastRaster = rememberLast();

/** @param {Pen} pen */
export function drawAllPieces(pen) {
  const isPuzzle = colourCount(pen.scene) < 100;
  if (pen.diameter >= (isPuzzle ? SMALLEST_IN_A_PUZZLE : SMALLEST_TOKEN)) drawTokens(pen);
  else {
    // Dots fade while a move is shown, or its rays would be lost among them.
    const alpha = pen.frame.picture.outcome ? BEHIND_A_MOVE : 1;
    faded(pen, alpha, () => (pen.diameter >= SMALLEST_DOT ? drawDots : drawDensity)(pen));
  }
}

/**
 * Visits each piece in view, whether it has gone or not.
 * @type {(pen: Pen, visit: (colour: number, left: number, top: number) => void) => void}
 */
function eachInView(pen, visit) {
  const { pieces, rowSlots, columnSlots } = pen.grid;
  const { camera, size, diameter } = pen;
  const [first, stop] = piecesBetween(pen, -diameter, size.height + diameter);
  const { scale } = camera;
  const [originLeft, originTop] = [camera.left - scale / 2, camera.top - scale / 2];
  const limit = size.width + diameter;
  for (let index = first; index < stop; index++) {
    const left = originLeft + columnSlots[index] * scale;
    if (left > -diameter && left < limit) {
      visit(pieces[index] >> 1, left, originTop + rowSlots[index] * scale);
    }
  }
}

/** @param {Pen} pen */
function drawTokens(pen) {
  /** @type {{ colour: number, at: Point }[]} */
  const pieces = [];
  eachInView(pen, (colour, left, top) => {
    if (pen.isLeft(colour)) pieces.push({ colour, at: [left, top] });
  });
  drawPieces(pen, pieces, pen.diameter);
}

/** @param {Pen} pen */
function drawDots(pen) {
  const { context, size, isLeft, paintOf } = pen;
  const ratio = Math.min(pen.ratio, 2);
  const side = Math.round(pen.diameter * ratio);
  // The margin takes the dots that overhang, so that no pixel needs a bounds test.
  const margin = 2 * SMALLEST_TOKEN * 2;
  const width = Math.ceil(size.width * ratio) + 2 * margin;
  const { pixels, show } = blankRaster(width, Math.ceil(size.height * ratio) + 2 * margin);
  const { offsets, alphas } = discStamp(side, width);
  const inks = Uint32Array.from(pen.palette.paints, (paint) => pack(paint.face));
  const shift = margin - side / 2 + 0.5;
  eachInView(pen, (colour, left, top) => {
    if (!isLeft(colour)) return;
    const ink = inks[paintOf(colour)];
    const corner = ((top * ratio + shift) | 0) * width + ((left * ratio + shift) | 0);
    for (let at = 0; at < offsets.length; at++) pixels[corner + offsets[at]] = ink | alphas[at];
  });
  show(context, -margin / ratio, -margin / ratio, 1 / ratio);
}

/**
 * The pixels of a disc with a soft edge, as offsets from its corner in a raster of this width.
 * @param {number} side
 * @param {number} width
 */
function discStamp(side, width) {
  const [offsets, alphas] = /** @type {number[][]} */ ([[], []]);
  const middle = (side - 1) / 2;
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const cover = Math.min(1, side / 2 + 0.55 - Math.hypot(row - middle, column - middle));
      if (cover <= 0.1) continue;
      offsets.push(row * width + column);
      alphas.push(Math.round(255 * cover) << 24);
    }
  }
  return { offsets: Int32Array.from(offsets), alphas: Int32Array.from(alphas) };
}

/** @param {Pen} pen */
function drawDensity(pen) {
  const { context, size, camera, palette, paintOf, tint } = pen;
  // Whole cells to a bin, and bins fixed to the board, so that nothing shimmers or forms stripes.
  const bin = camera.scale * Math.ceil(DENSITY_BIN / camera.scale);
  const [left, top] = [camera.left, camera.top].map((at) => (at % bin) - 2 * bin);
  const [width, height] = [size.width, size.height].map((at) => Math.ceil(at / DENSITY_BIN) + 5);
  const { pixels, show } = blankRaster(width, height);
  const [all, remaining] = [new Uint32Array(pixels.length), new Uint32Array(pixels.length)];
  const samples = new Uint32Array(pixels.length);
  const bins = { all, remaining, samples, width, left, top, bin };
  const pieces = countIntoBins(pen, bins);
  const inks = Uint32Array.from(palette.paints, (paint) =>
    pack(tint === "pair" ? palette.accent : paint.face),
  );
  let binsInUse = 0;
  for (let at = 0; at < all.length; at++) if (all[at]) binsInUse++;
  // Pieces that have gone count towards "full", so the picture fades as the board is cleared.
  const perPiece = (215 * binsInUse) / (1.6 * pieces);
  for (let at = 0; at < pixels.length; at++) {
    if (!remaining[at]) continue;
    const ink = inks[tint === "pair" ? 0 : paintOf(samples[at])];
    pixels[at] = ink | ((40 + Math.min(215, remaining[at] * perPiece)) << 24);
  }
  show(context, left, top, bin);
}

/**
 * The one loop that meets every piece on every frame, so it calls nothing. Returns their number.
 * @param {Pen} pen
 * @param {{ all: Uint32Array, remaining: Uint32Array, samples: Uint32Array, width: number,
 *   left: number, top: number, bin: number }} bins `samples` gets a colour that remains in each.
 */
function countIntoBins(pen, { all, remaining, samples, width, left, top, bin }) {
  const { grid, camera, size, goneAt, frame } = pen;
  const { pieces, rowSlots, columnSlots } = grid;
  const { step } = frame.position;
  const [first, stop] = piecesBetween(pen, -bin, size.height + bin);
  const perSlot = camera.scale / bin;
  const firstColumn = (camera.left - left) / bin - perSlot / 2;
  const firstRow = (camera.top - top) / bin - perSlot / 2;
  let counted = 0;
  for (let index = first; index < stop; index++) {
    const column = firstColumn + columnSlots[index] * perSlot;
    if (column < 0 || column >= width) continue;
    const at = ((firstRow + rowSlots[index] * perSlot) | 0) * width + (column | 0);
    const colour = pieces[index] >> 1;
    counted++;
    all[at]++;
    // 0, for a pair that never goes, wraps round to the largest number.
    if ((goneAt[colour] - 1) >>> 0 >= step) {
      remaining[at]++;
      samples[at] = colour;
    }
  }
  return counted;
}

/** @param {string} hex */
const pack = (hex) => parseHex(hex).reduceRight((packed, value) => (packed << 8) | value);

/** @type {(width: number, height: number) => ReturnType<typeof createRaster>} */
function blankRaster(width, height) {
  const raster = lastRaster([width, height], () => createRaster(new ImageData(width, height)));
  raster.pixels.fill(0);
  return raster;
}

/** @param {ImageData} image */
function createRaster(image) {
  const canvas = new OffscreenCanvas(image.width, image.height);
  /** @type {(context: CanvasRenderingContext2D, left: number, top: number, pixelSide: number) => void} */
  function show(context, left, top, pixelSide) {
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(canvas, left, top, image.width * pixelSide, image.height * pixelSide);
    context.imageSmoothingEnabled = true;
  }
  return { pixels: new Uint32Array(image.data.buffer), show };
}
