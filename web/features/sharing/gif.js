import { captionFor } from "../../workspace/captions.js";
import { positionAt } from "../../workspace/stops.js";
import { createFilm } from "./film.js";
import { createSlide, layOutCaption, paintSlide } from "./slide.js";

/** @import { Frame, Track } from "../../base/types.js" */
/** @import { Pictures } from "../../workspace/parts.js" */

/** A longer range shows only each step's outcome, which keeps the file small. */
const ANIMATED_STOPS = 40;
const MOTION = [0.2, 0.4, 0.6, 0.8];
const MOTION_FRAME_MILLISECONDS = 70;
const BYTES_READ_IN_A_HOLD = 14;
const MOST_HOLDS = 12;

/**
 * @param {Pictures} workspace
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
    const words = captionFor(track, frame, workspace.input.notes.peek());
    // A Chinese character takes three bytes, and about as long to read as three letters.
    const noteHolds = Math.min(MOST_HOLDS, new Blob([words.note]).size / BYTES_READ_IN_A_HOLD);
    const holds = Math.max(noteHolds, frame.position.substep > 0 || stop === last ? 3 : 1);
    const program = await workspace.programWorlds.at(frame.position);
    slides.push({ frame, program, caption: layOutCaption(words), delay: holds * hold });
  }
  const context = createSlide(
    slides.map(({ caption }) => caption),
    1,
  );
  const film = createFilm(context);

  for (const [index, slide] of slides.entries()) {
    const moving = index > 0 && slides.length <= ANIMATED_STOPS;
    for (const progress of moving ? [...MOTION, 1] : [1]) {
      paintSlide(context, workspace, { ...slide, progress });
      film.addFrame(progress < 1 ? MOTION_FRAME_MILLISECONDS : slide.delay);
      // Lets the page paint its progress and hear Cancel.
      await new Promise((resolve) => setTimeout(resolve));
      if (cancel.aborted) return null;
    }
    onProgress((index + 1) / slides.length);
  }
  return film.finish();
}
