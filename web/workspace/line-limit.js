// A paste reaches the editor before Python can refuse it, so this limit is known here too.
// A test holds it equal to that of core/limits.py.

import { text } from "../base/language.js";

const MAX_LINES = 8_100_000;
export const TOO_MANY_LINES = text(
  `Nothing was pasted: the text has more than ${MAX_LINES.toLocaleString("en")} lines, which is the limit.`,
  `没有粘贴：文本超过了 ${MAX_LINES} 行的上限。`,
);

/** @param {string} pasted */
export function hasTooManyLines(pasted) {
  if (pasted.length <= MAX_LINES) return false;
  const lineEnd = /\r\n?|\n/g;
  let count = 0;
  while (count <= MAX_LINES && lineEnd.test(pasted)) count += 1;
  return count > MAX_LINES;
}
