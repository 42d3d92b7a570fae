// Runs what Python's scorer asks for, until the whole test set is done.

import { signal } from "@preact/signals";
import { SandboxEnded } from "../../sandbox/sandbox.js";
import { LANGUAGES } from "./build/languages.js";

/** @import { Allowance, Job, Remark, Scoring } from "../../base/generated/bridge.js" */
/** @import { Engine } from "../../engine/client.js" */
/** @import { Program, Watch } from "../../sandbox/types.js" */

export const DEFAULT_MEGABYTES = 256;

/** The limits of the next run. Without `seconds`, the time is scaled to this machine. */
export const allowance = signal(
  /** @type {Allowance} */ ({ seconds: null, megabytes: DEFAULT_MEGABYTES }),
);

/**
 * @typedef {object} Submission
 * @property {string} problem
 * @property {keyof typeof LANGUAGES} language
 * @property {Remark[]} remarks
 * @property {Program | null} program Null only if the remarks name an error.
 * @property {Allowance} allowance
 */

/**
 * If it is stopped or fails, the last progress says what was left unjudged.
 * @param {Engine} engine
 * @param {Submission} submission
 * @param {{ signal: AbortSignal, onProgress: (scoring: Scoring) => void }} options
 */
export async function score(engine, submission, { signal, onProgress }) {
  const { problem, language, remarks, program } = submission;
  const ended = new AbortController();
  const end = () => ended.abort();
  signal.addEventListener("abort", end);
  /** @type {Promise<Program> | undefined} Most runs on small tests never need it. */
  let yardstick;

  /** @param {Job} job */
  const run = async (job) => {
    signal.throwIfAborted();
    if (job.program === "yardstick") yardstick ??= prepareYardstick(engine, language, ended.signal);
    const runner = job.program === "yardstick" ? await yardstick : program;
    if (!runner) throw new SandboxEnded("");
    return runOnce(runner, job.input, job);
  };

  let scoring = await engine.call("scoring.start", problem, remarks, submission.allowance);
  try {
    while (scoring.job) {
      onProgress(scoring);
      scoring = await engine.call("scoring.resume", await run(scoring.job));
    }
  } finally {
    end();
    signal.removeEventListener("abort", end);
    onProgress(scoring.job ? await engine.call("scoring.stop") : scoring);
  }
}

/**
 * @param {Program} program
 * @param {string} input
 * @param {Pick<Job, "timeLimit" | "outputCap" | "memoryLimit">} limits
 * @param {Watch} [watch]
 */
export async function runOnce(program, input, { timeLimit, outputCap, memoryLimit }, watch) {
  const limits = { seconds: timeLimit, outputBytes: outputCap, memoryBytes: memoryLimit };
  const result = await program.run(input, watch ? { ...limits, watch } : limits);
  return { memory: 0, warnings: [], calls: [], ...result };
}

/**
 * What the user allows a test of the set, other runs are allowed too.
 * @param {Program} program
 * @param {string} input
 * @param {Pick<Job, "timeLimit" | "outputCap">} limits
 * @param {Allowance} allowed
 */
export const runAllowed = (program, input, { timeLimit, outputCap }, { seconds, megabytes }) =>
  runOnce(program, input, {
    timeLimit: Math.max(timeLimit, seconds ?? 0),
    outputCap,
    memoryLimit: megabytes * 2 ** 20,
  });

/**
 * @param {Engine} engine
 * @param {Submission["language"]} language
 * @param {AbortSignal} signal
 */
async function prepareYardstick(engine, language, signal) {
  const source = await engine.call("scoring.yardstick", language);
  const { program, log } = await LANGUAGES[language].prepare(source, { signal, onDownload() {} });
  if (!program) throw new SandboxEnded(log.trim());
  return program;
}
