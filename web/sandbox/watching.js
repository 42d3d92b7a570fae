// Runs a compiled C++ solution as it is, or rewritten to report what it does.

import { canGoDeep, deepened } from "./deep-stack.js";
import { instrument } from "./record/instrument.js";
import { Recorder } from "./record/recorder.js";
import { readSymbols } from "./record/symbols.js";
import { runProgram } from "./wasi-run.js";

/** @import { Limits, Program, RunResult } from "./types.js" */

/** Endless recursion is to end soon, so the depth that a run may reach goes by its input. */
const CHARACTERS_A_STACK = 100;
const MOST_STACKS = 3000;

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
  /** @type {Awaited<ReturnType<typeof deepened>> | undefined} Once the stack has overflowed. */
  let deep;
  /** @type {import("./folder.js").Names} The files that it was seen to want. */
  let lent = {};

  /** @type {(input: string, limits: Limits) => ReturnType<typeof runProgram>} */
  async function runOnce(input, limits) {
    const options = { lent: limits.isStrict ? {} : lent };
    if (limits.record) {
      symbols ??= readSymbols(binary, source);
      rewritten ??= await WebAssembly.compile(instrument(binary, symbols.routines));
      const recorder = new Recorder(symbols, limits.record);
      const result = await runProgram(rewritten, input, limits, { ...options, recorder });
      // Offsets into the rewritten program would name the wrong lines.
      return { ...result, stacks: [], warnings: [], record: recorder.finish() };
    }
    const stacks = canGoDeep ? Math.min(MOST_STACKS, input.length / CHARACTERS_A_STACK) : 0;
    if (!deep || stacks < 1) {
      const result = await runProgram(plain, input, limits, options);
      if (result.status !== "stack-overflow" || stacks < 1) return result;
      symbols ??= readSymbols(binary, source);
      deep = await deepened(
        binary,
        symbols.routines.map(({ start }) => start),
      );
    }
    const { module, start, originalOffset } = deep;
    const result = await runProgram(module, input, limits, {
      ...options,
      start: (exports) => start(exports, stacks),
    });
    for (const warning of result.warnings ?? [])
      warning.stack &&= warning.stack.map(originalOffset);
    return { ...result, stacks: result.stacks?.map((stack) => stack.map(originalOffset)) };
  }

  /** @type {(input: string, limits: Limits) => Promise<RunResult>} */
  async function run(input, limits) {
    const { wanted, ...result } = await runOnce(input, limits);
    const isNews = Object.keys(wanted).some((role) => !(role in lent));
    lent = { ...wanted, ...lent };
    return isNews && !limits.isStrict ? run(input, limits) : result;
  }

  return { run };
}
