const PAGE_BYTES = 4096;

/** The memory of one C++ run, as a judge counts it: a global array costs only where it is used. */
export class MemoryUse {
  #memory;
  #limit;
  #globalsStart;
  #heapStart;

  /**
   * @param {WebAssembly.Instance} instance
   * @param {number} limit In bytes.
   */
  constructor({ exports }, limit) {
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#limit = limit;
    this.#globalsStart = Number(exports.__global_base);
    this.#heapStart = Number(exports.__heap_base);
  }

  get #heap() {
    return this.#memory.buffer.byteLength - this.#heapStart;
  }

  /** Quick enough to ask during a run, since it leaves the globals out. */
  isPastLimit() {
    return this.#heap > this.#limit;
  }

  /** Reading every page is slow, so the globals count in full while they fit. */
  peak() {
    const declared = this.#heap + this.#heapStart - this.#globalsStart;
    return declared <= this.#limit ? declared : this.#heap + this.#usedGlobals();
  }

  #usedGlobals() {
    const words = new Int32Array(this.#memory.buffer, 0, this.#heapStart >> 2);
    let used = 0;
    for (let page = this.#globalsStart; page < this.#heapStart; page += PAGE_BYTES) {
      const end = Math.min(words.length, (page + PAGE_BYTES) >> 2);
      let at = page >> 2;
      while (at < end && words[at] === 0) at++;
      if (at < end) used += PAGE_BYTES;
    }
    return used;
  }
}
