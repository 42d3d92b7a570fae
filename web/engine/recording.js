// Answers for Python while it is on its way: each problem's opening example, as the build ran it.
import { hasAsset, loadAssets } from "./assets.js";
import { revive } from "./replies.js";

/** @import { Calls } from "../base/generated/bridge.js" */
/** @import { Frame, Position, Summary } from "../base/types.js" */

/**
 * See py/builder/recording.py.
 * @typedef {object} Recorded
 * @property {Record<string, unknown>} calls
 * @property {string} text
 * @property {Summary} summary
 * @property {Frame[]} frames
 * @property {[offset: number, position: Position | null][]} atCursor
 * @property {Record<string, Position[]>} atOutput
 */

/** By the type codes of Python's arrays. */
const ARRAYS = {
  b: Int8Array,
  B: Uint8Array,
  h: Int16Array,
  H: Uint16Array,
  i: Int32Array,
  I: Uint32Array,
};

/** @param {ArrayBuffer} bytes */
function read(bytes) {
  /** @type {{ json: string, arrays: [keyof typeof ARRAYS, number[]][] }} */
  const { json, arrays } = JSON.parse(new TextDecoder().decode(bytes));
  return revive({ json, arrays: arrays.map(([code, items]) => new ARRAYS[code](items)) });
}

/**
 * An answer that the first picture does not need is an asset of its own, if it is recorded at all.
 * @param {keyof Calls} method
 * @param {unknown[]} args
 */
export function answerRecordedApart(method, [problem, ...others]) {
  const name = typeof problem === "string" && !others.length && `${method}-${problem}`;
  return name && hasAsset(name) ? loadAssets([name]).then(([bytes]) => read(bytes)) : undefined;
}

export class Recording {
  /** @type {[problem: string, text: string] | null} The recorded run that the page has open. */
  open = null;
  /** @type {Record<string, Recorded>} */
  #problems;

  /** @param {ArrayBuffer} bytes */
  constructor(bytes) {
    this.#problems = read(bytes);
  }

  /**
   * What Python would answer, or undefined where only Python can.
   * @param {keyof Calls} method
   * @param {any[]} args
   */
  answer(method, args) {
    // Each of Python's answers is a new object, and a new scene tells a view of a new run.
    return structuredClone(this.#find(method, args));
  }

  /**
   * @param {keyof Calls} method
   * @param {any[]} args
   */
  #find(method, args) {
    if (method === "live.load") {
      const [problem, text, position, cursor] = args;
      const run = this.#problems[problem];
      const frame = run?.text === text && frameOf(run, position, cursor);
      this.open = frame ? [problem, text] : null;
      return frame ? { progress: 1, frame, summary: run.summary } : undefined;
    }
    if (!method.startsWith("live.")) return this.#problems[args[0]]?.calls[method];
    if (!this.open) return undefined;
    const run = this.#problems[this.open[0]];
    if (method === "live.position_of_output") return run.atOutput[args[0]]?.[args[1]];
    if (method === "live.frame") return frameOf(run, args[0], args[1]);
    const frame = method === "live.seek" && frameOf(run, args[0], args[1]);
    return frame ? { progress: 1, frame, summary: null } : undefined;
  }
}

/**
 * @param {Recorded} run
 * @param {Position} position
 * @param {number | null} [cursor]
 */
function frameOf({ frames, atCursor }, position, cursor = null) {
  const pointed = cursor === null ? null : atCursor.findLast(([offset]) => offset <= cursor)?.[1];
  const { track, step, substep } = pointed ?? position;
  return frames.find(
    ({ position: at }) => at.track === track && at.step === step && at.substep === substep,
  );
}
