import { batch } from "@preact/signals";
import { projector } from "../../base/appearance.js";

/** @typedef {import("@preact/signals").Signal<boolean>} Switch */

/** @param {Switch} presenting */
export function startPresenting(presenting) {
  if (presenting.peek()) return;
  setPresenting(presenting, true);
  // The button that had the focus is about to be hidden, and the keys must keep working.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  // In full screen the browser keeps Escape for itself, so leaving one means leaving the other.
  document.onfullscreenchange = () => document.fullscreenElement || stopPresenting(presenting);
  // Where full screen is refused or missing, as on an iPhone, the window serves.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

/** @param {Switch} presenting */
export function stopPresenting(presenting) {
  setPresenting(presenting, false);
  if (document.fullscreenElement) document.exitFullscreen();
}

/**
 * @param {Switch} presenting
 * @param {boolean} on
 */
function setPresenting(presenting, on) {
  batch(() => {
    presenting.value = on;
    projector.value = on;
  });
}
