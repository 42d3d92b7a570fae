// Finds a command of one text again in another, by what stands around it. Never by guess.

/** @import { Span } from "../base/types.js" */

/** Layout and case do not count. The marks at both ends make them a context like any other. */
const normal = (/** @type {string} */ text) =>
  `\0 ${text.trim().replace(/\s+/g, " ").toLowerCase()} \x01`;

const countWords = (/** @type {string} */ text) => text.match(/\S+/g)?.length ?? 0;

/** @type {(text: string, part: string) => boolean} */
const repeats = (text, part) => text.includes(part, text.indexOf(part) + 1);

/**
 * @param {string} before
 * @param {Span} span Whole words of `before`.
 * @param {string} after
 * @returns {Span | null} Null unless exactly one place in `after` can be the same command.
 */
export function findAgain(before, [start, end], after) {
  const [old, fresh] = [normal(before), normal(after)];
  const command = normal(before.slice(start, end)).slice(1, -1);
  const ahead = before.slice(0, start);
  const at = ahead.trim() ? normal(ahead).length - 2 : 1;

  /** The least context, on one side, with which neither text has the command twice. */
  const placeBy = (/** @type {0 | 1} */ leftward) => {
    /** @param {number} reach */
    const context = (reach) =>
      old.slice(at - reach * leftward, at + command.length + reach * (1 - leftward));
    let [least, most] = [0, leftward ? at : old.length - at - command.length];
    while (least < most) {
      const reach = (least + most) >> 1;
      if (repeats(old, context(reach)) || repeats(fresh, context(reach))) least = reach + 1;
      else most = reach;
    }
    const found = fresh.indexOf(context(least));
    return found < 0 ? [] : [found + least * leftward];
  };
  const [place, ...others] = new Set([...placeBy(0), ...placeBy(1)]);
  if (place === undefined || others.length) return null;

  const first = countWords(fresh.slice(1, place));
  const last = first + countWords(command) - 1;
  let [index, from] = [0, 0];
  for (const word of after.matchAll(/\S+/g)) {
    if (index === first) from = word.index;
    if (index++ === last) return [from, word.index + word[0].length];
  }
  return null;
}
