// The one way to the large files: Python, the workers' scripts and the C++ compiler. The build
// compresses them, and lists in the page where each one is.

/**
 * @typedef {object} AssetEntry
 * @property {number} size Compressed, in bytes.
 * @property {string} [url] On the site.
 * @property {string} [script] Beside a page on disk. With neither, it is inside the page.
 */

/** @typedef {(fraction: number) => void} OnProgress */

/** @type {{ offlineCopy: string | null, assets: Record<string, AssetEntry> }} */
export const manifest = JSON.parse(embedded("manifest"));

/** A failure may be in the browser's cache, so the next try goes past it. */
const failedBefore = new Set();

/** An asset did not arrive whole. The message names the file and the cause. */
export class AssetError extends Error {}

/** @param {string} name */
export const hasAsset = (name) => name in manifest.assets;

/**
 * The bytes that loading these assets downloads.
 * @param {string[]} names
 */
export const downloadSize = (names) =>
  names.reduce((total, name) => total + manifest.assets[name].size, 0);

/**
 * The unpacked bytes of each asset, which the caller may keep or transfer. Rejects with AssetError.
 * @param {string[]} names
 * @param {OnProgress} [onProgress]
 * @param {AbortSignal} [signal]
 */
export function loadAssets(names, onProgress, signal) {
  const total = downloadSize(names);
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    onProgress?.(Math.min(1, received / total));
  };
  return Promise.all(names.map((name) => load(name, count, signal)));
}

/**
 * What `startPython` needs for a program that may import anything in the standard library.
 * @param {OnProgress} [onProgress]
 * @param {AbortSignal} [signal]
 */
export async function loadWholePython(onProgress, signal) {
  const names = ["pyodide.wasm", "stdlib.zip", "stdlib-rest"];
  const [wasm, ...library] = await loadAssets(names, onProgress, signal);
  return { wasm, stdlib: await new Blob(library).arrayBuffer() };
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} count
 * @param {AbortSignal} [signal]
 */
async function load(name, count, signal) {
  const { url, script } = manifest.assets[name];
  try {
    const address =
      url ?? `data:;base64,${script ? await readScript(script) : embedded(`asset:${name}`)}`;
    const cache = failedBefore.delete(name) ? "reload" : "default";
    const response = await fetch(address, { signal, cache });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, output) {
        count(chunk.byteLength);
        output.enqueue(chunk);
      },
    });
    const unpacked = response.body
      .pipeThrough(counter)
      .pipeThrough(new DecompressionStream("gzip"));
    return await new Response(unpacked).arrayBuffer();
  } catch (cause) {
    signal?.throwIfAborted();
    failedBefore.add(name);
    throw new AssetError(`${name}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

/** @param {string} id */
function embedded(id) {
  return document.getElementById(id)?.textContent ?? "";
}

/**
 * A page on disk cannot fetch its neighbours, but it can run them. Ours set their element's text.
 * @param {string} src
 * @returns {Promise<string>}
 */
function readScript(src) {
  const element = Object.assign(document.createElement("script"), { src });
  return new Promise((resolve, reject) => {
    element.onload = () => resolve(element.text);
    element.onerror = () => reject(new Error(src));
    document.head.append(element);
  }).finally(() => element.remove());
}
