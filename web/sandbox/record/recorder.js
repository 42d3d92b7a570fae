// Collects what an instrumented C++ solution reports, in the form that
// py/frostboard/tracing/record/moments.py describes.

import { Writer } from "./bytes.js";

/** @import { Hooks } from "./instrument.js" */

const PAGE_BYTES = 4096;
const MOST_WRITES_PER_MOMENT = 4;
const MOST_BYTES = 48 << 20;
const BASE64_CHUNK = 3 * 8192;

export class Recorder {
  /** @type {number[]} */ #lines = [];
  /** @type {number[]} */ #frames = [];
  /** @type {number[][]} Routine, moment of the call, and addresses: its frame, then arguments. */
  #calls = [];
  /** @type {[number, number, string][]} */ #prints = [];
  /** @type {number[]} Moment, address and size of each write in turn. */ #writes = [];
  #bytes = new Writer();
  /** @type {Map<number, number>} Sizes by address, of what this moment has written. */
  #dirty = new Map();
  /** @type {{ frame: number, line: number }[]} */ #stack = [];
  /** @type {Record<number, string>} */ #pages = {};
  #decoders = [new TextDecoder(), new TextDecoder()];
  #full = false;
  #symbols;
  #mostMoments;
  /** @type {WebAssembly.Memory | undefined} */ memory;

  /**
   * @param {ReturnType<typeof import("./symbols.js").readSymbols>} symbols
   * @param {number} mostMoments
   */
  constructor(symbols, mostMoments) {
    this.#symbols = symbols;
    this.#mostMoments = mostMoments;
  }

  /** @type {Hooks} */
  hooks = {
    enter: (routine) => {
      const made = this.#stack.length ? this.#lines.length - 1 : -1;
      const frame = this.#calls.push([routine, made, 0]) - 1;
      this.#stack.push({ frame, line: 0 });
    },
    argument: (parameter, address) => {
      this.#calls[this.#calls.length - 1][3 + parameter] = address;
    },
    line: (line, address) => {
      const top = this.#stack.at(-1);
      if (!top || top.line === line) return;
      top.line = line;
      this.#calls[top.frame][2] = address;
      this.#begin(top);
    },
    leave: () => {
      this.#stack.pop();
      const caller = this.#stack.at(-1);
      if (caller?.line) this.#begin(caller);
    },
    store: (address, size) => {
      if (!this.#lines.length || !size) return;
      if (size > (this.#dirty.get(address) ?? 0)) this.#dirty.set(address, size);
    },
  };

  /**
   * @param {1 | 2} stream
   * @param {Uint8Array} bytes
   */
  print(stream, bytes) {
    const text = this.#decoders[stream - 1].decode(bytes, { stream: true });
    const moment = this.#lines.length - 1;
    const last = this.#prints.at(-1);
    if (last?.[0] === moment && last[1] === stream) last[2] += text;
    else this.#prints.push([moment, stream, text]);
  }

  finish() {
    if (!this.#full && this.#lines.length) this.#flush(0);
    return JSON.stringify({
      lines: this.#lines,
      frames: this.#frames,
      calls: this.#calls,
      prints: this.#prints,
      complete: !this.#full,
      ...this.#symbols,
      routines: this.#symbols.routines.map(({ name, locals }) => ({ name, locals })),
      pages: this.#pages,
      writes: this.#writes,
      bytes: base64(this.#bytes.bytes),
    });
  }

  /** @param {{ frame: number, line: number }} place */
  #begin({ frame, line }) {
    if (this.#lines.length) this.#flush(this.#calls[frame][2]);
    else this.#photograph(this.#calls[frame][2]);
    this.#full =
      this.#lines.length >= this.#mostMoments ||
      this.#writes.length > 3 * MOST_WRITES_PER_MOMENT * this.#mostMoments ||
      this.#bytes.length > MOST_BYTES;
    if (this.#full) throw new Error("The record is full");
    this.#lines.push(line);
    this.#frames.push(frame);
  }

  /** @param {number} lowest What lies below this on the stack belongs to calls that are over. */
  #flush(lowest) {
    if (!this.#dirty.size) return;
    const memory = this.#view();
    for (const [address, size] of this.#dirty) {
      if (address < lowest) continue;
      this.#writes.push(this.#lines.length - 1, address, size);
      this.#bytes.add(memory.subarray(address, address + size));
    }
    this.#dirty.clear();
  }

  /** @param {number} lowest */
  #photograph(lowest) {
    const memory = this.#view();
    const words = new Int32Array(memory.buffer);
    for (let word = lowest >> 2; word < words.length; word++) {
      if (!words[word]) continue;
      const page = Math.floor((word * 4) / PAGE_BYTES);
      this.#pages[page] = base64(memory.subarray(page * PAGE_BYTES, (page + 1) * PAGE_BYTES));
      word = ((page + 1) * PAGE_BYTES) / 4 - 1;
    }
  }

  #view() {
    return new Uint8Array(/** @type {WebAssembly.Memory} */ (this.memory).buffer);
  }
}

/** @param {Uint8Array} bytes */
function base64(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += BASE64_CHUNK) {
    text += btoa(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + BASE64_CHUNK)));
  }
  return text;
}
