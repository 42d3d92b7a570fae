// A solution with all its small changes, as a program that answers trials. It has a worker of its
// own, so that no change can hold up or spoil a run of the solution itself.

import { unlessAborted } from "../../base/aborting.js";
import { loadAssets } from "../../engine/assets.js";
import { askCompiler } from "../cpp.js";
import { preparePython } from "../python.js";
import { Runner } from "../runner.js";
import { compileSwitched } from "./switching.js";

/** @import { Program } from "../types.js" */
/** @import { Respelling } from "./kinds.js" */
/** @typedef {(source: string, signal: AbortSignal, respelling: Respelling | null) => Promise<Program | null>} Prepare */

/** @type {Prepare} */
export async function changedPython(source, signal) {
  const launcher = `import sys
from _changes.trials import answers
for answer in answers(${JSON.stringify(source)}, sys.stdin.read()):
    print(answer, flush=True)`;
  return (
    await preparePython(Promise.resolve(new TextEncoder().encode(launcher)), {
      signal,
      onDownload() {},
    })
  ).program;
}

/** @type {Prepare} */
export async function changedCpp(source, signal, respelling) {
  const [script] = await loadAssets(["sandbox/wasi-worker.js"], undefined, signal);
  // Ending a compilation would end the compiler too, which is slow to start.
  const options = { signal: new AbortController().signal, onDownload() {} };
  const switched = await compileSwitched(source, respelling, (text) =>
    askCompiler((api) => api.compile(text, { original: source }), options),
  );
  return switched.binary ? new Runner(script, (api) => api.loadSwitched(switched), signal) : null;
}

/**
 * Prepares nothing until it is first run. With no output, it could not be built.
 * @param {Prepare} prepare
 * @param {string} source
 * @param {AbortSignal} life
 * @returns {Program}
 */
export function onDemand(prepare, source, life) {
  /** @type {Map<string, Promise<Program | null>>} */
  const prepared = new Map();
  /** @type {Program["run"]} */
  async function run(trial, limits) {
    const { respelling } = JSON.parse(trial);
    const key = JSON.stringify(respelling);
    if (!prepared.has(key)) prepared.set(key, prepare(source, life, respelling));
    const program = await prepared.get(key);
    return program?.run(trial, limits) ?? { status: "crash", message: "", output: "", seconds: 0 };
  }
  // A job is short, so one that nobody waits for is left to end, and its worker stays.
  return { run: (trial, limits, wanted = life) => unlessAborted(wanted, run(trial, limits)) };
}
