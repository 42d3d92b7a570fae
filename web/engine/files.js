// Python decodes a file, so that the page and the command line take the same ones.

/** @typedef {Pick<import("./client.js").Engine, "call">} Engine */

/** @type {(file: Blob) => Promise<Uint8Array>} */
const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());

/** @type {(engine: Engine, file: Blob) => Promise<string>} */
export const readSource = async (engine, file) =>
  engine.call("files.source_text", await bytesOf(file));

/** @type {(engine: Engine, file: Blob) => Promise<string>} */
export const readOutput = async (engine, file) =>
  engine.call("files.output_text", await bytesOf(file));

/**
 * The text of a file of any kind, and what it is. An input that is not clean text is refused.
 * @param {Engine} engine
 * @param {Blob} file
 * @param {string} openProblem
 */
export const readAnyFile = async (engine, file, openProblem) =>
  engine.call("files.read_any", await bytesOf(file), openProblem);
