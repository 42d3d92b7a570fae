// Runs a switched C++ solution under its changes. checking/changes/trials.py defines the requests.

import { runProgram } from "../wasi-run.js";
import { withStepsCounted } from "./steps.js";

/** @import { Limits, Program } from "../types.js" */

const MOST_STEPS = 200_000_000;
const MOST_OUTPUT_BYTES = 1 << 17;

/**
 * @param {{ binary: Uint8Array<ArrayBuffer>, changes: unknown[], sizes: number[] }} switched
 *   `sizes` counts the changes of each site.
 * @returns {Promise<Program>}
 */
export async function loadSwitched({ binary, changes, sizes }) {
  const module = await WebAssembly.compile(withStepsCounted(binary));
  /** @type {number[]} By change. */
  const siteOf = [];
  for (const size of sizes) siteOf.push(...Array(size).fill(siteOf.length));
  /** @type {import("../folder.js").Names} As in watching.js. */
  let lent = {};

  /**
   * @param {{ input: string, watched: number[], steps: number | null, start: string }} trial
   * @param {number | null} chosen
   * @param {Limits} limits
   * @returns {Promise<unknown>}
   */
  async function runOnce({ input, watched, steps, start }, chosen, limits) {
    const sites = (chosen === null ? watched : [chosen]).map((change) => siteOf[change]);
    /** @type {number[]} */
    const altering = [];
    const allowed = Math.min(steps ?? MOST_STEPS, MOST_STEPS);
    let left = { value: 0 };
    const hooks = {
      chosen: () => chosen ?? -1,
      nextSite: () => sites.pop() ?? -1,
      altering: (/** @type {number} */ change) => altering.push(change),
    };
    const within = { ...limits, outputBytes: MOST_OUTPUT_BYTES };
    const { status, output, wanted } = await runProgram(module, input, within, {
      lent,
      changes: hooks,
      start({ stepsLeft, _start }) {
        left = Object.assign(stepsLeft, { value: allowed });
        _start();
      },
    });
    const isNews = chosen === null && Object.keys(wanted).some((role) => !(role in lent));
    if (isNews) {
      lent = { ...wanted, ...lent };
      return runOnce({ input, watched, steps, start }, chosen, limits);
    }
    const isGood = status === "finished" && output.startsWith(start);
    return [isGood ? output : null, allowed - left.value, altering];
  }

  return {
    async run(request, limits) {
      const trial = JSON.parse(request);
      /** @type {unknown[]} */
      const answers = trial.input === null ? [changes] : [];
      for (const chosen of trial.chosen) answers.push(await runOnce(trial, chosen, limits));
      const output = answers.map((answer) => `${JSON.stringify(answer)}\n`).join("");
      return { status: "finished", message: "", output, seconds: 0 };
    },
  };
}
