// Inside the sandbox: runs a compiled C++ solution.

import { loadSwitched } from "./changes/cpp-trials.js";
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

  /** @param {Parameters<typeof loadSwitched>[0]} switched */
  async loadSwitched(switched) {
    program = await loadSwitched(switched);
  },

  /**
   * @param {string} input
   * @param {import("./types.js").Limits} limits
   */
  run: (input, limits) => program.run(input, limits),
});
