// The runs that it takes to set a program beside one input: a plain one, then the recorded ones.

/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Choice } from "../../../base/generated/bridge.js" */
/** @import { Engine } from "../../../engine/client.js" */
/** @import { Program } from "../../../sandbox/types.js" */

/** A recorded run is many times slower, and ends by itself once its record is full. */
const RECORDING_SECONDS = 30;
/** For a program that may be stuck where no line is counted. */
const RECORDING_SECONDS_AFTER_TIMEOUT = 4;

/**
 * @typedef {object} Job
 * @property {string} problem
 * @property {string} name Tells this program from all others.
 * @property {Program} program
 * @property {string} input
 * @property {ReadonlySignal<Record<string, Choice>>} choices
 * @property {AbortSignal} signal
 */

/**
 * Yields the compared output as soon as it is known, and then again with the record.
 * @param {Engine} engine
 * @param {Job} job
 * @param {() => void} replacing Told just before the engine gives up its earlier record.
 */
export async function* runTraced(engine, job, replacing) {
  const { problem, name, program, input, choices, signal } = job;
  const { request, probes, mostMoments } = await engine.call(
    "tracing.prepare",
    problem,
    name,
    input,
  );
  const [clean] = request.inputs;
  const limits = {
    seconds: request.timeLimit,
    outputBytes: request.outputCap,
    memoryBytes: request.memoryLimit,
  };
  const result = { memory: 0, warnings: [], calls: [], ...(await program.run(clean, limits)) };

  /**
   * @param {string | null} record
   * @param {boolean} isFinal
   */
  const compare = async (record, isFinal) => {
    signal.throwIfAborted();
    replacing();
    const run = { problem, program: name, text: input, result, record };
    const report = await engine.call("tracing.start", run, choices.peek());
    signal.throwIfAborted();
    return { result, report, isRecorded: record !== null, isFinal };
  };
  yield await compare(null, false);

  /** @param {string} text */
  const recordOf = async (text) => {
    signal.throwIfAborted();
    const seconds =
      result.status === "timeout" ? RECORDING_SECONDS_AFTER_TIMEOUT : RECORDING_SECONDS;
    const watch = /** @type {const} */ ({ for: "record", mostMoments });
    return (await program.run(text, { ...limits, seconds, watch })).record ?? null;
  };
  if (probes.length) {
    const records = [];
    for (const probe of probes) records.push(await recordOf(probe));
    await engine.call("tracing.calibrate", problem, name, probes, records);
  }
  yield await compare(await recordOf(clean), true);
}
