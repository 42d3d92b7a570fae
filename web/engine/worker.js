// The engines' thread: Python, and one function to call it by.
import { expose, transfer } from "comlink";
import { startOrResume } from "./snapshot.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { PyCallable } from "pyodide/ffi" */
/** @import { Runtime } from "./python.js" */

/**
 * @typedef {{ json: string, arrays: ArrayBufferView[] } | "dead" | "part unavailable"} Reply
 * @typedef {(part: string) => Promise<ArrayBuffer | null>} FetchPart
 */

const FOLDER = "/package";
const SET_UP = `
import sys
sys.path.append("${FOLDER}/frostboard.zip")
from frostboard.app import parts
sys.meta_path.append(parts.PartFinder("${FOLDER}"))
parts.import_the_usual()
def call(method, arguments, file):
    return parts.call(method, arguments, *(each.to_bytes() for each in file))`;

/** @type {PyodideAPI} */
let python;
/** @type {PyCallable} */
let bridge;
/** @type {FetchPart} */
let fetchPart;
/** @type {Map<string, Promise<unknown>>} By module of the bridge. */
const lastCalls = new Map();

const engine = {
  /**
   * @param {string} version
   * @param {() => Promise<Runtime & { frostboard: ArrayBuffer }>} askForRuntime
   * @param {FetchPart} askPage
   */
  async start(version, askForRuntime, askPage) {
    const runtime = askForRuntime();
    /** @param {PyodideAPI} started */
    const addFiles = async ({ FS }) => {
      FS.mkdir(FOLDER);
      FS.writeFile(`${FOLDER}/frostboard.zip`, new Uint8Array((await runtime).frostboard));
    };
    python = await startOrResume(version, runtime, addFiles, SET_UP);
    bridge = python.globals.get("call");
    fetchPart = askPage;
  },

  /**
   * While a call waits for a part of the package, only those to the same module wait behind it.
   * @param {string} method
   * @param {string} argumentsJson
   * @param {Uint8Array[]} file The first argument, if it is bytes.
   */
  call(method, argumentsJson, file) {
    const [module] = method.split(".");
    const reply = Promise.resolve(lastCalls.get(module)).then(() =>
      answer(method, argumentsJson, file),
    );
    const forget = () => {};
    lastCalls.set(module, reply.then(forget, forget));
    return reply;
  },
};

/**
 * @param {string} method
 * @param {string} argumentsJson
 * @param {Uint8Array[]} file
 * @returns {Promise<Reply>}
 */
async function answer(method, argumentsJson, file) {
  try {
    let reply = bridge(method, argumentsJson, file);
    while (typeof reply === "string") {
      const part = await fetchPart(reply);
      if (!part) return "part unavailable";
      python.FS.writeFile(`${FOLDER}/${reply}.zip`, new Uint8Array(part));
      reply = bridge(method, argumentsJson, file);
    }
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
}

/** @typedef {typeof engine} EngineWorker */

expose(engine);
