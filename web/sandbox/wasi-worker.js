// Inside the sandbox: runs a compiled C++ solution.

import { serve } from "./serve.js";
import { loadProgram } from "./watching.js";

/** @type {import("./types.js").Program} */
let program;

serve({
  /** @param {Uint8Array<ArrayBuffer>} binary */
  async load(binary) {
    program = await loadProgram(binary);
  },

  /**
   * @param {string} input
   * @param {import("./types.js").Limits} limits
   */
  run: (input, limits) => program.run(input, limits),
});
