// The camera and display options, as a link or a draft carries them.

/** @import { Size, ViewState } from "../base/types.js" */

/**
 * Sets some keys. Those that are undefined, false or at their default are left out.
 * @param {Pick<import("../base/view.js").Host, "view">} host
 * @param {Partial<ViewState>} changes
 * @param {ViewState} [defaults]
 */
export function changeView({ view }, changes, defaults = {}) {
  if (Object.entries(changes).every(([key, value]) => view.peek()[key] === value)) return;
  const entries = Object.entries({ ...view.peek(), ...changes })
    .map(([key, value]) => [key, typeof value === "number" ? Number(value.toFixed(4)) : value])
    .filter(([key, value]) => ![undefined, false, defaults[String(key)]].includes(value));
  view.value = Object.fromEntries(entries);
}

/**
 * A zoomed view remembers the shape of the stage that it was chosen on. A picture, an embed or
 * another screen then shows all that was in view there.
 * @param {Size} size
 */
export const aspectOf = ({ width, height }) => width / height;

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
