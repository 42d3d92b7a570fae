// Runs small inputs once more, to learn which lines each of them reaches.

import { runOnce } from "../scoring.js";

/** @import { Finding } from "../../../base/generated/bridge.js" */
/** @import { Build } from "../kept/kept-tests.js" */

/** Each is a long wait. The survey says how many inputs it rests on. */
const MOST_TIME_OUTS = 2;

/**
 * @param {Build} build
 * @param {string} problem
 * @param {Finding[]} findings
 * @param {(share: number) => void} onProgress
 */
export async function survey({ engine, program, source, signal }, problem, findings, onProgress) {
  const failing = findings.flatMap(({ kind, input }) => (kind === "other-reading" ? [] : input));
  const request = await engine.call("tracing.survey_inputs", problem, failing);
  const results = [];
  const records = [];
  let timeOuts = 0;
  for (const input of request.inputs) {
    signal.throwIfAborted();
    onProgress(results.length / request.inputs.length);
    const { record, ...result } = await runOnce(program, input, request, { for: "coverage" });
    results.push(result);
    records.push(record ?? null);
    if (result.status === "timeout" && ++timeOuts === MOST_TIME_OUTS) break;
  }
  return engine.call("tracing.survey", problem, source, request.inputs, results, records);
}
