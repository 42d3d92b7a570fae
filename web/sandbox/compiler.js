// Turns a C++ solution into a WASI program, and places in that program back into lines.

import { firstAttempt, nextAttempt, problemsIn } from "./attempts.js";
import { compileObject, link, loadClang, preprocess, symbolize, WATCHING } from "./clang.js";
import { onLinux, widened, withEndsChecked, withTriesCounted } from "./like-the-judge.js";
import { SECTION, sectionOf } from "./record/bytes.js";

/** @import { Attempt } from "./attempts.js" */
/** @import { Call } from "../base/generated/bridge.js" */

const WIDTH = /long|__as_64_bits|__size64|->\*/i;

/** @type {ArrayBuffer | undefined} All its headers, in one archive. */
let library;
/** @type {Map<string, Omit<Attempt, "source"> & { hasFiles: boolean }>} In which each source compiled. */
const ways = new Map();

/** @param {string} name */
const mayBeInLibrary = (name) =>
  !library || new RegExp(`\\b${name}\\b`).test(new TextDecoder().decode(library));

export const compiler = {
  /** @param {Record<string, ArrayBuffer>} files */
  load(files) {
    library = files["llvm-resources.tar"];
    return loadClang(files);
  },

  /**
   * @param {string} written
   * @param {object} [options]
   * @param {boolean} [options.hasFiles] A contest with files does not define ONLINE_JUDGE.
   * @param {string} [options.original] That it was made from. It is compiled in the same way.
   */
  async compile(written, { hasFiles = false, original = "" } = {}) {
    const way = ways.get(original);
    const macros = (way?.hasFiles ?? hasFiles) ? [] : ["-DONLINE_JUDGE"];
    const flags = [...WATCHING, ...macros];
    const source = onLinux(written);
    const preprocessed = original ? "" : await preprocess(source, macros);
    const wide = widened(source);
    const { object, log, attempt } = await compileSomehow(withTriesCounted(wide), flags, way);
    if (object) {
      const { standard, hasMoreHeaders } = attempt;
      if (!original) ways.set(written, { standard, hasMoreHeaders, hasFiles });
      const linked = await link(object);
      return { binary: linked.binary, log: log + linked.log, preprocessed };
    }
    if (wide === source || !WIDTH.test(log)) return { binary: undefined, log, preprocessed };
    // Compiling the original source tells whether the error is the author's or our rewrite's.
    const narrow = await compileObject({ ...attempt, source: firstAttempt(source).source }, flags);
    const line = /solution\.cpp:\d+:\d+(?=: error|: note.*requested)/.exec(log) ?? "solution.cpp";
    const blame = narrow.object ? `${line}: error: habit:narrow` : narrow.log;
    return { binary: undefined, log: blame, preprocessed };
  },

  /**
   * Null for an offset that is in the library.
   * @param {Uint8Array} binary
   * @param {number[]} offsets
   * @returns {Promise<(Call | null)[]>}
   */
  async callsAt(binary, offsets) {
    // Browsers count offsets from the start of the file, and debugging data from its code section.
    const start = sectionOf(binary, SECTION.code).byteOffset - binary.byteOffset;
    const addresses = offsets.map((offset) => offset - start);
    const places = await symbolize(binary, addresses);
    return offsets.map((_, at) => {
      const place = /^(.*)\n.*solution\.cpp:([1-9]\d*)/m.exec(places[at] ?? "");
      return place && { function: place[1], line: Number(place[2]) };
    });
  },
};

/**
 * With no `object`, this is the attempt which came closest.
 * @param {string} source
 * @param {string[]} flags
 * @param {Omit<Attempt, "source">} [way]
 */
async function compileSomehow(source, flags, way) {
  const failed = [];
  /** @type {Attempt | undefined} */
  let attempt = { ...firstAttempt(source), ...way };
  while (
    attempt &&
    (!way || (attempt.standard === way.standard && attempt.hasMoreHeaders === way.hasMoreHeaders))
  ) {
    const { object, log } = await compileObject(attempt, flags);
    /** @type {string} */
    const checked = withEndsChecked(attempt.source, log);
    if (object && checked === attempt.source) return { object, log, attempt };
    if (!object) failed.push({ object, log, attempt });
    attempt = object ? { ...attempt, source: checked } : nextAttempt(attempt, log, mayBeInLibrary);
  }
  return failed.sort((one, other) => problemsIn(one.log).length - problemsIn(other.log).length)[0];
}
