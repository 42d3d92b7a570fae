// Starts Pyodide from bytes, in a worker, without a single request.
import "./classic.js";
import { loadPyodide } from "pyodide";
// @ts-expect-error: Pyodide ships no types for its Emscripten half.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "../node_modules/pyodide/pyodide-lock.json";

/** @import { Lockfile, PyodideAPI, PyodideConfig } from "pyodide" */

/** @typedef {{ wasm: ArrayBuffer, stdlib: ArrayBuffer }} Runtime */

/** Pyodide wants addresses, and would fall back on a CDN without them. */
const NOWHERE = "file:///pyodide/";

/**
 * @param {Runtime | Promise<Runtime>} runtime Pyodide gets ready while the bytes are on their way.
 * @param {PyodideConfig} [options]
 * @returns {Promise<PyodideAPI>}
 */
export function startPython(runtime, options) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve, reject) => {
    globalThis.fetch = async (url) =>
      new Response(String(url).endsWith(".zip") ? (await runtime).stdlib : null);
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instantiated = WebAssembly.instantiate((await runtime).wasm, imports);
      // Pyodide only logs this failure, and then waits for ever.
      instantiated.catch(reject);
      return instantiated;
    };
    loadPyodide({
      createPyodideModule,
      indexURL: NOWHERE,
      packageBaseUrl: NOWHERE,
      lockFileContents: /** @type {Lockfile} */ ({ info, packages: {} }),
      ...options,
    }).then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}
