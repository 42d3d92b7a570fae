// The runs that it takes to set a program beside one input: a plain one, then the recorded ones.

import { runOnce } from "../scoring.js";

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
  const { problem, name, input, choices, signal } = job;
  const { result, record } = await runPlainly(engine, job);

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
  yield await compare(await record(), true);
}

/**
 * Resolves to the result of the plain run, and to what makes its record.
 * @param {Engine} engine
 * @param {Omit<Job, "choices">} job
 */
export async function runPlainly(engine, { problem, name, program, input, signal }) {
  const { request, probes, mostMoments } = await engine.call(
    "tracing.prepare",
    problem,
    name,
    input,
  );
  const [clean] = request.inputs;
  const result = await runOnce(program, clean, request);

  /** @param {string} text */
  const recordOf = async (text) => {
    signal.throwIfAborted();
    const timeLimit =
      result.status === "timeout" ? RECORDING_SECONDS_AFTER_TIMEOUT : RECORDING_SECONDS;
    const watch = /** @type {const} */ ({ for: "record", mostMoments });
    return (await runOnce(program, text, { ...request, timeLimit }, watch)).record ?? null;
  };
  const record = async () => {
    if (probes.length) {
      const records = [];
      for (const probe of probes) records.push(await recordOf(probe));
      await engine.call("tracing.calibrate", problem, name, probes, records);
    }
    return recordOf(clean);
  };
  return { result, record };
}
