// The board's display options, as a link or a draft carries them. Its camera is in camera.js.

/** @import { ViewState } from "../../base/types.js" */
/** @import { Tint } from "./draw/palette.js" */
/** @import { BoardHost } from "./types.js" */

/**
 * @param {ViewState} view
 * @returns {Tint}
 */
export const tintOf = ({ tint }) => (tint === "round" || tint === "missed" ? tint : "pair");

/**
 * Sets keys of the view state. A default is given as undefined or false, and left out.
 * @param {BoardHost} host
 * @param {Record<string, ViewState[string] | undefined>} changes
 */
export function changeView(host, changes) {
  const view = host.view.peek();
  if (Object.entries(changes).every(([key, value]) => view[key] === value)) return;
  const entries = Object.entries({ ...view, ...changes });
  const kept = entries.filter(([, value]) => value !== undefined && value !== false);
  host.view.value = /** @type {ViewState} */ (Object.fromEntries(kept));
}
