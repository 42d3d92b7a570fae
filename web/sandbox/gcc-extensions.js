// Rewrites what only GCC accepts into what Clang does. Every line keeps its number.

/** @import { Problem } from "./attempts.js" */

const NOT_CONSTANT = /variable length array|constant expression|must have a constant size/;
/** Those of include/folded.h. */
const FOLDED_CALL = /(?<![\w.>:])(?:std::)?(sqrt|pow|log|log2|log10|ceil|floor|round)(?=\s*\()/g;
/** A declared array, with at most one value in its braces. */
const BRACED_ARRAY = /(?<=[\w>*,]\s*)\b(\w+)((?:\s*\[[^[\]]+\])+)\s*=?\s*\{[{ ]*([^{},]*?)[} ]*\}/g;

/** Clang's <iostream> or <vector> shows these names, where GCC needs one of the headers given. */
const HIDDEN_BY_GCC = Object.entries({
  "algorithm|functional": `count count_if reverse rotate search unique replace merge sort partition
    transform generate includes sample shuffle`,
  "array|tuple|functional|map": "array tie ignore",
  "ratio|chrono": "ratio",
  bitset: "bitset",
});

/**
 * GCC takes a `main` without a type. `signed` also survives `#define int long long`.
 * @param {string} source
 */
export const withTypedMain = (source) =>
  source.replace(/(?<=(?:[;}]|^#.*$|\/\/.*$|\*\/)\s*)^main(?=\s*\()/m, "signed main");

/**
 * The source as it is, if none of the problems is one that can be mended.
 * @param {string} source
 * @param {Problem[]} problems
 */
export function mendedForClang(source, problems) {
  /** @param {RegExp} sign */
  const linesWith = (sign) => problems.flatMap(({ line, said }) => (sign.test(said) ? line : []));
  const variableArrays = linesWith(/variable-sized object may not be initialized/);
  const needConstants = linesWith(NOT_CONSTANT);
  const mend = (/** @type {string} */ code, /** @type {number} */ line) => {
    if (variableArrays.includes(line)) return code.replace(BRACED_ARRAY, filledAfterwards);
    const mayBeConstant = needConstants.includes(line) || /\bconst(expr)?\b|#\s*define/.test(code);
    if (!needConstants.length || !mayBeConstant) return code;
    return code.replace(FOLDED_CALL, (call, name) =>
      declares(source, name) ? call : `__folded_${name}`,
    );
  };
  const ambiguous = problems.flatMap(({ said }) => /'(\w+)' is ambiguous/.exec(said)?.[1] ?? []);
  const free = ambiguous.filter((name) => isFreeWithGcc(source, name));
  return (free.length ? renamed(source, free) : source)
    .split("\n")
    .map((code, at) => mend(code, at + 1))
    .join("\n");
}

/**
 * @param {string} source
 * @param {string} name
 */
function isFreeWithGcc(source, name) {
  const [headers] = HIDDEN_BY_GCC.find(([, names]) => names.split(/\s+/).includes(name)) ?? [];
  return headers && !new RegExp(`#\\s*include\\s*[<"](bits/.*|${headers})[>"]`).test(source);
}

/**
 * With "_" after each of the names, except in a literal and in a call such as `seen.count(x)`.
 * @param {string} source
 * @param {string[]} names
 */
function renamed(source, names) {
  const kept = String.raw`//.*|/\*[^]*?\*/|"(?:\\.|[^"\\\n])*"|'\\?.'|(?:\.|->)\s*\w+\s*\(`;
  const pattern = new RegExp(`${kept}|\\b(${names.join("|")})\\b`, "g");
  return source.replace(pattern, (whole, name) => (name ? `${name}_` : whole));
}

/**
 * Clang lets no array of variable length have braces, so one more declarator does their work.
 * @type {(whole: string, name: string, sizes: string, value: string) => string}
 */
function filledAfterwards(_whole, name, sizes, value) {
  const first = name + sizes.replace(/\[.*?\]/g, "[0]");
  const isPlain = `__is_trivially_constructible(__typeof__(${first}))`;
  const zeros = `${isPlain} && __builtin_memset((void *)${name}, 0, sizeof ${name})`;
  const assignment = /^0?$/.test(value) ? "" : `${first} = ${value}, `;
  return `${name}${sizes}, *__filled_${name} __attribute__((nodebug)) = (${zeros}, ${assignment}nullptr)`;
}

/**
 * @param {string} source
 * @param {string} name
 */
const declares = (source, name) =>
  new RegExp(`\\b(?!return\\b|else\\b)\\w+[ \\t]+${name}\\s*\\(`).test(
    source.replace(/#\s*define\s+\w+/g, "$&;"),
  );
