import { transfer } from "comlink";
import { downloadSize, hasAsset, loadAssets } from "../engine/assets.js";
import { Runner } from "./runner.js";
import { Sandbox } from "./sandbox.js";
import { withSourceLines } from "./source-lines.js";

/** @import { Compiler } from "./compiler-worker.js" */
/** @import { Preparation, PreparationOptions } from "./types.js" */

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

/** @type {Sandbox<Compiler> | null} Kept, since the browser makes it faster with each use. */
let started = null;

/**
 * Compiles a solution, first fetching the compiler if need be.
 * @param {string} source
 * @param {PreparationOptions} options
 * @returns {Promise<Preparation>}
 */
export async function prepareCpp(source, { signal, onDownload }) {
  const scripts = ["sandbox/compiler-worker.js", "sandbox/wasi-worker.js"];
  const [compilerScript, runnerScript] = await loadAssets(scripts, undefined, signal);
  const files = started ? [] : await loadAssets(COMPILER_ASSETS, onDownload, signal);
  signal.throwIfAborted();
  onDownload(1);

  started ??= new Sandbox(compilerScript);
  const compiler = started;
  const discard = () => {
    compiler.stop();
    if (started === compiler) started = null;
  };
  signal.addEventListener("abort", discard);
  try {
    if (files.length) {
      const named = Object.fromEntries(COMPILER_FILES.map((name, at) => [name, files[at]]));
      await compiler.call((api) => api.load(transfer(named, files)));
    }
    const { binary, log } = await compiler.call((api) => api.compile(source));
    if (!binary) return { program: null, log };
    const runner = new Runner(runnerScript, (api) => api.load(binary), signal);
    const program = withSourceLines(runner, (offsets) =>
      compiler.call((api) => api.callsAt(binary, offsets)),
    );
    return { program, log };
  } catch (error) {
    discard();
    throw error;
  } finally {
    signal.removeEventListener("abort", discard);
  }
}
