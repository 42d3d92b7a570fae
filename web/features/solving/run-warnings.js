import { Refusal } from "../../engine/client.js";
import { SandboxEnded } from "../../sandbox/sandbox.js";

/** @import { Signal } from "@preact/signals" */
/** @import { Remark } from "../../base/generated/bridge.js" */
/** @import { Engine } from "../../engine/client.js" */
/** @import { Preparation, Program } from "../../sandbox/types.js" */

/** More would bury the findings. */
const MOST_WARNINGS = 12;

/**
 * Null if the remarks name an error. Throws if the browser is what keeps it from running.
 * @param {Preparation} preparation
 * @param {Engine} engine
 * @param {Signal<Remark[]>} remarks
 */
export function runnable({ program, log }, engine, remarks) {
  if (remarks.peek().some(({ kind }) => kind === "error")) return null;
  if (program) return remarkingOnRuns(program, engine, remarks);
  const causes = remarks.peek().filter(({ kind }) => kind === "browser");
  if (!causes.length) throw new SandboxEnded(log.trim());
  /** @param {"en" | "zh"} language */
  const words = (language) => causes.map(({ message }) => message[language]).join(" ");
  throw new Refusal({ message: { en: words("en"), zh: words("zh") }, span: null, fix: null });
}

/**
 * The same program, which adds a remark for each undefined thing that its runs do: the first of
 * each kind on each line.
 * @param {Program} program
 * @param {Engine} engine
 * @param {Signal<Remark[]>} remarks
 * @returns {Program}
 */
function remarkingOnRuns(program, engine, remarks) {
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
