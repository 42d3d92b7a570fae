// Python decodes a file, so that the page and the command line take the same ones.

/** @typedef {Pick<import("./client.js").Engine, "call">} Engine */

/** @type {(engine: Engine, file: Blob) => Promise<string>} Source code, or an output. */
export const readFile = async (engine, file) => engine.call("files.read", await base64Of(file));

/**
 * The text of a file of any kind, and what it is. An input that is not clean text is refused.
 * @param {Engine} engine
 * @param {Blob} file
 * @param {string} openProblem
 */
export const readAnyFile = async (engine, file, openProblem) =>
  engine.call("files.read_any", await base64Of(file), openProblem);

/** @type {(file: Blob) => Promise<string>} */
const base64Of = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
