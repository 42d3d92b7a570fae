// Runs a compiled C++ solution, in a new instance for each input.

import { WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { Folder } from "./folder.js";
import { MemoryUse } from "./memory-use.js";
import { isStackOverflow } from "./output.js";
import { NotJudged, reportingTo, stackOf } from "./undefined-behaviour.js";

/** @import { Limits, RunResult, TracedWarning } from "./types.js" */

/** How long an overdue program may go on, to show which function has the loop. */
const WATCHED_MILLISECONDS = 50;

// Deep enough to reach the solution's own code from inside the standard library.
Reflect.set(Error, "stackTraceLimit", 40);

/**
 * @param {WebAssembly.Module} program
 * @param {string} input
 * @param {Limits} limits
 * @param {object} options
 * @param {import("./folder.js").Names} options.lent
 * @param {import("./record/recorder.js").Recorder} [options.recorder] If it was instrumented.
 * @param {(module: WebAssembly.Module, imports: any) => Promise<WebAssembly.Instance>} [options.instantiate]
 * @param {(exports: any) => unknown} [options.start]
 * @returns {Promise<RunResult & { wanted: import("./folder.js").Names }>}
 */
export async function runProgram(program, input, limits, { lent, recorder, instantiate, start }) {
  const folder = new Folder(input, limits, lent, recorder);
  const { output, errors } = folder;
  /** @type {TracedWarning[]} */
  const warnings = [];
  let overdue = false;
  /** @type {number[][]} The shortest that were seen once it was overdue. */
  let loopStacks = [];
  /** Taking a stack is slow, and must not use up the time for watching. */
  let notingMilliseconds = 0;

  const interrupt = () => {
    throw new Error("Interrupted");
  };
  const hooks = {
    ...reportingTo(() => used.buffer, warnings, limits.isStrict),
    interrupt,
    isOverdue() {
      const late = performance.now() - started - limits.seconds * 1000;
      const wasOverdue = overdue;
      overdue = late > 0;
      const isWatched = wasOverdue && late > WATCHED_MILLISECONDS + notingMilliseconds;
      if (isWatched || folder.isFull) interrupt();
      return overdue;
    },
    noteCalls() {
      const before = performance.now();
      const stack = stackOf();
      notingMilliseconds += performance.now() - before;
      const shortest = loopStacks[0]?.length ?? Infinity;
      if (stack.length < shortest) loopStacks = [stack];
      else if (stack.length === shortest) loopStacks.push(stack);
    },
    grown: () => used.isPastLimit() && interrupt(),
    thrown() {
      throw new Error("exception was thrown");
    },
    /** @type {(start: number, size: number) => void} */
    filled: (start, size) => used.noteFilled(start, size),
  };
  const environment = recorder ? ["UNBUFFERED=1"] : [];
  const wasi = new WASI(["solution"], environment, folder.descriptors, { debug: false });
  const imports = {
    wasi_snapshot_preview1: wasi.wasiImport,
    frostboard: hooks,
    record: recorder?.hooks ?? {},
  };
  const instance = await (instantiate ?? WebAssembly.instantiate)(program, imports);
  if (recorder) recorder.memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  const used = new MemoryUse(instance, limits.memoryBytes);

  const started = performance.now();
  /** @type {Pick<RunResult, "status" | "message" | "stacks">} */
  let ending = { status: "finished", message: "" };
  try {
    wasi.inst = /** @type {any} */ (instance);
    await (start ?? ((/** @type {any} */ { _start }) => _start()))(instance.exports);
  } catch (thrown) {
    const error = /** @type {Error} */ (thrown);
    if (error instanceof NotJudged) ending.status = "not-judged";
    else if (error instanceof WASIProcExit) {
      if (error.code) ending = { status: "crash", message: `exit status ${error.code}` };
    } else {
      ending = {
        status: isStackOverflow(error) ? "stack-overflow" : "crash",
        message: reasonOf(error.message, errors.text),
        stacks: loopStacks.length ? loopStacks : [stackOf(error)],
      };
    }
  }
  const seconds = (performance.now() - started) / 1000;
  const memory = used.peak();
  if (overdue) ending.status = "timeout";
  if (folder.isFull) ending.status = "output-limit";
  if (memory > limits.memoryBytes || /bad_alloc/.test(errors.text)) ending.status = "memory-limit";
  const { wanted, misuses } = folder.review(ending.status === "finished");
  warnings.unshift(...misuses);
  return { ...ending, output: output.text, seconds, memory, warnings, wanted };
}

/**
 * `abort` shows only as the trap "unreachable", after the library has printed why.
 * @param {string} trap
 * @param {string} printed
 */
function reasonOf(trap, printed) {
  if (!trap.includes("unreachable")) return trap;
  return /Assertion failed.*|\w+ was thrown/.exec(printed)?.[0] ?? "abort";
}
