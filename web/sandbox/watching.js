// Runs a compiled C++ solution as it is, or rewritten to report what it does.

import { instrument } from "./record/instrument.js";
import { Recorder } from "./record/recorder.js";
import { readSymbols } from "./record/symbols.js";
import { runProgram } from "./wasi-run.js";

/** @import { Limits, Program } from "./types.js" */
/** @import { Hooks } from "./record/instrument.js" */

/**
 * @typedef {object} Watcher
 * @property {Hooks} hooks
 * @property {WebAssembly.Memory} [memory] Given to it before the run.
 * @property {(stream: 1 | 2, bytes: Uint8Array) => void} [print]
 */

/**
 * @param {Uint8Array<ArrayBuffer>} binary
 * @returns {Promise<Program>}
 */
export async function loadProgram(binary) {
  const plain = await WebAssembly.compile(binary);
  /** @type {ReturnType<typeof readSymbols> | undefined} */
  let symbols;
  /** @type {Partial<Record<NonNullable<Limits["watch"]>["for"], WebAssembly.Module>>} */
  const rewritten = {};

  return {
    async run(input, limits) {
      const { watch } = limits;
      if (!watch) return runProgram(plain, input, limits);
      symbols ??= readSymbols(binary);
      const { routines } = symbols;
      const isRecord = watch.for === "record";
      rewritten[watch.for] ??= await WebAssembly.compile(instrument(binary, routines, isRecord));
      const watcher = isRecord ? new Recorder(symbols, watch.mostMoments) : coverage(routines);
      const module = /** @type {WebAssembly.Module} */ (rewritten[watch.for]);
      const result = await runProgram(module, input, limits, watcher);
      // Offsets into the rewritten program would name the wrong lines.
      return { ...result, stack: [], warnings: [], record: watcher.finish() };
    },
  };
}

/** @param {import("./record/symbols.js").Routine[]} routines */
function coverage(routines) {
  const reached = new Set();
  const runnable = new Set(routines.flatMap(({ rows }) => rows.flatMap((row) => row.line || [])));
  const ignore = () => {};
  return {
    /** @type {Hooks} */
    hooks: {
      line: (line) => void reached.add(line),
      enter: ignore,
      argument: ignore,
      leave: ignore,
      store: ignore,
    },
    finish: () => JSON.stringify({ reached: [...reached], runnable: [...runnable] }),
  };
}
