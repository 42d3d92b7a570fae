/** @import { Signal } from "@preact/signals" */
/** @import { Remark } from "../../base/generated/bridge.js" */
/** @import { Engine } from "../../engine/client.js" */
/** @import { Program } from "../../sandbox/types.js" */

/** More would bury the findings. */
const MOST_WARNINGS = 12;

/**
 * The same program, which adds a remark for each undefined thing that its runs do: the first of
 * each kind on each line.
 * @param {Program} program
 * @param {Engine} engine
 * @param {Signal<Remark[]>} remarks
 * @returns {Program}
 */
export function remarkingOnRuns(program, engine, remarks) {
  const seen = new Set();
  return {
    async run(input, limits) {
      const result = await program.run(input, limits);
      const fresh = (result.warnings ?? []).filter(({ kind, line }) => {
        const key = `${kind} ${line}`;
        return seen.size < MOST_WARNINGS && !seen.has(key) && seen.add(key);
      });
      if (fresh.length) {
        const explained = await engine.call("habits.explain", fresh);
        remarks.value = [...remarks.value, ...explained];
      }
      return result;
    },
  };
}
