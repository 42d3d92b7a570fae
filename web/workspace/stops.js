// A track's stops in order: every step, preceded by the substeps inside it.

import { clamp } from "../base/numbers.js";
import { Tone } from "../base/types.js";

/** @import { Position, Track } from "../base/types.js" */

/**
 * @param {Track} track
 * @returns {[step: number, substeps: number][]} In order of step, as objects keep whole-number keys.
 */
const innerStops = (track) =>
  Object.entries(track.innerStops).map(([step, substeps]) => [Number(step), substeps]);

/** @param {Track} track */
export const lastStop = (track) =>
  innerStops(track).reduce((total, [, substeps]) => total + substeps, track.tones.length);

/**
 * @param {Track} track
 * @param {{ step: number, substep: number }} position
 */
export function stopOf(track, { step, substep }) {
  let stop = step;
  for (const [opened, substeps] of innerStops(track)) {
    if (opened < step) stop += substeps;
    else if (opened === step) stop += substep ? Math.min(substep - 1, substeps) : substeps;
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
  for (const [opened, substeps] of innerStops(track)) {
    if (step < opened) break;
    if (step < opened + substeps)
      return { track: track.id, step: opened, substep: step - opened + 1 };
    step -= substeps;
  }
  return { track: track.id, step, substep: 0 };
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
  const { step, substep } = positionAt(track, stop);
  return substep > 0 || (track.tones[step - 1] ?? Tone.PLAIN) >= Tone.NOTABLE;
}
