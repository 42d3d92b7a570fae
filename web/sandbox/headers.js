// The headers that make Clang's library look like the GCC of a judge.

import gnu from "./include/gnu.h";
import math from "./include/math.h";
import stdio from "./include/stdio.h";
import stdlib from "./include/stdlib.h";
import windows from "./include/windows.h";

const ALWAYS = `cassert cctype cerrno cfloat cinttypes climits cmath cstdarg cstddef cstdint cstdio
  cstdlib cstring ctime cwchar algorithm iterator limits numeric tuple type_traits utility`;

/**
 * Reading headers is most of a compilation, so bits/stdc++.h has these only if the source has a
 * word that could come from them.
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
  "unistd.h": /\b(read|write|_exit|u?sleep)\s*\(\s*(\d|STD)/,
};

/** What GCC's headers bring along, which many solutions rely on without knowing. */
const BROUGHT_ALONG = {
  iostream: "cctype cstdio cstdlib ctime string utility",
  algorithm: "cstdlib utility",
};

/** @param {string[]} names */
const including = (names) => names.map((name) => `#include <${name}>\n`).join("");

/**
 * The folder that comes first on the include path.
 * @param {string} source
 */
export function headersFor(source) {
  const mentioned = Object.keys(WHEN_MENTIONED).filter((name) => WHEN_MENTIONED[name].test(source));
  const wrappers = Object.entries(BROUGHT_ALONG).map(([name, others]) => [
    name,
    `#include_next <${name}>\n${including(others.split(" "))}`,
  ]);
  return {
    ...Object.fromEntries(wrappers),
    bits: { "stdc++.h": including([...ALWAYS.split(/\s+/), ...mentioned]) },
    "gnu.h": gnu,
    "math.h": math,
    "stdio.h": stdio,
    "stdlib.h": stdlib,
    "windows.h": windows,
    "Windows.h": including(["windows.h"]),
    "conio.h": including(["windows.h"]),
    "memory.h": including(["string.h"]),
  };
}
