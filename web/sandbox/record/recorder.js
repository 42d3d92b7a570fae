// Collects what an instrumented C++ solution reports, in the form that
// py/frostboard/tracing/record/moments.py describes.

import { Writes } from "./writes.js";

/** @import { Hooks } from "./instrument.js" */

const MOST_WRITES_PER_MOMENT = 4;
const SKIPPED_LINES_PER_MOMENT = 64;

export class Recorder {
  /** @type {number[]} */ #lines = [];
  /** @type {number[]} */ #frames = [];
  /** @type {number[][]} Routine, moment of the call, and addresses: its frame, then arguments. */
  #calls = [];
  /** @type {[number, number, string][]} */ #prints = [];
  /** @type {{ frame: number, line: number, isRepeating?: boolean }[]} */ #stack = [];
  /** @type {number[]} In the set-up, by line. */ #visits = [];
  /** @type {number[]} Likewise by routine. */ #entries = [];
  /** How deep the run is inside a call that is not followed. */
  #skippedCalls = 0;
  #skippedLines = 0;
  #decoders = [new TextDecoder(), new TextDecoder()];
  /** @type {"lines" | "data" | null} */ #limit = null;
  #writes;
  #symbols;
  #plan;
  #isSettingUp;
  /** @type {WebAssembly.Memory | undefined} */ memory;

  /**
   * @param {ReturnType<typeof import("./symbols.js").readSymbols>} symbols
   * @param {{ moments: number, rounds: number, firstLine: number }} plan A `RecordPlan`.
   */
  constructor(symbols, plan) {
    this.#symbols = symbols;
    this.#plan = plan;
    this.#isSettingUp = plan.rounds > 0;
    this.#writes = new Writes(MOST_WRITES_PER_MOMENT * plan.moments);
  }

  /** @type {Hooks} */
  hooks = {
    enter: (routine) => {
      if (this.#skippedCalls || this.#isRepeated(this.#entries, routine)) {
        this.#skippedCalls++;
        return;
      }
      this.#catchUp();
      const made = this.#stack.length ? this.#lines.length - 1 : -1;
      const frame = this.#calls.push([routine, made, 0]) - 1;
      this.#stack.push({ frame, line: 0 });
    },
    argument: (parameter, address) => {
      if (!this.#skippedCalls) this.#calls[this.#calls.length - 1][3 + parameter] = address;
    },
    line: (line, address) => {
      if (this.#skippedCalls) return this.#skip();
      const top = this.#stack[this.#stack.length - 1];
      if (!top || top.line === line) return;
      top.line = line;
      this.#calls[top.frame][2] = address;
      if (line === this.#plan.firstLine) this.#isSettingUp = false;
      const wasRepeating = top.isRepeating;
      top.isRepeating = this.#isRepeated(this.#visits, line);
      if (wasRepeating && top.isRepeating) this.#skip();
      else this.#begin(top);
    },
    leave: () => {
      if (this.#skippedCalls) {
        this.#skippedCalls--;
        return;
      }
      this.#stack.pop();
      const caller = this.#stack.at(-1);
      if (caller?.line) this.#begin(caller);
    },
    store: (address, size) => {
      if (this.#lines.length) this.#writes.note(address, size);
    },
  };

  /**
   * @param {1 | 2} stream
   * @param {Uint8Array} bytes
   */
  print(stream, bytes) {
    this.#catchUp();
    const text = this.#decoders[stream - 1].decode(bytes, { stream: true });
    const moment = this.#lines.length - 1;
    const last = this.#prints.at(-1);
    if (last?.[0] === moment && last[1] === stream) last[2] += text;
    else this.#prints.push([moment, stream, text]);
  }

  finish() {
    if (!this.#limit) this.#catchUp();
    return JSON.stringify({
      lines: this.#lines,
      frames: this.#frames,
      calls: this.#calls,
      prints: this.#prints,
      limit: this.#limit,
      ...this.#symbols,
      routines: this.#symbols.routines.map(({ name, locals }) => ({ name, locals })),
      ...this.#writes.encoded(),
    });
  }

  /** @type {(counts: number[], key: number) => boolean} Counts one more round of the set-up. */
  #isRepeated(counts, key) {
    if (!this.#isSettingUp) return false;
    counts[key] = (counts[key] ?? 0) + 1;
    return counts[key] > this.#plan.rounds;
  }

  #skip() {
    if (++this.#skippedLines < SKIPPED_LINES_PER_MOMENT * this.#plan.moments) return;
    this.#limit = "lines";
    throw new Error("The record is full");
  }

  /** A line that was skipped gets its moment after all if it calls, prints or is the last. */
  #catchUp() {
    const top = this.#stack.at(-1);
    if (top?.isRepeating && top.line !== this.#lines.at(-1)) this.#add(top);
  }

  /** @param {{ frame: number, line: number }} place */
  #begin(place) {
    this.#add(place);
    if (this.#limit) throw new Error("The record is full");
  }

  /** @param {{ frame: number, line: number }} place */
  #add({ frame, line }) {
    const { buffer } = /** @type {WebAssembly.Memory} */ (this.memory);
    const lowest = this.#calls[frame][2];
    // All that is in memory before the first line counts as written at moment -1.
    if (!this.#lines.length) this.#writes.note(lowest, buffer.byteLength - lowest);
    this.#writes.log(this.#lines.length - 1, buffer, lowest);
    if (this.#writes.isFull) this.#limit = "data";
    if (this.#lines.length >= this.#plan.moments) this.#limit = "lines";
    if (this.#limit) return;
    this.#lines.push(line);
    this.#frames.push(frame);
  }
}
