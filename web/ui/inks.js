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
  font: token("--font"),
});
