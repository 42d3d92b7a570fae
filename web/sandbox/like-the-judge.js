// Rewrites a source so that it does in the browser what it does at a judge, or says that it cannot.
// Every line keeps its number. include/gnu.h defines what is put in.

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?\*\/|R"(\w*)\([\s\S]*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n]){1,4}'/g;
const TYPE_WORD = String.raw`\b(?:long|unsigned|signed|int|double|const)\b`;

/** @type {[RegExp, (found: string) => string][]} `long` has 32 bits here, and `long long` 64. */
const WIDER_NAMES = [
  [
    new RegExp(`${TYPE_WORD}(?:[ \\t]+${TYPE_WORD})*`, "g"),
    (type) => (/long.*long|double/.test(type) ? type : type.replace("long", "long long")),
  ],
  [
    /(?<![\w.]|[\d.]e[+-])(?:0x[\da-f']+|\d[\d']*)(?:u?l|lu)\b/gi,
    (number) => number.replace(/l/i, "LL"),
  ],
  // Not a template's parameter, which has to match that of `array` or `bitset`.
  [
    /\bsize_t\b(?<!template\s*<[^>]*)|(?:typename\s+)?\b[\w:]+(?:<[\w\s,:]+>)?::size_type\b/g,
    () => "__size64",
  ],
  [/\bU?LONG_M(?:AX|IN)\b/g, (name) => name.replace("L", "LL")],
  [/\bSIZE_MAX\b/g, () => "UINT64_MAX"],
  [/\b(?:atol|stou?l|strtou?l)(?=\s*\()/g, (name) => `${name}l`],
  [/\b__builtin_(?:clz|ctz|ffs|popcount|parity)l\b/g, (name) => `${name}l`],
  [/\blabs(?=\s*\()/g, () => "llabs"],
  [/(?<=\.)to_ulong\b/g, () => "to_ullong"],
];

/** Calls that give a size or a position, if they are the library's. */
const SIZE_CALL =
  /(?:(?:\.|->)\s*(?:size|length|count|r?find|find_\w+_of)|\bstrlen|\bsize(?<=define\s+\w+\s+size))\s*\(|::npos\b/g;

/**
 * With its comments and literals blanked. Offsets stay the same.
 * @param {string} source
 */
const codeOf = (source) => source.replace(COMMENT_OR_LITERAL, (text) => text.replace(/./g, " "));

/**
 * @param {string} source
 * @param {{ start: number, end: number, text: string }[]} edits
 */
function edited(source, edits) {
  let [result, copied] = ["", 0];
  for (const { start, end, text } of edits.sort((one, other) => one.start - other.start)) {
    result += source.slice(copied, start) + text;
    copied = end;
  }
  return result + source.slice(copied);
}

/** @type {(source: string, pattern: RegExp, change: (found: string) => string) => string} */
function replacedInCode(source, pattern, change) {
  const edits = [...codeOf(source).matchAll(pattern)].map(({ index: start, 0: { length } }) => {
    const end = start + length;
    return { start, end, text: change(source.slice(start, end)) };
  });
  return edited(source, edits);
}

/**
 * With 64 bits for `long`, for `size_t` and for the sizes that the library gives.
 * @param {string} source
 */
export function widened(source) {
  const renamed = WIDER_NAMES.reduce((text, rule) => replacedInCode(text, ...rule), source);
  const code = codeOf(renamed);
  const edits = [...code.matchAll(SIZE_CALL)].flatMap(({ index, 0: call }) => {
    let end = index + call.length;
    for (let depth = Number(call.endsWith("(")); depth && end < code.length; end++) {
      depth += Number(code[end] === "(") - Number(code[end] === ")");
    }
    const isNoNumber = /^\s*([.[({]|->|\+\+|--)/.test(code.slice(end));
    const mayBeVoid = new RegExp(`\\bvoid\\s+${call.replace(/\W/g, "")}\\b`).test(code);
    return isNoNumber || mayBeVoid ? [] : { start: end, end, text: "->*__as_64_bits" };
  });
  return edited(renamed, edits);
}

/**
 * The library's headers must not take the browser for Linux, so only the source's own tests do.
 * @param {string} source
 */
export const onLinux = (source) =>
  replacedInCode(source, /^[ \t]*#\s*(?:el)?if.*/gm, (test) =>
    test.replace(/\b(?:__)?(?:linux|unix|x86_64|LP64)(?:__)?\b/g, "__wasm__"),
  );

/**
 * Nothing can be caught here, so a run has to know whether a `catch` awaits what is thrown.
 * @param {string} source
 */
export const withTriesCounted = (source) =>
  replacedInCode(
    source,
    /\btry\s*\{/g,
    (start) => `${start} std::__Trying __trying __attribute__((nodebug));`,
  );

/**
 * Makes a function report it if it really ends without `return`, as the compiler warned.
 * @param {string} source
 * @param {string} log
 */
export function withEndsChecked(source, log) {
  const CHECK = "__ran_off_end();";
  const lines = source.split("\n");
  const warnings = log.matchAll(/^solution\.cpp:(\d+):(\d+): warning: .*\[-Wreturn-type\]/gm);
  const places = [...warnings].map(([, line, column]) => [Number(line) - 1, Number(column) - 1]);
  for (const [line, column] of places.sort((one, other) => other[1] - one[1])) {
    const bytes = new TextEncoder().encode(lines[line]); // columns count bytes
    const before = new TextDecoder().decode(bytes.subarray(0, column));
    const rest = lines[line]?.slice(before.length) ?? "";
    if (rest.startsWith("}") && !before.endsWith(CHECK)) lines[line] = before + CHECK + rest;
  }
  return lines.join("\n");
}
