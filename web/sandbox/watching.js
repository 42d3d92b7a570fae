// Runs a compiled C++ solution as it is, or rewritten to report what it does.

import { instrument } from "./record/instrument.js";
import { Recorder } from "./record/recorder.js";
import { readSymbols } from "./record/symbols.js";
import { runProgram } from "./wasi-run.js";

/** @import { Limits, Program } from "./types.js" */

/**
 * @param {Uint8Array<ArrayBuffer>} binary
 * @param {string} source
 * @returns {Promise<Program>}
 */
export async function loadProgram(binary, source) {
  const plain = await WebAssembly.compile(binary);
  /** @type {ReturnType<typeof readSymbols> | undefined} */
  let symbols;
  /** @type {WebAssembly.Module | undefined} */
  let rewritten;

  return {
    async run(input, limits) {
      if (!limits.record) return runProgram(plain, input, limits);
      symbols ??= readSymbols(binary, source);
      rewritten ??= await WebAssembly.compile(instrument(binary, symbols.routines));
      const recorder = new Recorder(symbols, limits.record);
      const result = await runProgram(rewritten, input, limits, recorder);
      // Offsets into the rewritten program would name the wrong lines.
      return { ...result, stacks: [], warnings: [], record: recorder.finish() };
    },
  };
}
