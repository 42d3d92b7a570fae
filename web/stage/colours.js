// What both stages' palettes are made with.

/**
 * The page's own colours and font, which every stage's palette starts from.
 * @param {import("../base/appearance.js").Appearance["token"]} token
 */
export const pageInks = (token) => ({
  stage: token("--stage"),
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
  return [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
}

/** @type {(from: string, to: string, share: number) => string} */
export function mix(from, to, share) {
  const end = parseHex(to);
  const mixed = parseHex(from).map((value, at) => Math.round(value + (end[at] - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** @type {(hex: string, alpha: number) => string} */
export const fade = (hex, alpha) => `rgb(${parseHex(hex).join(" ")} / ${alpha})`;
