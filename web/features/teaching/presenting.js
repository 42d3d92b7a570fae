import { projector } from "../../base/appearance.js";

export function startPresenting() {
  if (projector.peek()) return;
  projector.value = true;
  // The button that had the focus is about to be hidden, and the keys must keep working.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  // In full screen the browser keeps Escape for itself, so leaving one means leaving the other.
  document.onfullscreenchange = () => document.fullscreenElement || stopPresenting();
  // Where full screen is refused or missing, as on an iPhone, the window serves.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function stopPresenting() {
  projector.value = false;
  if (document.fullscreenElement) document.exitFullscreen();
}
