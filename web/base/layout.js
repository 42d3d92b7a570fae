// Which parts of the page are open. None of it belongs to the document.

import { signal } from "@preact/signals";

/** @typedef {"examples" | "rules" | "share" | "recent" | "shortcuts"} DialogName */

export const openDialog = signal(/** @type {DialogName | null} */ (null));
/** On a narrow screen, the one panel under the stage. */
export const activeTab = signal(/** @type {"step" | "input" | "output"} */ ("step"));
export const findingBug = signal(false);
/** Whether present mode also shows the step panel. */
export const presentingDetails = signal(false);

/** @param {DialogName} name */
export const showDialog = (name) => () => {
  openDialog.value = name;
};

export function closeDialog() {
  openDialog.value = null;
}

/** @param {boolean} open */
export function showFindMyBug(open) {
  findingBug.value = open;
  if (open) activeTab.value = "input";
}
