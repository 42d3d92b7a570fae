// Fetches assets from the site, piece by piece, and keeps the pieces of a download that breaks off.

/** Browsers open six connections to a host. The others are for what a click wants meanwhile. */
const CONNECTIONS = 4;

/** @typedef {{ name: string, url: string, size: number }} Piece */

/** @type {Map<string, Blob>} By address, until their whole download is there. */
const arrived = new Map();

/** Addresses whose failure may be in the browser's cache, so that the next try goes past it. */
const failedBefore = new Set();

/** How long a download may be silent. It doubles after a stall: some proxies hold a file back. */
let patienceMilliseconds = 20_000;

/** An asset did not arrive whole. The message names the file and the cause. */
export class AssetError extends Error {
  /**
   * @param {string} name
   * @param {unknown} cause
   * @param {"stalled" | "web page" | "other"} fault A web page is what a network's login sends.
   */
  constructor(name, cause, fault = "other") {
    super(`${name}: ${cause instanceof Error ? cause.message : cause}`);
    this.fault = fault;
  }
}

/** @param {Piece[]} pieces They came in full, and yet were damaged. */
export function distrust(pieces) {
  for (const { url } of pieces) failedBefore.add(url);
}

/**
 * @param {Piece[]} pieces
 * @param {(url: string, content: Blob) => void} onPiece
 * @param {(fraction: number) => void} [onProgress]
 * @param {AbortSignal} [signal]
 */
export async function download(pieces, onPiece, onProgress, signal) {
  const total = pieces.reduce((sum, { size }) => sum + size, 0);
  const waiting = [...pieces];
  const done = new Set();
  const stop = new AbortController();
  const cancel = () => stop.abort(signal?.reason);
  let received = 0;
  let watchdog = 0;

  function giveUp() {
    patienceMilliseconds *= 2;
    const late = pieces.find(({ url }) => !done.has(url)) ?? pieces[0];
    stop.abort(new AssetError(late.name, "timed out", "stalled"));
  }
  /** @param {number} bytes */
  function count(bytes) {
    if (stop.signal.aborted) return;
    clearTimeout(watchdog);
    watchdog = window.setTimeout(giveUp, patienceMilliseconds);
    received += bytes;
    if (bytes) onProgress?.(Math.min(1, received / total));
  }
  async function useConnection() {
    for (let piece = waiting.shift(); piece; piece = waiting.shift()) {
      const kept = arrived.get(piece.url);
      if (kept) count(kept.size);
      const content = kept ?? (await fetchPiece(piece, count, stop.signal));
      arrived.set(piece.url, content);
      done.add(piece.url);
      onPiece(piece.url, content);
    }
  }

  signal?.addEventListener("abort", cancel);
  count(0);
  try {
    await Promise.all(Array.from({ length: CONNECTIONS }, useConnection));
    for (const { url } of pieces) arrived.delete(url);
  } catch (error) {
    stop.abort();
    throw error;
  } finally {
    signal?.removeEventListener("abort", cancel);
    clearTimeout(watchdog);
  }
}

/**
 * @param {Piece} piece
 * @param {(bytes: number) => void} count
 * @param {AbortSignal} signal
 */
async function fetchPiece({ name, url, size }, count, signal) {
  let isWebPage = false;
  try {
    const cache = failedBefore.delete(url) ? "reload" : "default";
    const response = await fetch(url, { signal, cache });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    isWebPage = Boolean(response.headers.get("Content-Type")?.startsWith("text/html"));
    const reader = response.body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      count(read.value.byteLength);
    }
    const content = new Blob(chunks);
    if (content.size !== size) throw new Error(`${content.size} of ${size} bytes`);
    return content;
  } catch (cause) {
    // Also when another piece failed first: a login page answers them all.
    failedBefore.add(url);
    signal.throwIfAborted();
    throw new AssetError(name, cause, isWebPage ? "web page" : "other");
  }
}
