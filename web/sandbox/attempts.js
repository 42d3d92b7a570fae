// The author chose a standard at the judge, and wrote for GCC. A source that fails is tried again
// in each way that its errors leave open.

import { mendedForClang, withTypedMain } from "./gcc-extensions.js";

/**
 * @typedef {object} Attempt
 * @property {string} source
 * @property {14 | 17 | 23} standard
 * @property {boolean} hasMoreHeaders Than those that headers.js guesses to be needed.
 */

/** @typedef {{ line: number, column: number, said: string }} Problem Line 0 is in a header. */

const AMBIGUOUS = /reference to '\w+' is ambiguous/;
/** No header and no standard would mend these. */
const MISTYPED =
  /<U\+|extraneous|expected '}'|expected ';' (at end|after (return|struct))|not found/;
/** Not a missing name, so no header would mend it. */
const SYNTAX = /^expected (?!'\(' for)|'auto' not allowed/;
/** Only a shortcut: whatever else is new in C++20 or 23 is found by a later attempt. */
const NEWER =
  /<=>|\b(ranges|views)::|\b\w+_ordering\b|\bconcept\s+\w+\s*=|\.(contains|starts_with|ends_with)\(/;

/**
 * @param {string} source
 * @returns {Attempt}
 */
export const firstAttempt = (source) => ({
  source: withTypedMain(source),
  standard: 17,
  hasMoreHeaders: false,
});

/**
 * @param {Attempt} failed
 * @param {string} log
 * @param {(name: string) => boolean} mayBeInLibrary Spares a misspelt name the slowest attempts.
 * @returns {Attempt | undefined}
 */
export function nextAttempt(failed, log, mayBeInLibrary) {
  const problems = problemsIn(log);
  const source = mendedForClang(failed.source, problems);
  if (source !== failed.source) return { ...failed, source };
  const first = problems[0]?.said;
  if (!first || MISTYPED.test(first)) return undefined;
  const unknown = /undeclared identifier '(\w+)'/.exec(first)?.[1];
  if (unknown && !NEWER.test(source) && (unknown.length === 1 || !mayBeInLibrary(unknown))) {
    return undefined;
  }
  const isUndecided = failed.standard === 17;
  if (AMBIGUOUS.test(first)) return isUndecided ? { ...failed, standard: 14 } : undefined;
  if (isUndecided && NEWER.test(source)) return { ...failed, standard: 23 };
  if (!failed.hasMoreHeaders && !SYNTAX.test(first)) return { ...failed, hasMoreHeaders: true };
  return isUndecided ? { ...failed, standard: 23 } : undefined;
}

/**
 * @param {string} log
 * @returns {Problem[]}
 */
export function problemsIn(log) {
  const errors = log.matchAll(/^(?:solution\.cpp:(\d+):(\d+)|.*?): (?:fatal )?error: (.*)/gm);
  return [...errors].map(([, line = 0, column = 0, said]) => ({
    line: Number(line),
    column: Number(column),
    said,
  }));
}
