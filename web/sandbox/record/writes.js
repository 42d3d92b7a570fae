// What a C++ solution writes to memory, in the form that py/frostboard/tracing/record/pages.py
// describes. A few small writes are logged one by one. Of many or large ones, only the pages that
// they changed are logged, so clearing a large array costs next to nothing.

import { Writer } from "./bytes.js";

const PAGE_BYTES = 4096;
const MOST_SMALL_WRITES = 512; // in one moment
const MOST_BYTES = 48 << 20;
const BASE64_CHUNK = 3 * 8192;
const ZEROS = new Int32Array(PAGE_BYTES / 4);

export class Writes {
  /** @type {number[]} */ #writes = [];
  #bytes = new Writer();
  /** @type {Int32Array[]} */ #pages = [];
  /** @type {Map<number, number>} Sizes by address, of what this moment has written. */
  #dirty = new Map();
  /** @type {Set<number>} */ #dirtyPages = new Set();
  /** @type {Map<number, Int32Array | null>} As last logged; null after a small write to it. */
  #logged = new Map();
  /** How many more writes may be logged, or pages compared. */
  #room;

  /** @param {number} room */
  constructor(room) {
    this.#room = room;
  }

  get isFull() {
    return this.#room < 0 || this.#bytes.length + this.#pages.length * PAGE_BYTES > MOST_BYTES;
  }

  /** @type {(address: number, size: number) => void} */
  note(address, size) {
    if (size > PAGE_BYTES || this.#dirty.size >= MOST_SMALL_WRITES) this.#notePages(address, size);
    else if (size > (this.#dirty.get(address) ?? 0)) this.#dirty.set(address, size);
  }

  /**
   * @param {number} moment
   * @param {ArrayBuffer} memory
   * @param {number} lowest What lies below this on the stack belongs to calls that are over.
   */
  log(moment, memory, lowest) {
    for (const [address, size] of this.#dirty) {
      if (address < lowest) continue;
      if (this.#dirty.size >= MOST_SMALL_WRITES) this.#notePages(address, size);
      else this.#logBytes(moment, address, new Uint8Array(memory, address, size));
    }
    for (const page of this.#dirtyPages) {
      if ((page + 1) * PAGE_BYTES <= lowest || this.isFull) continue;
      this.#logPage(moment, page, new Int32Array(memory, page * PAGE_BYTES, ZEROS.length));
    }
    if (this.#dirty.size) this.#dirty.clear();
    if (this.#dirtyPages.size) this.#dirtyPages.clear();
  }

  encoded() {
    const pages = this.#pages.map((words) => base64(new Uint8Array(words.buffer)));
    return { writes: this.#writes, bytes: base64(this.#bytes.bytes), pages };
  }

  /** @type {(address: number, size: number) => void} */
  #notePages(address, size) {
    const last = pageOf(address + size - 1);
    for (let page = pageOf(address); page <= last; page++) this.#dirtyPages.add(page);
  }

  /** @type {(moment: number, address: number, bytes: Uint8Array) => void} */
  #logBytes(moment, address, bytes) {
    const fitting = Math.min(bytes.length, PAGE_BYTES - (address % PAGE_BYTES));
    this.#room--;
    this.#writes.push(moment, address, fitting);
    this.#bytes.add(bytes.subarray(0, fitting));
    this.#logged.set(pageOf(address), null);
    if (fitting < bytes.length) this.#logBytes(moment, address + fitting, bytes.subarray(fitting));
  }

  /** @type {(moment: number, page: number, words: Int32Array) => void} */
  #logPage(moment, page, words) {
    this.#room--;
    if (isSame(words, this.#logged.has(page) ? this.#logged.get(page) : ZEROS)) return;
    if (!isSame(words, this.#pages.at(-1))) this.#pages.push(words.slice());
    this.#logged.set(page, this.#pages[this.#pages.length - 1]);
    this.#writes.push(moment, page * PAGE_BYTES, -this.#pages.length);
  }
}

/** @param {number} address */
const pageOf = (address) => Math.floor(address / PAGE_BYTES);

/** @type {(words: Int32Array, others: Int32Array | null | undefined) => boolean} */
function isSame(words, others) {
  if (!others) return false;
  for (let at = 0; at < words.length; at++) if (words[at] !== others[at]) return false;
  return true;
}

/** @param {Uint8Array} bytes */
function base64(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += BASE64_CHUNK) {
    text += btoa(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + BASE64_CHUNK)));
  }
  return text;
}
