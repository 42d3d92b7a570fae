/** Collects what a program prints, up to a limit. */
export class Output {
  text = "";
  /** A judge sees a byte-order mark too. */
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #room;

  /** @param {number} limit In bytes. */
  constructor(limit) {
    this.#room = limit;
  }

  get overflowed() {
    return this.#room < 0;
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    const kept = bytes.subarray(0, Math.max(0, this.#room));
    this.text += this.#decoder.decode(kept, { stream: true });
    this.#room -= bytes.length;
  }
}

/**
 * Chromium and Safari throw a RangeError for a full call stack, and Firefox an InternalError.
 * @param {unknown} error
 */
export const isStackOverflow = (error) => /call stack|too much recursion/i.test(String(error));
