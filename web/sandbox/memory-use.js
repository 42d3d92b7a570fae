const PAGE_BYTES = 4096;

/** The memory of one C++ run, as a judge counts it: a global array costs only where it is used. */
export class MemoryUse {
  #memory;
  #limit;
  #globalsStart;
  #heapStart;
  /** @type {Map<number, number>} The sizes that `memset` wrote, by where they start. */
  #filled = new Map();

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

  get buffer() {
    return this.#memory.buffer;
  }

  /**
   * @param {number} start
   * @param {number} size
   */
  noteFilled(start, size) {
    if (start >= this.#globalsStart && start < this.#heapStart) {
      this.#filled.set(start, Math.max(size, this.#filled.get(start) ?? 0));
    }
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
    const isFilled = new Uint8Array(Math.ceil(this.#heapStart / PAGE_BYTES));
    for (const [start, size] of this.#filled) {
      isFilled.fill(1, start / PAGE_BYTES, (start + size) / PAGE_BYTES);
    }
    let used = 0;
    for (let page = this.#globalsStart; page < this.#heapStart; page += PAGE_BYTES) {
      const end = Math.min(words.length, (page + PAGE_BYTES) >> 2);
      let at = page >> 2;
      if (!isFilled[page / PAGE_BYTES]) while (at < end && words[at] === 0) at++;
      if (at < end) used += PAGE_BYTES;
    }
    return used;
  }
}
