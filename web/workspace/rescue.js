// A page that is left cannot wait for IndexedDB. What is not there yet goes to localStorage, which
// takes it at once, and the next page to open puts it in the library.

import { uniqueName } from "./content.js";

const PREFIX = "frostboard-unsaved-";

/**
 * @param {import("./library.js").Library} library
 * @param {Pick<Window, "localStorage" | "addEventListener">} page
 */
export function rescueUnsaved(library, page) {
  try {
    for (const key of Object.keys(page.localStorage).filter((key) => key.startsWith(PREFIX))) {
      library.recover(page.localStorage[key]);
      page.localStorage.removeItem(key);
    }
  } catch {
    // Blocked, so nothing was put there.
  }

  const key = PREFIX + uniqueName();
  /** @param {boolean} isLeaving Otherwise it only tells whether there would be room. */
  function putAside(isLeaving) {
    const unsaved = library.unsaved();
    if (!unsaved.length) return true;
    try {
      page.localStorage.setItem(key, JSON.stringify(unsaved));
      if (!isLeaving) page.localStorage.removeItem(key);
      return true;
    } catch {
      return false;
    }
  }
  page.addEventListener("pagehide", () => putAside(true));
  page.addEventListener("beforeunload", (event) => {
    if (putAside(false)) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    event.returnValue = true;
  });
}
