import { clamp } from "../base/numbers.js";

const SCRUB_GAP_MILLISECONDS = 70;

/** Times each step's animation from when its frame is first drawn. */
export function createClock() {
  let step = { frame: /** @type {unknown} */ (null), since: -Infinity, hurried: false };
  /** @type {(moment: { frame: unknown, motion: number }, now: number) => Time} */
  return ({ frame, motion }, now) => {
    const recent = now - step.since < SCRUB_GAP_MILLISECONDS;
    if (frame !== step.frame) step = { frame, since: now, hurried: recent };
    const progress = motion ? clamp((now - step.since) / motion, 0, 1) : 1;
    return { now, progress, scrubbing: recent && step.hurried };
  };
}

/** @typedef {{ now: number, progress: number, scrubbing: boolean }} Time */
