// Which parts of the page are open. None of it belongs to the document.

import { computed, signal } from "@preact/signals";
import { preference } from "./preferences.js";

/** @typedef {"examples" | "share" | "recent" | "lesson" | "shortcuts"} DialogName */

export const openDialog = signal(/** @type {DialogName | null} */ (null));
/** Whether present mode also shows the step panel. */
export const presentingDetails = signal(false);

/** @param {DialogName} name */
export const showDialog = (name) => () => {
  openDialog.value = name;
};

export function closeDialog() {
  openDialog.value = null;
}

/** @typedef {"left" | "step" | "output"} PanelName */
/** @typedef {"step" | "input" | "output" | "side"} Tab */
/**
 * @typedef {object} Panels
 * @property {Partial<Record<string, number>>} sizes In pixels, where the user has chosen one.
 * @property {Partial<Record<PanelName, boolean>>} folded
 * @property {string | null} side The name of the panel that is open beside the stage.
 */

const stored = preference("panels");
/** As the user left them, on this visit or the last. */
export const panels = computed(
  () =>
    /** @type {Panels} */ ({
      sizes: {},
      folded: {},
      side: null,
      ...JSON.parse(stored.get() ?? "{}"),
    }),
);

/** @param {Partial<Panels>} change */
const changePanels = (change) => stored.set(JSON.stringify({ ...panels.peek(), ...change }));

/** @type {(name: string, pixels: number | undefined) => void} */
export const resize = (name, pixels) =>
  changePanels({ sizes: { ...panels.peek().sizes, [name]: pixels } });

/** @type {(name: PanelName, folded: boolean) => void} */
export const fold = (name, folded) =>
  changePanels({ folded: { ...panels.peek().folded, [name]: folded } });

/** On a narrow screen, the one panel under the stage. */
export const activeTab = signal(/** @type {Tab} */ (panels.value.side ? "side" : "step"));

/** @param {string} name One of those in app/panels/side-panels.js. */
export function showSidePanel(name) {
  changePanels({ side: name });
  fold("left", false);
  activeTab.value = "side";
}

export function closeSidePanel() {
  changePanels({ side: null });
  if (activeTab.peek() === "side") activeTab.value = "step";
}

export function showInput() {
  closeSidePanel();
  fold("left", false);
  activeTab.value = "input";
}
