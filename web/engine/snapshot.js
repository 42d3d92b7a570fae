// Most of Python's start goes into imports. The first visit keeps a copy of Python's memory as it
// is after them, before it has seen any input, and later visits start from that copy.
import { createStore, get, set } from "idb-keyval";
import { LEAN } from "./lean.js";
import { startPython } from "./python.js";

/** @import { PyodideAPI } from "pyodide" */

/** Storing takes a moment, which the first answers should not wait for. */
const STORE_AFTER_MILLISECONDS = 1500;
const KEY = "engine";
const store = createStore("frostboard-start", "snapshots");

/** @returns {Promise<{ version: string, memory: Uint8Array } | undefined>} */
const read = async () => get(KEY, store);
/** Blocked or full storage, or a damaged copy, only makes a start as slow as the first. */
const doWithout = () => undefined;
/** @type {ReturnType<typeof read> | undefined} Begun at once, while the page is still fetching Python. */
let reading = read().catch(doWithout);

/**
 * @param {{ wasm: ArrayBuffer, stdlib: ArrayBuffer, version: string }} runtime
 * @param {(python: PyodideAPI) => void} addFiles Files are not part of the memory.
 * @param {string} setUp Python code, which must keep no reference to anything of JavaScript's.
 */
export async function startOrResume(runtime, addFiles, setUp) {
  const { version } = runtime;
  const kept = await reading;
  reading = undefined;
  const resumed =
    kept?.version === version &&
    (await startPython(runtime, { _loadSnapshot: kept.memory }).catch(doWithout));
  const python = resumed || (await startPython(runtime, { ...LEAN, _makeSnapshot: true }));
  addFiles(python);
  if (resumed) return python;

  python.runPython(setUp);
  const memory = python.makeMemorySnapshot();
  const keep = async () => set(KEY, { version, memory }, store);
  setTimeout(() => keep().catch(doWithout), STORE_AFTER_MILLISECONDS);
  return python;
}
