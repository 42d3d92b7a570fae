// Runs a switched C++ solution under its changes. checking/changes/trials.py defines the requests.

import { runProgram } from "../wasi-run.js";
import { reusingInstances } from "./reusing.js";
import { withStepsCounted } from "./steps.js";

/** @import { Limits, Program } from "../types.js" */

const MOST_STEPS = 200_000_000;
const MOST_OUTPUT_BYTES = 1 << 17;

/**
 * @param {{ binary: Uint8Array<ArrayBuffer>, changes: unknown[],
 *   switches: import("./switching.js").Switch[] }} switched
 * @returns {Promise<Program>}
 */
export async function loadSwitched({ binary, changes, switches }) {
  const module = await WebAssembly.compile(withStepsCounted(binary));
  /** @type {import("../folder.js").Names} As in watching.js. */
  let lent = {};
  const instantiate = reusingInstances();

  /**
   * @param {{ input: string, watched: number[], steps: number | null, start: string }} trial
   * @param {number | null} chosen
   * @param {Limits} limits
   * @returns {Promise<unknown>}
   */
  async function runOnce(trial, chosen, limits) {
    const allowed = Math.min(trial.steps ?? MOST_STEPS, MOST_STEPS);
    let left = { value: 0 };
    let table = () => new Int32Array();
    const within = { ...limits, outputBytes: MOST_OUTPUT_BYTES };
    const { status, output, wanted } = await runProgram(module, trial.input, within, {
      lent,
      instantiate,
      start({ memory, sites, stepsLeft, _start }) {
        left = Object.assign(stepsLeft, { value: allowed });
        const address = sites();
        table = () => new Int32Array(memory.buffer, address);
        const settings = table();
        for (const each of trial.watched)
          settings[2 * switches[each].site] = switches[each].watching;
        if (chosen !== null) settings[2 * switches[chosen].site] = switches[chosen].setting;
        _start();
      },
    });
    if (chosen === null && Object.keys(wanted).some((role) => !(role in lent))) {
      lent = { ...wanted, ...lent };
      return runOnce(trial, chosen, limits);
    }
    const seen = table();
    const altering = trial.watched.filter(
      (each) => seen[2 * switches[each].site + 1] & switches[each].altering,
    );
    const isGood = status === "finished" && output.startsWith(trial.start);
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
