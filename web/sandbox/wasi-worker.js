// Inside the sandbox: runs a compiled C++ solution.

import { serve } from "./serve.js";
import { loadProgram } from "./watching.js";

/** @type {import("./types.js").Program} */
let program;

serve({
  /**
   * @param {Uint8Array<ArrayBuffer>} binary
   * @param {string} source
   */
  async load(binary, source) {
    program = await loadProgram(binary, source);
  },

  /**
   * @param {string} input
   * @param {import("./types.js").Limits} limits
   */
  run: (input, limits) => program.run(input, limits),
});
