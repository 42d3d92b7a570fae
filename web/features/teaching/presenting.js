import { batch } from "@preact/signals";
import { projector } from "../../base/appearance.js";

/** @import { Workspace } from "../../workspace/workspace.js" */

/** @param {Workspace} workspace */
export function startPresenting(workspace) {
  if (workspace.presenting.peek()) return;
  setPresenting(workspace, true);
  // The button that had the focus is about to be hidden, and the keys must keep working.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  // In full screen the browser keeps Escape for itself, so leaving one means leaving the other.
  document.onfullscreenchange = () => document.fullscreenElement || stopPresenting(workspace);
  // Where full screen is refused or missing, as on an iPhone, the window serves.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

/** @param {Workspace} workspace */
export function stopPresenting(workspace) {
  setPresenting(workspace, false);
  if (document.fullscreenElement) document.exitFullscreen();
}

/**
 * @param {Workspace} workspace
 * @param {boolean} on
 */
function setPresenting(workspace, on) {
  batch(() => {
    workspace.presenting.value = on;
    projector.value = on;
  });
}
