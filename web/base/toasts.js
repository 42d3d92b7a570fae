import { signal } from "@preact/signals";

/** @import { Text } from "./types.js" */

const TOAST_MILLISECONDS = 5000;

export const currentToast = signal(/** @type {Text | null} */ (null));
/** What screen readers were last told. */
export const announcement = signal(/** @type {Text | null} */ (null));
let timer = 0;

/**
 * Shows a passing message.
 * @param {Text} message
 */
export function toast(message) {
  currentToast.value = message;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    currentToast.value = null;
  }, TOAST_MILLISECONDS);
}

/** @param {Text} message */
export function announce(message) {
  announcement.value = message;
}
