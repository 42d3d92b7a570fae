import { Tone } from "../../base/types.js";
import { lastStop, stopOf } from "../../workspace/stops.js";

/** @import { Size, Track } from "../../base/types.js" */
/** @import { Appearance } from "../../base/appearance.js" */

/** Half of the slider's thumb, by which its travel falls short of each end. */
const INSET = 9;
/** Marks closer than this would run together, so their place is shaded instead. */
const MARK_SPACING = 8;

/**
 * Above the slider: a cross for a refused step, a diamond for a notable one, a dot for a substep.
 * Below it: a triangle for a note.
 * @param {CanvasRenderingContext2D} context
 * @param {Size} size
 * @param {{ track: Track | undefined, noted: number[], appearance: Appearance }} marks
 */
export function drawMarks(context, { width, height }, { track, noted, appearance: { token } }) {
  context.clearRect(0, 0, width, height);
  if (!track?.tones.length) return;
  const pitch = (width - 2 * INSET) / lastStop(track);
  const above = height / 2 - 13;
  /** @param {number} stop */
  const xOf = (stop) => INSET + stop * pitch;
  /** @param {number} x @param {number} y @param {string} path @param {string} colour */
  const stamp = (x, y, path, colour) => {
    context.fillStyle = token(colour);
    context.fill(new Path2D(`M${x} ${y}${path}`));
  };

  const stepsPerMark = pitch >= MARK_SPACING / 2 ? 1 : Math.ceil(MARK_SPACING / pitch);
  for (let first = 0; first < track.tones.length; first += stepsPerMark) {
    const tones = track.tones.subarray(first, first + stepsPerMark);
    const refused = tones.reduce((count, tone) => count + Number(tone === Tone.REFUSED), 0);
    const at = refused ? tones.indexOf(Tone.REFUSED) : tones.indexOf(Tone.NOTABLE);
    if (at < 0) continue;
    const x = xOf(stopOf(track, { step: first + at + 1, substep: 0 }));
    if (refused > 3) {
      context.globalAlpha = 0.15 + (0.5 * refused) / tones.length;
      context.fillStyle = token("--bad");
      context.fillRect(xOf(first), above + 3, tones.length * pitch, 3);
      context.globalAlpha = 1;
    } else if (refused) {
      context.strokeStyle = token("--bad");
      context.lineWidth = 1.6;
      context.stroke(new Path2D(`M${x - 2.8} ${above - 2.8}l5.6 5.6m0 -5.6l-5.6 5.6`));
    } else stamp(x, above - 4, "l4 4l-4 4l-4 -4z", "--warn");
  }
  for (const [step, substeps] of Object.entries(track.innerStops)) {
    for (let substep = 1; substep <= substeps; substep++) {
      const x = xOf(stopOf(track, { step: Number(step), substep }));
      stamp(x - 2, above, "a2 2 0 1 0 4 0a2 2 0 1 0 -4 0", "--accent");
    }
  }
  for (const stop of noted) stamp(xOf(stop), height / 2 + 10, "l4 6h-8z", "--accent");
}
