// The line at fault in a finding, from a recorded run on its input.

import { runPlainly } from "../trace/traced-run.js";

/** @import { Finding } from "../../../base/generated/bridge.js" */
/** @import { Build } from "../kept/kept-tests.js" */

/** Characters. The record of a longer input would be full before its end. */
const LONGEST_INPUT = 20_000;

/**
 * Null unless the record shows a wrong write or a crash.
 * @param {Build} build
 * @param {string} problem
 * @param {Finding} finding
 */
export async function lineToBlame({ engine, program, source, signal }, problem, { kind, input }) {
  // Where a run stands when it meets a limit is mere chance.
  if (!["wrong", "crash"].includes(kind) || input.length > LONGEST_INPUT) return null;
  const { result, record } = await runPlainly(engine, {
    problem,
    name: source,
    program,
    input,
    signal,
  });
  const run = { problem, program: source, text: input, result, record: await record() };
  return engine.call("tracing.blame", run);
}
