// Runs a compiled C++ solution, in a new instance for each input.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { MemoryUse } from "./memory-use.js";
import { isStackOverflow, Output } from "./output.js";
import { reportingTo, stackOf } from "./undefined-behaviour.js";

/** @import { Limits, RunResult, TracedWarning } from "./types.js" */

const KEPT_ERROR_BYTES = 300;
/** How long an overdue program may go on, to show which function has the loop. */
const WATCHED_MILLISECONDS = 50;

// Deep enough to reach the solution's own code from inside the standard library.
Reflect.set(Error, "stackTraceLimit", 40);

/**
 * @param {WebAssembly.Module} program
 * @param {string} input
 * @param {Limits} limits
 * @param {import("./record/recorder.js").Recorder} [recorder] For a program that was instrumented.
 * @returns {Promise<RunResult>}
 */
export async function runProgram(program, input, limits, recorder) {
  const output = new Output(limits.outputBytes);
  const errors = new Output(KEPT_ERROR_BYTES);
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
    ...reportingTo(() => used.buffer, warnings),
    interrupt,
    isOverdue() {
      const late = performance.now() - started - limits.seconds * 1000;
      const wasOverdue = overdue;
      overdue = late > 0;
      const isWatched = wasOverdue && late > WATCHED_MILLISECONDS + notingMilliseconds;
      if (isWatched || output.overflowed) interrupt();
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
  const files = [
    new OpenFile(new File(new TextEncoder().encode(input))),
    new RedirectedOutput(output, (bytes) => recorder?.print(1, bytes)),
    new RedirectedOutput(errors, (bytes) => recorder?.print(2, bytes)),
    new PreopenDirectory(".", new Map()),
  ];
  const wasi = new WASI(["solution"], recorder ? ["UNBUFFERED=1"] : [], files, {
    debug: false,
  });
  const imports = {
    wasi_snapshot_preview1: wasi.wasiImport,
    frostboard: hooks,
    record: recorder?.hooks ?? {},
  };
  const instance = await WebAssembly.instantiate(program, imports);
  if (recorder) recorder.memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  const used = new MemoryUse(instance, limits.memoryBytes);

  const started = performance.now();
  /** @type {Pick<RunResult, "status" | "message" | "stacks">} */
  let ending = { status: "finished", message: "" };
  try {
    const code = wasi.start(/** @type {any} */ (instance));
    if (code) ending = { status: "crash", message: `exit status ${code}` };
  } catch (thrown) {
    const error = /** @type {Error} */ (thrown);
    ending = {
      status: isStackOverflow(error) ? "stack-overflow" : "crash",
      message: reasonOf(error.message, errors.text),
      stacks: loopStacks.length ? loopStacks : [stackOf(error)],
    };
  }
  const seconds = (performance.now() - started) / 1000;
  const memory = used.peak();
  if (overdue) ending.status = "timeout";
  if (output.overflowed) ending.status = "output-limit";
  if (memory > limits.memoryBytes || /bad_alloc/.test(errors.text)) ending.status = "memory-limit";
  return { ...ending, output: output.text, seconds, memory, warnings };
}

/** Passes for a file, as on a judge: the C library would flush each line to a terminal. */
class RedirectedOutput extends ConsoleStdout {
  /**
   * @param {Output} output
   * @param {(bytes: Uint8Array) => void} onWrite
   */
  constructor(output, onWrite) {
    super((bytes) => {
      output.write(bytes);
      if (!output.overflowed) onWrite(bytes);
    });
  }

  /** @override */
  fd_fdstat_get() {
    return new OpenFile(new File([])).fd_fdstat_get();
  }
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
