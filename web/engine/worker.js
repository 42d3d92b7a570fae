// The engines' thread: Python, and one function to call it by.
import { expose, transfer } from "comlink";
import { startPython } from "./python.js";

/** @import { PyCallable } from "pyodide/ffi" */

/** @type {PyCallable} */
let bridge;

const engine = {
  /** @param {{ wasm: ArrayBuffer, stdlib: ArrayBuffer, frostboard: ArrayBuffer }} runtime */
  async start(runtime) {
    const python = await startPython(runtime);
    python.FS.writeFile("/frostboard.zip", new Uint8Array(runtime.frostboard));
    python.runPython("import sys; sys.path.append('/frostboard.zip')");
    bridge = python.pyimport("frostboard.app.bridge").call;
  },

  /**
   * @param {string} method
   * @param {string} argumentsJson
   * @returns {{ json: string, arrays: ArrayBufferView[] } | "dead"}
   */
  call(method, argumentsJson) {
    try {
      const reply = bridge(method, argumentsJson);
      /** @type {[string, ArrayBufferView[]]} */
      const [json, arrays] = reply.toJs();
      reply.destroy();
      const buffers = new Set(arrays.map((array) => array.buffer));
      return transfer({ json, arrays }, [...buffers]);
    } catch (error) {
      // Pyodide is unusable after a fatal error, and never gives memory back.
      const { pyodide_fatal_error: fatal, type } = Object(error);
      if (fatal || type === "MemoryError") return "dead";
      throw error;
    }
  },
};

/** @typedef {typeof engine} EngineWorker */

expose(engine);
