// What the checks compiled into a C++ solution report. checking/remarks/warnings.py has the words.

/** @import { TracedWarning } from "./types.js" */

/** Taking the stack is slow, and a container may be misused in every round of a loop. */
const MOST_STACKS = 50;
const LONGEST_TEXT = 200;

/** Ends a run whose course at a judge cannot be known. Its last warning says why. */
export class NotJudged extends Error {}

/**
 * The calls under way, innermost first, as offsets into the compiled program.
 * @param {Error} error
 */
export const stackOf = ({ stack = "" } = new Error()) =>
  [...stack.matchAll(/wasm-function\[\d+\]:(0x[0-9a-f]+)/g)].map((match) => Number(match[1]));

/**
 * The program's imports. A `site` is Clang's record of a check: file, line, column, then types.
 * @param {() => ArrayBuffer} memory
 * @param {TracedWarning[]} warnings Is added to.
 * @param {boolean} [isStrict]
 */
export function reportingTo(memory, warnings, isStrict) {
  let stacks = 0;
  const view = () => new DataView(memory());
  /** @param {number} address */
  const word = (address) => view().getUint32(address, true);
  /** @param {number} address */
  const text = (address) =>
    new TextDecoder().decode(new Uint8Array(memory(), address, LONGEST_TEXT)).split("\0")[0];
  /** @type {(site: number, index: number) => number} */
  const typeAt = (site, index) => word(site + 12 + 4 * index);
  /** @param {number} type */
  const nameOf = (type) => /'(.*?)'/.exec(text(type + 4))?.[1];

  /** @type {(type: number, value: number) => bigint} More than 32 bits come by address. */
  const integer = (type, value) => {
    const info = view().getUint16(type + 2, true);
    const bits = 1 << (info >> 1);
    let whole = bits > 32 ? 0n : BigInt(value);
    for (let at = 0; bits > 32 && at < bits; at += 32) {
      whole |= BigInt(word(value + at / 8)) << BigInt(at);
    }
    return info & 1 ? BigInt.asIntN(bits, whole) : BigInt.asUintN(bits, whole);
  };

  /** @type {(site: number, kind: string, detail: string) => void} */
  const report = (site, kind, detail) => warnings.push({ kind, line: word(site + 4), detail });
  /** @type {(kind: string, detail: string) => void} */
  const reportInLibrary = (kind, detail) => {
    if (stacks++ < MOST_STACKS) warnings.push({ kind, line: null, detail, stack: stackOf() });
  };

  /** @type {(kind: string, line?: number) => void} */
  const warnOnce = (kind, line = 0) => {
    if (warnings.some((each) => each.kind === kind)) return;
    warnings.push({ kind, line: line || null, detail: "", stack: stackOf() });
  };

  return {
    /** @type {(kind: number, line: number) => void} */
    warn: (kind, line) => warnOnce(text(kind), line),
    /** @param {number} kind */
    giveUp(kind) {
      warnOnce(text(kind));
      throw new NotJudged();
    },
    ranOffEnd() {
      warnOnce("no-return");
      if (isStrict) throw new Error("no return");
    },
    /** @type {(site: number, index: number) => void} */
    outOfBounds(site, index) {
      const size = /\[(\d+)\]/.exec(text(typeAt(site, 0) + 4))?.[1] ?? "";
      report(site, "index", `${integer(typeAt(site, 1), index)} ${size}`);
    },
    /** @param {number} site */
    nullPointer: (site) => report(site, "null", ""),
    /** @type {(site: number, code: number, left: number, right: number) => void} */
    overflow(site, code, left, right) {
      const [sign, type] = [String.fromCharCode(code), typeAt(site, 0)];
      if (sign === "<") return report(site, "shift", `${integer(typeAt(site, 1), right)}`);
      const [first, second] = [integer(type, left), integer(type, right)];
      const sum = sign === "n" ? `-(${first})` : `${first} ${sign} ${second}`;
      report(site, "overflow", `${nameOf(type)}: ${sum}`);
    },
    /** @type {(index: number, size: number) => void} */
    badIndex: (index, size) => reportInLibrary("index", `${index} ${size}`),
    /** @param {number} address */
    badAccess(address) {
      const message = text(address);
      reportInLibrary(message.includes("empty") ? "empty" : "access", "");
      // What follows would be a loop over all of memory.
      if (message.includes("pop_")) throw new Error(message);
    },
  };
}
