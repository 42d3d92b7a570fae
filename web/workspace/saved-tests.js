// A solution's tests, as they are stored with it. docs/formats.md defines them.

/** @import { Position, Text } from "../base/types.js" */

export const STANDINGS = /** @type {const} */ ([
  "returned",
  "remains",
  "changed",
  "new",
  "untried",
  "fixed",
  "passes",
]);

/**
 * The fault that an input has shown, as its folded card tells it. It stays when that is mended.
 * @typedef {object} KeptFault
 * @property {string} kind
 * @property {Text} title
 * @property {Text} hint
 * @property {Position} position
 * @property {boolean} isMinor Whether it may cost nothing at the judge.
 * @property {number | null} line In the test's `source`.
 * @property {{ symptom: string, trap: string | null, isShrunk: boolean }} signature
 */
/**
 * @typedef {object} Test
 * @property {string} id
 * @property {string} input
 * @property {Text} size
 * @property {boolean} isPinned
 * @property {(typeof STANDINGS)[number]} standing
 * @property {string} source The version of the code that it was last run on.
 * @property {KeptFault | null} fault
 */
/** @typedef {{ sources: string[], list: (Omit<Test, "source"> & { source: number })[] }} SavedTests */

/**
 * Most tests were run on the same version, which is stored once.
 * @param {Test[]} tests
 * @returns {SavedTests}
 */
export function packTests(tests) {
  const sources = [...new Set(tests.map(({ source }) => source))];
  const list = tests.map((test) => ({ ...test, source: sources.indexOf(test.source) }));
  return { sources, list };
}

/**
 * @param {SavedTests} [saved]
 * @returns {Test[]}
 */
export const unpackTests = ({ sources, list } = { sources: [], list: [] }) =>
  list.map((test) => ({ ...test, source: sources[test.source] }));

/** @param {unknown[]} values */
const areStrings = (...values) => values.every((value) => typeof value === "string");

/** @param {SavedTests} saved From a file. May throw, too. */
export const areSoundTests = (saved) =>
  unpackTests(saved).every(
    ({ id, input, size, standing, source, fault }) =>
      areStrings(id, input, size.en, size.zh, source) &&
      STANDINGS.includes(standing) &&
      (fault === null || isSoundFault(fault)),
  );

/** @param {KeptFault} fault */
const isSoundFault = ({ kind, title, hint, position, line, signature }) =>
  areStrings(kind, title.en, title.zh, hint.en, hint.zh, signature.symptom) &&
  [position.step, line ?? 0].every(Number.isInteger);
