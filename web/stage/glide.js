import { clamp } from "../base/numbers.js";

/**
 * Eases a camera from where it was last shown to where it should be, which may keep changing.
 * @template Camera
 * @param {(from: Camera, to: Camera, share: number) => Camera} blend
 * @param {number} milliseconds
 * @param {{ peek: () => boolean }} reducedMotion
 */
export function createGlide(blend, milliseconds, reducedMotion) {
  /** @type {Camera | null} */
  let shown = null;
  /** @type {Camera | null} */
  let from = null;
  let since = 0;
  return {
    shown: () => shown,
    isMoving: () => from !== null,
    /** @param {number} now */
    start(now) {
      [from, since] = [reducedMotion.peek() ? null : shown, now];
    },
    stop() {
      from = null;
    },
    /** @type {(to: Camera, now: number) => Camera} */
    towards(to, now) {
      const share = clamp((now - since) / milliseconds, 0, 1);
      if (share === 1) from = null;
      // It starts fast and lands softly.
      shown = from ? blend(from, to, 1 - (1 - share) ** 3) : to;
      return shown;
    },
  };
}
