// Starts Pyodide from bytes, in a worker, without a single request.
import "./classic.js";
import { loadPyodide } from "pyodide";
// @ts-expect-error: Pyodide ships no types for its Emscripten half.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "../node_modules/pyodide/pyodide-lock.json";

/** @import { Lockfile, PyodideAPI, PyodideConfig } from "pyodide" */

/** Pyodide wants addresses, and would fall back on a CDN without them. */
const NOWHERE = "file:///pyodide/";

/**
 * @param {{ wasm: ArrayBuffer, stdlib: ArrayBuffer }} runtime
 * @param {PyodideConfig} [options]
 * @returns {Promise<PyodideAPI>}
 */
export function startPython({ wasm, stdlib }, options) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve, reject) => {
    globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : null);
    WebAssembly.instantiateStreaming = (_response, imports) => {
      const instantiated = WebAssembly.instantiate(wasm, imports);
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
