/**
 * A file's text. Python decodes it, so that the page and the command line take the same files.
 * @param {Pick<import("./client.js").Engine, "call">} engine
 * @param {Blob} file
 * @param {{ mayBeInput?: boolean }} [options] An input that is not clean text is refused.
 * @returns {Promise<string>}
 */
export async function readFile(engine, file, { mayBeInput = false } = {}) {
  /** @type {string} */
  const address = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
  return engine.call("files.read", address.split("base64,")[1] ?? "", mayBeInput);
}
