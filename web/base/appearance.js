import { computed, signal } from "@preact/signals";
import { preference } from "./preferences.js";

/**
 * What a canvas needs to match the page. A new object stands for each change of theme.
 * @typedef {object} Appearance
 * @property {"light" | "dark"} theme
 * @property {boolean} projector Present mode, which wants stronger colours and larger labels.
 * @property {(name: string) => string} token A CSS custom property, such as "--ink".
 */

/** @param {string} query */
export function mediaSignal(query) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

const prefersDark = mediaSignal("(prefers-color-scheme: dark)");
const chosenTheme = preference("theme");

export const reducedMotion = mediaSignal("(prefers-reduced-motion: reduce)");
export const projector = signal(false);
export const chooseTheme = chosenTheme.set;

export const appearance = computed(() => {
  const dark = (chosenTheme.get() ?? (prefersDark.value ? "dark" : "light")) === "dark";
  const theme = dark ? "dark" : "light";
  // The attributes are set here, not in an effect, so that no reader can see the old tokens.
  const root = document.documentElement;
  root.dataset.theme = theme;
  root.toggleAttribute("data-projector", projector.value);

  /** @type {Record<string, string>} */
  const tokens = {};
  /** @param {string} name */
  const token = (name) => {
    tokens[name] ||= getComputedStyle(root).getPropertyValue(name).trim();
    return tokens[name];
  };
  return /** @type {Appearance} */ ({ theme, projector: projector.value, token });
});
