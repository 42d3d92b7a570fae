// The one way to the large files: the page's scripts, Python and the C++ compiler. The build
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

/** How long a download may be silent. It doubles after a stall: some proxies hold a file back. */
let patienceMilliseconds = 20_000;

/** An asset did not arrive whole. The message names the file and the cause. */
export class AssetError extends Error {
  /**
   * @param {string} message
   * @param {"stalled" | "web page" | "other"} fault A web page is what a network's login sends.
   */
  constructor(message, fault) {
    super(message);
    this.fault = fault;
  }
}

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
export async function loadAssets(names, onProgress, signal) {
  signal?.throwIfAborted();
  const total = downloadSize(names);
  const missing = new Set(names);
  const download = new AbortController();
  const cancel = () => download.abort(signal?.reason);
  let received = 0;
  let watchdog = 0;

  function giveUp() {
    patienceMilliseconds *= 2;
    download.abort(new AssetError(`${[...missing][0]}: timed out`, "stalled"));
  }
  /** @param {number} bytes */
  function count(bytes) {
    if (download.signal.aborted) return;
    clearTimeout(watchdog);
    if (manifest.assets[names[0]].url) watchdog = window.setTimeout(giveUp, patienceMilliseconds);
    received += bytes;
    if (bytes) onProgress?.(Math.min(1, received / total));
  }
  /** @param {string} name */
  async function loadOne(name) {
    const bytes = await load(name, count, download.signal);
    missing.delete(name);
    return bytes;
  }

  signal?.addEventListener("abort", cancel);
  count(0);
  try {
    return await Promise.all(names.map(loadOne));
  } catch (error) {
    if (!signal?.aborted) for (const name of missing) failedBefore.add(name);
    throw error;
  } finally {
    signal?.removeEventListener("abort", cancel);
    clearTimeout(watchdog);
    if (missing.size) download.abort();
  }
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
 * @param {AbortSignal} signal
 */
async function load(name, count, signal) {
  const { url, script } = manifest.assets[name];
  let isWebPage = false;
  try {
    const address =
      url ?? `data:;base64,${script ? await readScript(script) : embedded(`asset:${name}`)}`;
    const cache = failedBefore.delete(name) ? "reload" : "default";
    const response = await fetch(address, { signal, cache });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    isWebPage = Boolean(response.headers.get("Content-Type")?.startsWith("text/html"));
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
    signal.throwIfAborted();
    const message = `${name}: ${cause instanceof Error ? cause.message : cause}`;
    throw new AssetError(message, isWebPage ? "web page" : "other");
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
