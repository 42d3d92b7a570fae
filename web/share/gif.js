import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { positionAt } from "../workspace/stops.js";
import { createSlide, layOutCaption, paintSlide } from "./slide.js";

/** @import { Frame, Track } from "../workspace/types.js" */
/** @import { Workspace } from "../workspace/workspace.js" */

/** A longer range shows only each step's outcome, which keeps the file small. */
const ANIMATED_STOPS = 40;
const MOTION = [0.2, 0.4, 0.6, 0.8];
const MOTION_FRAME_MILLISECONDS = 70;
const KEEP_PREVIOUS_FRAME = 1;

/**
 * @param {Workspace} workspace
 * @param {{ track: Track, first: number, last: number, hold: number }} range
 *   The stops to show, and for how many milliseconds each.
 * @param {AbortSignal} cancel
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Blob | null>} Null if it was cancelled.
 */
export async function recordGif(workspace, { track, first, last, hold }, cancel, onProgress) {
  const slides = [];
  for (let stop = first; stop <= last; stop++) {
    /** @type {Frame | null} */
    const frame = await workspace.evaluation.ask("frame", positionAt(track, stop));
    if (!frame || cancel.aborted) return null;
    slides.push({ frame, caption: layOutCaption(workspace, frame) });
  }
  const context = createSlide(
    slides.map(({ caption }) => caption),
    1,
  );
  const film = createFilm(context);

  for (const [index, slide] of slides.entries()) {
    const moving = index > 0 && slides.length <= ANIMATED_STOPS;
    const needsReading = slide.frame.position.stage > 0 || index === slides.length - 1;
    for (const progress of moving ? [...MOTION, 1] : [1]) {
      paintSlide(context, workspace, { ...slide, progress });
      film.addFrame(progress < 1 ? MOTION_FRAME_MILLISECONDS : needsReading ? 3 * hold : hold);
      // Lets the page paint its progress and hear Cancel.
      await new Promise((resolve) => setTimeout(resolve));
      if (cancel.aborted) return null;
    }
    onProgress((index + 1) / slides.length);
  }
  return film.finish();
}

/**
 * Stores only the pixels that differ from the frame before.
 * @param {CanvasRenderingContext2D} context
 */
function createFilm(context) {
  const { width, height } = context.canvas;
  const encoder = GIFEncoder();
  let previous = new Uint32Array(width * height);
  return {
    /** @param {number} delay */
    addFrame(delay) {
      const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
      const changed = new Uint8ClampedArray(
        pixels.filter((pixel, at) => pixel !== previous[at]).buffer,
      );
      const colours = changed.length ? quantize(changed, 255) : [[0, 0, 0]];
      const changedIndices = applyPalette(changed, colours);
      const indices = new Uint8Array(pixels.length).fill(colours.length);
      for (let at = 0, next = 0; at < pixels.length; at++) {
        if (pixels[at] !== previous[at]) indices[at] = changedIndices[next++] ?? 0;
      }
      encoder.writeFrame(indices, width, height, {
        palette: [...colours, [0, 0, 0]],
        delay,
        transparent: true,
        transparentIndex: colours.length,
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
