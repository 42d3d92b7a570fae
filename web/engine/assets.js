// The one way to the large files: the page's scripts, Python and the C++ compiler. The build
// compresses them, and lists in the page where each one is.
import { AssetError, distrust, download } from "./download.js";

export { AssetError };

/**
 * @typedef {object} AssetEntry
 * @property {number} size Compressed, in bytes.
 * @property {number | null} zstdSize Unpacked, if it is packed with Zstandard and not gzip.
 * @property {string} [stem] On the site, what the addresses of its pieces start with.
 * @property {string} [script] Beside a page on disk. With neither, it is inside the page.
 */

/** @typedef {(fraction: number) => void} OnProgress */

/**
 * @type {{ version: string, offlineCopy: string | null, pieceBytes: number,
 *   assets: Record<string, AssetEntry> }}
 */
export const manifest = JSON.parse(embedded("manifest"));

const DECODER = "engine/zstd-worker.js";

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
  const needsDecoder = names.some((name) => manifest.assets[name].zstdSize);
  const pieces = [...(needsDecoder ? [DECODER] : []), ...names].flatMap(piecesOf);
  /** @type {Map<string, Blob>} */
  const downloaded = new Map();
  /** @type {Record<string, Promise<ArrayBuffer>>} */
  const unpacking = {};
  /** @param {string} name */
  const unpackOnce = (name) => (unpacking[name] ??= unpack(name));
  /** @type {Promise<Decoder> | undefined} */
  let decoder;
  const startDecoder = () => (decoder ??= unpack(DECODER).then((script) => new Decoder(script)));

  /** @type {(url: string, content: Blob) => void} Each asset is unpacked while the next ones come. */
  function onPiece(url, content) {
    downloaded.set(url, content);
    const isHere = (/** @type {string} */ name) =>
      piecesOf(name).every((it) => downloaded.has(it.url));
    if (needsDecoder && !isHere(DECODER)) return;
    if (needsDecoder) startDecoder().catch(() => {});
    for (const name of names.filter(isHere)) unpackOnce(name).catch(() => {});
  }

  /**
   * @param {string} name
   * @returns {Promise<ArrayBuffer>}
   */
  async function unpack(name) {
    const { stem, zstdSize } = manifest.assets[name];
    const zstd = zstdSize && (await startDecoder());
    try {
      const packed = stem
        ? new Blob(piecesOf(name).flatMap(({ url }) => downloaded.get(url) ?? []))
        : await readFromDisk(name);
      return await (zstd ? zstd.unpack(await packed.arrayBuffer(), zstdSize) : unpackGzip(packed));
    } catch (cause) {
      distrust(piecesOf(name));
      throw new AssetError(name, cause);
    }
  }
  try {
    await download(pieces, onPiece, onProgress, signal);
    const contents = await Promise.all(names.map(unpackOnce));
    signal?.throwIfAborted();
    return contents;
  } finally {
    decoder?.then((started) => started.stop()).catch(() => {});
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

/** @param {string} name */
function piecesOf(name) {
  const { stem, size } = manifest.assets[name];
  const { pieceBytes } = manifest;
  return Array.from({ length: stem ? Math.ceil(size / pieceBytes) : 0 }, (_, number) => ({
    name,
    url: `${stem}-${number}.data`,
    size: Math.min(pieceBytes, size - number * pieceBytes),
  }));
}

/** @param {Blob} packed */
function unpackGzip(packed) {
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** The worker that unpacks Zstandard. */
class Decoder {
  /** @param {ArrayBuffer} script */
  constructor(script) {
    this.address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.worker = new Worker(this.address, { name: "zstd" });
    this.failed = new Promise((resolve) => {
      this.worker.onerror = (event) => resolve(event.message ?? "Worker");
    });
  }

  /**
   * @param {ArrayBuffer} packed Not a blob, which Safari's workers cannot read in a page on disk.
   * @param {number} size
   * @returns {Promise<ArrayBuffer>}
   */
  unpack(packed, size) {
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) => (typeof data === "string" ? reject(data) : resolve(data));
      this.failed.then(reject);
      this.worker.postMessage({ packed, size }, [port2, packed]);
    }).finally(() => port1.close());
  }

  stop() {
    this.worker.terminate();
    URL.revokeObjectURL(this.address);
  }
}

/** @param {string} name */
async function readFromDisk(name) {
  const { script } = manifest.assets[name];
  const base64 = script ? await readScript(script) : embedded(`asset:${name}`);
  return (await fetch(`data:;base64,${base64}`)).blob();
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
