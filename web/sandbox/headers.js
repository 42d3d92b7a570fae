// The headers that make Clang's library look like the GCC of a judge.

import assertions from "./include/assertions.h";
import charTraits from "./include/char_traits.h";
import folded from "./include/folded.h";
import formats from "./include/formats.h";
import gnu from "./include/gnu.h";
import math from "./include/math.h";
import stdio from "./include/stdio.h";
import unsynced from "./include/unsynced.h";
import windows from "./include/windows.h";

const ALWAYS = `cassert cctype cerrno cfloat cinttypes climits cmath cstdarg cstddef cstdint cstdio
  cstdlib cstring ctime cwchar algorithm iterator limits numeric tuple type_traits utility`;

/**
 * Reading headers is most of a compilation, so bits/stdc++.h has these only if the source has a
 * word that could come from them. A wrong guess costs only time: the next attempt has them all.
 * @type {Record<string, RegExp>}
 */
const WHEN_MENTIONED = {
  any: /\bany(_cast)?\b/,
  array: /array\b/,
  bit: /\b(popcount|count[lr]_\w+|bit_\w+|has_single_bit|rot[lr])\b/,
  bitset: /\bbitset\b/,
  charconv: /_chars\b/,
  chrono: /chrono/,
  clocale: /\bsetlocale\b/,
  complex: /\bcomplex\b/,
  deque: /\bdeque\b/,
  format: /\bformat(_to)?\s*\(/,
  forward_list: /\bforward_list\b/,
  fstream: /fstream\b|\bfilebuf\b/,
  functional:
    /\b(function|hash|bind\w*|c?ref|invoke|mem_fn|not\w+|greater\w*|less\w*|plus|minus|negate|multiplies|divides|modulus|equal_to|(bit|logical)_\w+|reference_wrapper)\s*[<(]/,
  iomanip: /\b(setw|setfill|setprecision|setbase|(re)?setiosflags|quoted)\b/,
  iostream: /\b(w?c(in|out|err|log)|ios(_base)?|endl|getline)\b|stream/,
  list: /\blist\b/,
  map: /\b(multi)?map\b/,
  memory: /_ptr\b|\b(make_(unique|shared)|allocator|uninitialized_\w+)\b/,
  numbers: /\bnumbers\b/,
  optional: /optional\b|\bnullopt\b/,
  queue: /queue\b/,
  random: /mt19937|_distribution|_engine\b|random_device|minstd_rand|ranlux|seed_seq/,
  ranges: /\b(ranges|views)\b/,
  regex: /regex/,
  set: /\b(multi)?set\b/,
  span: /\bspan\b/,
  sstream: /stringstream\b|\bstringbuf\b/,
  stack: /\bstack\b/,
  stdexcept: /_error\b|\b(exception|out_of_range|invalid_argument)\b/,
  string: /string|\bsto(i|l|ll|ul|ull|f|d|ld)\b|"s\b/,
  string_view: /string_view|"sv\b/,
  typeinfo: /\btypeid\b/,
  unordered_map: /\bunordered_(multi)?map\b/,
  unordered_set: /\bunordered_(multi)?set\b/,
  valarray: /\bvalarray\b/,
  variant: /\b(variant|monostate)\b/,
  vector: /\bvector\b/,
};

/** Not in the list above, since its many short names would collide with a solution's own. */
const POSIX_CALL = /\b(read|write|_exit|u?sleep)\s*\(\s*(\d|STD)/;

/** The rest of GCC's bits/stdc++.h, as far as the browser has it. */
const SELDOM_USED = `atomic cfenv codecvt compare concepts condition_variable cuchar cwctype exception
  expected future initializer_list locale memory_resource mutex new print ratio scoped_allocator
  source_location system_error thread typeindex version`;

/** What GCC's headers bring along, which many solutions rely on without knowing. */
const BROUGHT_ALONG = {
  iostream: "cctype cstdio cstdlib ctime string utility unsynced.h",
  algorithm: "cstdlib utility",
  string: "char_traits.h",
};

/** @param {string[]} names */
const including = (names) => names.map((name) => `#include <${name}>\n`).join("");

/**
 * The folder that comes first on the include path.
 * @param {string} source
 * @param {boolean} hasMoreHeaders Which names GCC's headers bring along depends on its version. So
 *   this supplies all that the source mentions, and checking/remarks names what no version has.
 */
export function headersFor(source, hasMoreHeaders) {
  const mentioned = Object.keys(WHEN_MENTIONED).filter((name) => WHEN_MENTIONED[name].test(source));
  if (POSIX_CALL.test(source)) mentioned.push("unistd.h");
  const guessed = including([...ALWAYS.split(/\s+/), ...mentioned]);
  const others = including([...Object.keys(WHEN_MENTIONED), ...SELDOM_USED.split(/\s+/)]);
  const wrappers = Object.entries(BROUGHT_ALONG).map(([name, brought]) => [
    name,
    `#include_next <${name}>\n${including(brought.split(" "))}`,
  ]);
  return {
    ...Object.fromEntries(wrappers),
    bits: { "stdc++.h": guessed + (hasMoreHeaders ? others : "") },
    "gnu.h": gnu + (source.includes("__folded_") ? folded : "") + (hasMoreHeaders ? guessed : ""),
    __assert: assertions,
    "char_traits.h": charTraits,
    "math.h": math,
    "stdio.h": stdio,
    "formats.h": formats,
    "unsynced.h": unsynced,
    "windows.h": windows,
    "Windows.h": including(["windows.h"]),
    "conio.h": including(["windows.h"]),
    "malloc.h": including(["stdlib.h"]),
    "memory.h": including(["string.h"]),
  };
}

/**
 * The library's headers that a source includes before anything that could change their meaning.
 * @param {string} source
 */
export function leadingIncludes(source) {
  const leading = /\s+|\/\/.*|\/\*[\s\S]*?\*\/|#\s*pragma\s+GCC.*|#\s*include\s*<([\w/+.]+)>/gy;
  return including([...source.matchAll(leading)].flatMap(([, name]) => name ?? []));
}
