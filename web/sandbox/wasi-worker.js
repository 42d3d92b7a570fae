// Inside the sandbox: runs a compiled C++ solution.

import { serve } from "./serve.js";
import { runProgram } from "./wasi-run.js";

/** @type {WebAssembly.Module} */
let program;

serve({
  /** @param {Uint8Array<ArrayBuffer>} binary */
  async load(binary) {
    program = await WebAssembly.compile(binary);
  },

  /**
   * @param {string} input
   * @param {import("./types.js").Limits} limits
   */
  run: (input, limits) => runProgram(program, input, limits),
});
