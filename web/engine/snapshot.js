// Most of Python's start goes into imports. The first visit keeps a copy of Python's memory as it
// is after them, before it has seen any input, and later visits start from that copy.
import { createStore, get, set } from "idb-keyval";
import { LEAN } from "./lean.js";
import { startPython } from "./python.js";

/** @import { PyodideAPI } from "pyodide" */

/** Storing takes a moment, which the first answers should not wait for. */
const STORE_AFTER_MILLISECONDS = 250;
/** Storage can stall, as when another tab is writing. Starting afresh is then quicker. */
const PATIENCE_MILLISECONDS = 1000;
const KEY = "engine";
const store = createStore("frostboard-start", "snapshots");

async function read() {
  /** @type {{ version: string, memory: Blob } | undefined} A blob is read much faster than an array. */
  const kept = await get(KEY, store);
  return kept && { version: kept.version, memory: await kept.memory.arrayBuffer() };
}

/** Blocked or full storage, or a damaged copy, only makes a start as slow as the first. */
const doWithout = () => undefined;
/** @type {ReturnType<typeof read> | undefined} Begun at once, while the page is still fetching Python. */
let reading = read().catch(doWithout);

/**
 * @param {string} version Of the site.
 * @param {Promise<import("./python.js").Runtime>} runtime
 * @param {(python: PyodideAPI) => Promise<void>} addFiles Files are not part of the memory.
 * @param {string} setUp Python code, which must keep no reference to anything of JavaScript's.
 */
export async function startOrResume(version, runtime, addFiles, setUp) {
  const tooLate = runtime.then(() => new Promise((end) => setTimeout(end, PATIENCE_MILLISECONDS)));
  const kept = await Promise.race([reading, tooLate.then(doWithout)]);
  reading = undefined;
  const resumed =
    kept?.version === version &&
    (await startPython(runtime, { _loadSnapshot: kept.memory }).catch(doWithout));
  const python = resumed || (await startPython(runtime, { ...LEAN, _makeSnapshot: true }));
  await addFiles(python);
  if (resumed) return python;

  python.runPython(setUp);
  const memory = /** @type {Uint8Array<ArrayBuffer>} */ (python.makeMemorySnapshot());
  const keep = async () => set(KEY, { version, memory: new Blob([memory]) }, store);
  setTimeout(() => keep().catch(doWithout), STORE_AFTER_MILLISECONDS);
  return python;
}
