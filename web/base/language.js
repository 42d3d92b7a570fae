import { computed, signal } from "@preact/signals";
import { preference } from "./preferences.js";

/** @import { Text } from "./types.js" */

const chosen = preference("language");
export const linkLanguage = signal(/** @type {string | null} */ (null));

/** A link's language counts until the visitor uses the switch, but is not remembered. */
export const language = computed(() =>
  (linkLanguage.value ?? chosen.get() ?? navigator.language).toLowerCase().startsWith("zh")
    ? "zh"
    : "en",
);

/** @param {"en" | "zh"} code */
export function chooseLanguage(code) {
  chosen.set(code);
  linkLanguage.value = null;
}

/** @param {string | null} code */
export function followLinkLanguage(code) {
  if (code) linkLanguage.value = code;
}

/**
 * A message to keep and show later.
 * @param {string} en
 * @param {string} zh
 * @returns {Text}
 */
export const text = (en, zh) => ({ en, zh });

/** @param {Text} message */
export const localize = (message) => message[language.value];

/**
 * A message in the present language. A component that calls it follows the switch.
 * @param {string} en
 * @param {string} zh
 */
export const say = (en, zh) => localize({ en, zh });

export const formatNumber = new Intl.NumberFormat("en-US").format;
