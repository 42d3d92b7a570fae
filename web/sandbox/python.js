import { loadAssets, loadWholePython } from "../engine/assets.js";
import { Runner } from "./runner.js";

/** @import { Preparation, PreparationOptions } from "./types.js" */

/**
 * Starts a Python of its own for this solution.
 * @param {Promise<Uint8Array>} file As a judge gets it, since Python has rules for its encoding.
 * @param {PreparationOptions} options
 * @returns {Promise<Preparation>}
 */
export async function preparePython(file, { signal, onDownload }) {
  const [source, runtime, [script]] = await Promise.all([
    file,
    loadWholePython(onDownload, signal),
    loadAssets(["sandbox/python-worker.js"], undefined, signal),
  ]);
  onDownload(1);
  const runner = new Runner(script, (api) => api.load(runtime, source), signal);
  const log = String(await runner.ready);
  return { program: log ? null : runner, log };
}
