// Inside the sandbox: Clang, which turns a C++ solution into a WASI program.

import "./supplied-files.js";
import { commands, Exit, runLLVM } from "@yowasp/clang";
import { headersFor } from "./headers.js";
import support from "./include/support.cpp";
import { Output } from "./output.js";
import { serve } from "./serve.js";
import { suppliedFiles } from "./supplied-files.js";

const LOG_BYTES = 200_000;
const CODE_SECTION = 10;
/** Their loops end, so they need not watch the limits. */
const LIBRARY_FUNCTIONS = "fun:_ZNSt*\nfun:_ZNKSt*\n";

const FLAGS = [
  // Optimising takes several times longer than all the runs of a search would gain.
  "-O0 -gline-tables-only -fno-exceptions -DONLINE_JUDGE -isystem include -include gnu.h",
  // A quarter quicker, and fewer of the library's names collide with a solution's own.
  "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
  // What GCC lets through.
  "-Wno-register -Wno-c++11-narrowing -Wno-reserved-user-defined-literal -Wno-error=return-type",
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS",
  // A missing return is named and then survived.
  "-fno-strict-return",
  "-fsanitize-coverage=bb,no-prune,trace-pc -fsanitize-coverage-ignorelist=unwatched.txt",
  "-fno-caret-diagnostics -ferror-limit=8 -Wno-everything",
  "-Wreturn-type -Wdeprecated-declarations -W#warnings",
  "-D_WASI_EMULATED_PROCESS_CLOCKS -lwasi-emulated-process-clocks -lc-printscan-long-double",
  "-Wl,-z,stack-size=67108864 -Wl,--stack-first -Wl,--max-memory=1073741824",
].flatMap((line) => line.split(" "));

/** The standard to try second, by what C++17 complained of: a global `size`, or a newer feature. */
const OTHER_STANDARDS = {
  "gnu++14": /reference to '\w+' is ambiguous/,
  "gnu++20":
    /error: .*('(ranges|views|span|contains|ssize|popcount|bit_\w+|count[lr]_\w+|starts_with|ends_with|erase_if|format|numbers|concept|consteval)'|'auto' not allowed in function prototype)/,
};

/** @type {Uint8Array} */
let program;
/** @type {Map<number, number>} The solution's line at an offset of the program; 0 in the library. */
const lines = new Map();

const compiler = {
  /** @param {Record<string, ArrayBuffer>} files */
  async load(files) {
    for (const [name, content] of Object.entries(files)) suppliedFiles.set(name, content);
    await runLLVM(undefined, {}, { fetchProgress() {} });
  },

  /** @param {string} source */
  async compile(source) {
    const first = await compileAs("gnu++17", source);
    const other = Object.entries(OTHER_STANDARDS).find(([, sign]) => sign.test(first.log));
    const result = first.binary || !other ? first : await compileAs(other[0], source);
    if (result.binary) program = result.binary;
    lines.clear();
    return result;
  },

  /**
   * The line of the innermost call that is in the solution last compiled.
   * @param {number[]} stack
   */
  async lineOf(stack) {
    const unknown = [...new Set(stack)].filter((offset) => !lines.has(offset));
    if (unknown.length) {
      const start = startOfCode(program);
      const addresses = unknown.map((offset) => String(offset - start));
      const { log } = await run(runLLVM, ["symbolizer", "--obj=program", ...addresses], {
        program,
      });
      const places = log.split("\n\n");
      for (const [at, offset] of unknown.entries()) {
        lines.set(offset, Number(/solution\.cpp:([1-9]\d*)/.exec(places[at] ?? "")?.[1] ?? 0));
      }
    }
    return stack.map((offset) => lines.get(offset)).find(Boolean);
  },
};

/** @typedef {typeof compiler} Compiler */
serve(compiler);

/**
 * @param {string} standard
 * @param {string} source
 */
async function compileAs(standard, source) {
  const command = [`-std=${standard}`, ...FLAGS, "solution.cpp", "support.cpp"];
  const { files, log } = await run(commands["clang++"], command, {
    // GCC takes a `main` without a type. `signed` also survives `#define int long long`.
    "solution.cpp": source.replace(
      /(?<=(?:[;}]|^#.*$|\/\/.*$|\*\/)\s*)^main(?=\s*\()/m,
      "signed main",
    ),
    "support.cpp": support,
    "unwatched.txt": LIBRARY_FUNCTIONS,
    include: headersFor(source),
  });
  return { binary: /** @type {Uint8Array<ArrayBuffer> | undefined} */ (files?.["a.out"]), log };
}

/**
 * @param {typeof runLLVM} tool
 * @param {string[]} command
 * @param {import("@yowasp/clang").Tree} inputs
 */
async function run(tool, command, inputs) {
  const output = new Output(LOG_BYTES);
  /** @param {Uint8Array | null} bytes */
  const write = (bytes) => bytes && output.write(bytes);
  try {
    const files = await tool(command, inputs, { stdout: write, stderr: write, decodeASCII: false });
    return { files, log: output.text };
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    return { files: undefined, log: output.text };
  }
}

/**
 * Browsers count offsets from the start of the file, and debugging data from its code section.
 * @param {Uint8Array} binary
 */
function startOfCode(binary) {
  let at = 8;
  for (;;) {
    const section = binary[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      more = binary[at] >= 0x80;
      size |= (binary[at++] & 0x7f) << shift;
    }
    if (section === CODE_SECTION) return at;
    at += size;
  }
}
