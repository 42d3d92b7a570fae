import { transfer } from "comlink";
import { downloadSize, hasAsset, loadAssets } from "../engine/assets.js";
import { Runner } from "./runner.js";
import { Sandbox, SandboxEnded } from "./sandbox.js";
import { withSourceLines } from "./source-lines.js";

/** @import { Preparation, PreparationOptions } from "./types.js" */
/** @typedef {typeof import("./compiler.js").compiler} Compiler */

/** Packed by py/builder/cpp.py. */
const COMPILER_FILES = [
  "llvm.core.wasm",
  "llvm.core2.wasm",
  "llvm.core3.wasm",
  "llvm.core4.wasm",
  "llvm-resources.tar",
];
const COMPILER_ASSETS = COMPILER_FILES.map((name) => `cpp/${name}`);

/** False in the single offline file. */
export const hasCompiler = COMPILER_ASSETS.every(hasAsset);
export const compilerBytes = hasCompiler ? downloadSize(COMPILER_ASSETS) : 0;

/** @type {{ sandbox: Sandbox<Compiler>, loaded: Promise<unknown> } | undefined} Kept, since the browser makes it faster with each use. */
let started;

/**
 * Compiles a solution, first fetching the compiler if need be.
 * @param {string} source
 * @param {PreparationOptions} options
 * @returns {Promise<Preparation>}
 */
export async function prepareCpp(source, options) {
  const { signal, hasFiles } = options;
  const [script] = await loadAssets(["sandbox/wasi-worker.js"], undefined, signal);
  const { binary, ...said } = await askCompiler(
    (api) => api.compile(source, { hasFiles }),
    options,
  );
  if (!binary) return { program: null, ...said };
  const runner = new Runner(script, (api) => api.load(binary, source), signal);
  const program = withSourceLines(runner, (offsets) =>
    askCompiler((api) => api.callsAt(binary, offsets), { signal, onDownload() {} }),
  );
  return { program, ...said };
}

/**
 * If the compiler has died, or was stopped for the sake of another source, a new one is asked once.
 * @template Result
 * @param {(api: import("comlink").Remote<Compiler>) => Promise<Result>} request
 * @param {PreparationOptions} options
 */
export async function askCompiler(request, options) {
  const { signal } = options;
  const ask = async () => {
    const { sandbox, loaded } = await startCompiler(options);
    const stop = () => sandbox.stop();
    signal.addEventListener("abort", stop);
    try {
      await loaded;
      return await sandbox.call(request);
    } catch (error) {
      stop();
      throw error;
    } finally {
      signal.removeEventListener("abort", stop);
    }
  };
  return ask().catch((error) => {
    if (signal.aborted || !(error instanceof SandboxEnded)) throw error;
    return ask();
  });
}

/** @param {PreparationOptions} options */
async function startCompiler({ signal, onDownload }) {
  if (!started || started.sandbox.hasEnded) {
    const [script] = await loadAssets(["sandbox/compiler-worker.js"], undefined, signal);
    const files = await loadAssets(COMPILER_ASSETS, onDownload, signal);
    signal.throwIfAborted();
    // Another source may have started one during the download.
    if (!started || started.sandbox.hasEnded) {
      const sandbox = /** @type {Sandbox<Compiler>} */ (new Sandbox(script));
      const named = Object.fromEntries(COMPILER_FILES.map((name, at) => [name, files[at]]));
      started = { sandbox, loaded: sandbox.call((api) => api.load(transfer(named, files))) };
    }
  }
  onDownload(1);
  return started;
}
