import { signal } from "@preact/signals";

/**
 * A small setting that is needed before the first paint, so it lives in localStorage.
 * Where storage is blocked it lasts until the page closes.
 * @param {string} name
 */
export function preference(name) {
  const key = `frostboard-${name}`;
  const current = signal(/** @type {string | null} */ (null));
  try {
    current.value = localStorage.getItem(key);
  } catch {
    // Blocked: the default applies.
  }
  return {
    get: () => current.value,
    /** @param {string} value */
    set(value) {
      current.value = value;
      try {
        localStorage.setItem(key, value);
      } catch {
        // The notice about drafts already says that nothing can be saved.
      }
    },
  };
}
