/** @import { Call } from "../base/generated/bridge.js" */
/** @import { Program } from "./types.js" */

const SHOWN_CALLS = 6;

/**
 * Turns the offsets in a C++ program's results into lines of its source.
 * @param {Program} program
 * @param {(offsets: number[]) => Promise<(Call | null)[]>} callsAt Slow, so its answers are kept.
 * @returns {Program}
 */
export function withSourceLines(program, callsAt) {
  /** @type {Map<number, Call | null>} */
  const known = new Map();
  /** @param {number[]} stack */
  const callsIn = (stack = []) => stack.flatMap((offset) => known.get(offset) ?? []);

  return {
    async run(input, limits, signal) {
      const { stacks = [], warnings = [], ...result } = await program.run(input, limits, signal);
      const offsets = new Set([...stacks, ...warnings.map((each) => each.stack ?? [])].flat());
      const unknown = [...offsets].filter((offset) => !known.has(offset));
      const found = unknown.length ? await callsAt(unknown) : [];
      for (const [at, call] of found.entries()) known.set(unknown[at], call);

      // Of the places in a loop, the first is its head, wherever the run was cut off.
      const places = stacks.map((stack) => callsIn(stack)).filter((calls) => calls.length);
      places.sort((one, other) => one.length - other.length || lineOf(one) - lineOf(other));
      return {
        ...result,
        calls: chainOf(places[0] ?? [], result.status === "stack-overflow"),
        warnings: warnings.map(({ kind, line, detail, stack }) => ({
          kind,
          line: line ?? callsIn(stack)[0]?.line ?? null,
          detail,
        })),
      };
    },
  };
}

/** @param {Call[]} calls Innermost first. */
const lineOf = ([innermost]) => innermost.line ?? Infinity;

/**
 * Outermost first, and each line once.
 * @param {Call[]} calls Innermost first.
 * @param {boolean} hasOverflowed
 */
function chainOf(calls, hasOverflowed) {
  const lines = calls.map(({ line }) => line);
  // The call that overflows the stack may be an innocent helper. The recursion is what repeats.
  const repeating = lines.findIndex((line, at) => lines.includes(line, at + 1));
  const start = hasOverflowed ? Math.max(0, repeating) : 0;
  const distinct = calls.filter(({ line }, at) => at >= start && lines.indexOf(line, start) === at);
  return distinct.slice(0, SHOWN_CALLS).reverse();
}
