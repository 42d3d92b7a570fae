// A zoomed view remembers the shape of the stage that it was chosen on. A picture, an embed or
// another screen then shows all that was in view there.

/** @import { Size } from "../base/types.js" */

/** @param {Size} size */
export const aspectOf = ({ width, height }) => Math.round((1000 * width) / height) / 1000;

/**
 * The largest box of that shape which fits. Without a shape, the whole.
 * @param {Size} size
 * @param {unknown} aspect
 * @returns {Size}
 */
export function boxOfShape({ width, height }, aspect) {
  if (typeof aspect !== "number" || !(aspect > 0)) return { width, height };
  return { width: Math.min(width, height * aspect), height: Math.min(height, width / aspect) };
}
