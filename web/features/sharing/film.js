// Encodes what a canvas shows as the frames of a GIF.

import { applyPalette, GIFEncoder, quantize } from "gifenc";

const KEEP_PREVIOUS_FRAME = 1;
/** Of the 256 entries, one is transparent and the rest are shared like this. */
const EXACT_COLOURS = 63;
const BLENDED_COLOURS = 192;

/**
 * Stores only the pixels that differ from the frame before.
 * @param {CanvasRenderingContext2D} context
 */
export function createFilm(context) {
  const { width, height } = context.canvas;
  const encoder = GIFEncoder();
  let previous = new Uint32Array(width * height);
  return {
    /** @param {number} delay In milliseconds. */
    addFrame(delay) {
      const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
      /** @type {number[]} */
      const places = [];
      for (let at = 0; at < pixels.length; at++) if (pixels[at] !== previous[at]) places.push(at);
      const { palette, chosen } = reduce(new Uint32Array(places.map((at) => pixels[at] ?? 0)));
      const indices = new Uint8Array(pixels.length).fill(palette.length);
      places.forEach((at, order) => {
        indices[at] = chosen[order] ?? 0;
      });
      encoder.writeFrame(indices, width, height, {
        palette: [...palette, [0, 0, 0]],
        delay,
        transparent: true,
        transparentIndex: palette.length,
        dispose: KEEP_PREVIOUS_FRAME,
      });
      previous = pixels;
    },
    finish() {
      encoder.finish();
      return new Blob([encoder.bytes()], { type: "image/gif" });
    },
  };
}

/**
 * A palette, and each pixel's entry. The commonest colours stay exact: a background that is
 * repainted a shade off would show the ghost of what stood there.
 * @param {Uint32Array<ArrayBuffer>} pixels
 */
function reduce(pixels) {
  if (!pixels.length) return { palette: [[0, 0, 0]], chosen: new Uint8Array() };
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, EXACT_COLOURS);

  const channels = new Uint8ClampedArray(pixels.buffer);
  const palette = quantize(channels, BLENDED_COLOURS);
  const blended = applyPalette(channels, palette);
  /** @type {Map<number, number>} */
  const exact = new Map();
  for (const [pixel] of commonest) {
    exact.set(pixel, palette.length);
    palette.push([...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)]);
  }
  return { palette, chosen: blended.map((entry, at) => exact.get(pixels[at] ?? 0) ?? entry) };
}
