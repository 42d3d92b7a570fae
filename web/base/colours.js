// What both stages' palettes are made with.

/** @typedef {[red: number, green: number, blue: number]} Rgb */

/**
 * The page's own colours and font, which every stage's palette starts from.
 * @param {import("./appearance.js").Appearance["token"]} token
 */
export const pageInks = (token) => ({
  panel: token("--panel"),
  ink: token("--ink"),
  inkSoft: token("--ink-soft"),
  accent: token("--accent"),
  onAccent: token("--on-accent"),
  good: token("--good"),
  warn: token("--warn"),
  bad: token("--bad"),
  program: token("--program"),
  font: token("--font"),
});

/** @param {string} hex With three digits or six: the bundler shortens what it can. */
export function parseHex(hex) {
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  return /** @type {Rgb} */ ([1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16)));
}

/** @type {(from: Rgb, to: Rgb, share: number) => Rgb} */
export const blend = (from, to, share) =>
  /** @type {Rgb} */ (from.map((value, at) => Math.round(value + (to[at] - value) * share)));
