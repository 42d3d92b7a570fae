// The one place that decides whether a pasted text is a new version of the open one, or another.

/** Single words and lines recur in any two inputs of a problem, and runs this long seldom do. */
const WORDS_IN_A_RUN = 5;
const SHARE_IN_COMMON = 0.6;
const SAMPLE_CHARACTERS = 100_000;

/**
 * Whether most of each text is in the other, in any order and however it is spaced. In doubt it is
 * another text, which loses nothing.
 * @param {string} before
 * @param {string} after
 */
export function isRecognisable(before, after) {
  const [shorter, longer] = [before.length, after.length].sort((a, b) => a - b);
  if (longer > SAMPLE_CHARACTERS && shorter < SHARE_IN_COMMON * longer) return false;
  const [old, fresh] = [runsOf(before), runsOf(after)];
  /** @type {Map<string, number>} */
  const unmatched = new Map();
  for (const run of old) unmatched.set(run, (unmatched.get(run) ?? 0) + 1);
  const common = fresh.filter((run) => {
    const left = unmatched.get(run) ?? 0;
    unmatched.set(run, left - 1);
    return left > 0;
  });
  return common.length > SHARE_IN_COMMON * Math.max(old.length, fresh.length);
}

/** @param {string} text */
function runsOf(text) {
  const words = text.slice(0, SAMPLE_CHARACTERS).normalize("NFKC").toUpperCase().match(/\S+/g);
  return (words ?? []).map((_, at, all) => all.slice(at, at + WORDS_IN_A_RUN).join(" "));
}
