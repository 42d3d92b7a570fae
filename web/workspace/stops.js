// A track's stops in order: every step, preceded by the stages inside it.

import { clamp } from "../ui/numbers.js";
import { Tone } from "./types.js";

/** @import { Position, Track } from "./types.js" */

/**
 * @param {Track} track
 * @returns {[step: number, stages: number][]} In order of step, as objects keep whole-number keys.
 */
const innerStops = (track) =>
  Object.entries(track.innerStops).map(([step, stages]) => [Number(step), stages]);

/** @param {Track} track */
export const lastStop = (track) =>
  innerStops(track).reduce((total, [, stages]) => total + stages, track.tones.length);

/**
 * @param {Track} track
 * @param {{ step: number, stage: number }} position
 */
export function stopOf(track, { step, stage }) {
  let stop = step;
  for (const [staged, stages] of innerStops(track)) {
    if (staged < step) stop += stages;
    else if (staged === step) stop += stage ? Math.min(stage - 1, stages) : stages;
  }
  return Math.min(stop, lastStop(track));
}

/**
 * @param {Track} track
 * @param {number} stop
 * @returns {Position}
 */
export function positionAt(track, stop) {
  let step = clamp(stop, 0, lastStop(track));
  for (const [staged, stages] of innerStops(track)) {
    if (step < staged) break;
    if (step < staged + stages) return { track: track.id, step: staged, stage: step - staged + 1 };
    step -= stages;
  }
  return { track: track.id, step, stage: 0 };
}

/**
 * The nearest stop worth a pause in one direction, or else that end of the track.
 * @param {Track} track
 * @param {number} from
 * @param {1 | -1} direction
 * @param {number[]} noted Stops that have notes. A teacher's choice replaces the engine's.
 */
export function notableStop(track, from, direction, noted) {
  const last = lastStop(track);
  for (let stop = from + direction; stop > 0 && stop < last; stop += direction) {
    if (noted.length ? noted.includes(stop) : isNotable(track, stop)) return stop;
  }
  return direction > 0 ? last : 0;
}

/**
 * @param {Track} track
 * @param {number} stop
 */
function isNotable(track, stop) {
  const { step, stage } = positionAt(track, stop);
  return stage > 0 || (track.tones[step - 1] ?? Tone.PLAIN) >= Tone.NOTABLE;
}
