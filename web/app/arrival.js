// What a visitor meets: the first screen, a link's introduction, or the workspace as it was left.

import { batch, effect, signal } from "@preact/signals";
import { closeSidePanel, fold, showSidePanel } from "../base/layout.js";
import { preference } from "../base/preferences.js";
import { linkParameters } from "../workspace/navigation.js";
import { findSidePanel, sidePanel } from "./panels/side-panels.js";

const visited = preference("visited");
const introduced = preference("introduced");

/** The page gives its own history entries a state, so an address without one came from outside. */
const cameByLink = () =>
  !history.state && ["z", "text", "example"].some((key) => linkParameters().has(key));

export const onFirstScreen = signal(!visited.get() && !cameByLink());
/** Whether to say what this is, to someone who was sent here. */
export const introducing = signal(false);

export function enterWorkspace() {
  onFirstScreen.value = false;
}

/** A link promises its input and output, however the panels were left. */
function obeyLink() {
  const panel = history.state ? null : linkParameters().get("panel");
  batch(() => {
    if (cameByLink()) {
      introducing.value = !introduced.get();
      fold("left", false);
      fold("step", false);
      fold("output", false);
      closeSidePanel();
      enterWorkspace();
    }
    if (panel && findSidePanel(panel)) showSidePanel(panel);
  });
}

export function dismissIntroduction() {
  introducing.value = false;
  introduced.set("yes");
}

if (!linkParameters().has("embed")) {
  obeyLink();
  addEventListener("popstate", obeyLink);
}

/**
 * Anything but the welcome example needs the workspace.
 * @param {import("../workspace/workspace.js").Workspace} workspace
 * @returns {() => void} Stops.
 */
export function watchArrival(workspace) {
  return effect(() => {
    if (workspace.embedded) return;
    if (!onFirstScreen.value) return visited.set("yes");
    const hasOwnInput =
      !workspace.welcoming.value && workspace.evaluation.version.value > 0 && workspace.text();
    // Playing needs the explanations.
    const isAtWork =
      sidePanel.value || workspace.presenting.value || workspace.playback.playing.value;
    if (hasOwnInput || workspace.failure.value || isAtWork) {
      enterWorkspace();
    }
  });
}
