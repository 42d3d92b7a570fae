// Inside the sandbox: runs a compiled C++ solution, in a new instance for each input.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { MemoryUse } from "./memory-use.js";
import { isStackOverflow, Output } from "./output.js";
import { serve } from "./serve.js";

/** @import { Limits, RunResult } from "./types.js" */

const KEPT_ERROR_BYTES = 300;

/** @type {WebAssembly.Module} */
let program;

// Deep enough to reach the solution's own code from inside the standard library.
Reflect.set(Error, "stackTraceLimit", 40);

serve({
  /** @param {Uint8Array<ArrayBuffer>} binary */
  async load(binary) {
    program = await WebAssembly.compile(binary);
  },

  /**
   * @param {string} input
   * @param {Limits} limits
   * @returns {Promise<RunResult>}
   */
  async run(input, limits) {
    const output = new Output(limits.outputBytes);
    const errors = new Output(KEPT_ERROR_BYTES);
    let overdue = false;
    const checkLimits = () => {
      overdue = performance.now() - started > limits.seconds * 1000;
      if (overdue || output.overflowed || used.isPastLimit()) throw new Error("Interrupted");
    };
    const files = [
      new OpenFile(new File(new TextEncoder().encode(input))),
      new RedirectedOutput(output),
      new RedirectedOutput(errors),
      new PreopenDirectory(".", new Map()),
    ];
    const wasi = new WASI(["solution"], [], files, { debug: false });
    const instance = await WebAssembly.instantiate(program, {
      wasi_snapshot_preview1: wasi.wasiImport,
      frostboard: { checkLimits },
    });

    const used = new MemoryUse(instance, limits.memoryBytes);
    const started = performance.now();
    /** @type {Pick<RunResult, "status" | "message" | "stack">} */
    let ending = { status: "finished", message: "" };
    try {
      const code = wasi.start(/** @type {any} */ (instance));
      if (code) ending = { status: "crash", message: `exit status ${code}` };
    } catch (error) {
      const { message, stack = "" } = /** @type {Error} */ (error);
      const offsets = [...stack.matchAll(/wasm-function\[\d+\]:(0x[0-9a-f]+)/g)];
      ending = {
        status: overdue ? "timeout" : isStackOverflow(error) ? "stack-overflow" : "crash",
        message: reasonOf(message, errors.text),
        stack: offsets.map((match) => Number(match[1])),
      };
    }
    if (output.overflowed) ending.status = "output-limit";
    const seconds = (performance.now() - started) / 1000;
    const memory = used.peak();
    if (memory > limits.memoryBytes || /bad_alloc/.test(errors.text)) ending.status = "memory-limit";
    return { ...ending, output: output.text, seconds, memory };
  },
});

/** Passes for a file, as on a judge: the C library would flush each line to a terminal. */
class RedirectedOutput extends ConsoleStdout {
  /** @param {Output} output */
  constructor(output) {
    super((bytes) => output.write(bytes));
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
