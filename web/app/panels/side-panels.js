// Panels that open beside the stage at full height, in the input's place. On a phone, a tab.

import { computed } from "@preact/signals";
import { text } from "../../base/language.js";
import { panels } from "../../base/layout.js";
import { onDemand } from "../onDemand.jsx";
import "./side-results.css";

/**
 * @typedef {object} SidePanel
 * @property {import("../../base/types.js").Text} title
 * @property {number} share Of the window's width, until the user chooses another.
 * @property {import("preact").FunctionComponent<{
 *   workspace: import("../../workspace/workspace.js").Workspace, onClose: () => void }>} Content
 */

/**
 * By the name that `showSidePanel` and a link's `panel` take.
 * @type {Record<string, SidePanel>}
 */
export const SIDE_PANELS = {
  guide: {
    title: text("Guide", "指南"),
    share: 0.34,
    Content: onDemand(() => import("../../features/guide/Guide.jsx")),
  },
  solution: {
    title: text("Find my bug", "帮我找错"),
    share: 0.37,
    Content: onDemand(() => import("../../features/solving/FindMyBug.jsx")),
  },
};

/** @param {string | null} name */
export const findSidePanel = (name) =>
  name && Object.hasOwn(SIDE_PANELS, name) ? { name, ...SIDE_PANELS[name] } : null;

const openName = computed(() => panels.value.side);
export const sidePanel = computed(() => findSidePanel(openName.value));
