// Which parts of the page are open. None of it belongs to the document.

import { computed, signal } from "@preact/signals";
import { preference } from "./preferences.js";

/** @typedef {"examples" | "rules" | "share" | "recent" | "shortcuts"} DialogName */

export const openDialog = signal(/** @type {DialogName | null} */ (null));
/** On a narrow screen, the one panel under the stage. */
export const activeTab = signal(/** @type {"step" | "input" | "output"} */ ("step"));
/** Whether present mode also shows the step panel. */
export const presentingDetails = signal(false);

/** @param {DialogName} name */
export const showDialog = (name) => () => {
  openDialog.value = name;
};

export function closeDialog() {
  openDialog.value = null;
}

/** @typedef {"left" | "side" | "output"} PanelName */
/** @typedef {"input" | "bugs" | "side" | "output"} SizeName */
/**
 * @typedef {object} Panels
 * @property {Partial<Record<SizeName, number>>} sizes In pixels, where the user has chosen one.
 * @property {Partial<Record<PanelName, boolean>>} folded
 * @property {boolean} findingBug
 */

const stored = preference("panels");
/** As the user left them, on this visit or the last. */
export const panels = computed(
  () =>
    /** @type {Panels} */ ({
      sizes: {},
      folded: {},
      findingBug: false,
      ...JSON.parse(stored.get() ?? "{}"),
    }),
);
export const findingBug = computed(() => panels.value.findingBug);

/** @param {Partial<Panels>} change */
const changePanels = (change) => stored.set(JSON.stringify({ ...panels.peek(), ...change }));

/** @type {(name: SizeName, pixels: number | undefined) => void} */
export const resize = (name, pixels) =>
  changePanels({ sizes: { ...panels.peek().sizes, [name]: pixels } });

/** @type {(name: PanelName, folded: boolean) => void} */
export const fold = (name, folded) =>
  changePanels({ folded: { ...panels.peek().folded, [name]: folded } });

/** @param {boolean} open */
export function showFindMyBug(open) {
  changePanels({ findingBug: open });
  if (open) showLeftPanel();
}

/** The input or, while it is open, Find my bug. */
export function showLeftPanel() {
  fold("left", false);
  activeTab.value = "input";
}
