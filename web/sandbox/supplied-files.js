// The compiler's package takes hold of `fetch` as it is imported, so this has to run before it.

/** @type {Map<string, ArrayBuffer>} By file name. Each is handed out once, to free its memory. */
export const suppliedFiles = new Map();

globalThis.fetch = async (url) => {
  const name = String(url).split("/").at(-1) ?? "";
  const content = suppliedFiles.get(name);
  suppliedFiles.delete(name);
  return new Response(content, { headers: { "Content-Type": "application/wasm" } });
};
