// Where the lines of an earlier version of a text are now.

import { diff } from "@codemirror/merge";

/** Past this effort the comparison settles for a coarser answer, so that typing never waits. */
const SCAN_LIMIT = 500;

/**
 * A line that was rewritten or deleted maps to what stands in its place. Lines count from 1.
 * @param {string} before
 * @param {string} after
 * @returns {(line: number) => { line: number, isIntact: boolean }}
 */
export function lineMap(before, after) {
  /** @type {Map<string, string>} One character for each distinct line, whatever its indentation. */
  const letters = new Map();
  /** @param {string} line */
  const letterOf = (line) => {
    const letter = letters.get(line) ?? String.fromCharCode(letters.size % 0xd800);
    letters.set(line, letter);
    return letter;
  };
  const [old, now] = [before, after].map((text) =>
    text
      .split("\n")
      .map((line) => letterOf(line.trim()))
      .join(""),
  );
  const changes = diff(old, now, { scanLimit: SCAN_LIMIT });
  return (line) => {
    const at = line - 1;
    const change = changes.findLast(({ fromA }) => fromA <= at);
    if (!change) return { line, isIntact: true };
    const { fromA, toA, fromB, toB } = change;
    if (at >= toA) return { line: line + toB - toA, isIntact: true };
    const inPlace = Math.max(fromB, Math.min(fromB + at - fromA, toB - 1));
    return { line: Math.min(inPlace + 1, now.length), isIntact: false };
  };
}
