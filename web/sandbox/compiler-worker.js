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
  // Not optimised: a search runs mostly tiny inputs, so compiling is the wait.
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
  "-Wl,--export=__global_base -Wl,--export=__heap_base",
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
   * The lines of the calls that are in the solution last compiled, innermost first.
   * @param {number[]} stack
   */
  async linesOf(stack) {
    const unknown = [...new Set(stack)].filter((offset) => !lines.has(offset));
    if (unknown.length) {
      const start = startOfCode(program);
      const addresses = unknown.map((offset) => String(offset - start));
      const { output } = await run(runLLVM, ["symbolizer", "--obj=program", ...addresses], {
        program,
      });
      const places = new TextDecoder().decode(output).split("\n\n");
      for (const [at, offset] of unknown.entries()) {
        lines.set(offset, Number(/solution\.cpp:([1-9]\d*)/.exec(places[at] ?? "")?.[1] ?? 0));
      }
    }
    return stack.flatMap((offset) => lines.get(offset) || []);
  },
};

/** @typedef {typeof compiler} Compiler */
serve(compiler);

/**
 * @param {string} standard
 * @param {string} source
 */
async function compileAs(standard, source) {
  const flags = [`-std=${standard}`, ...FLAGS];
  const common = { "unwatched.txt": LIBRARY_FUNCTIONS, include: headersFor(source) };
  // GCC takes a `main` without a type. `signed` also survives `#define int long long`.
  const typed = source.replace(/(?<=(?:[;}]|^#.*$|\/\/.*$|\*\/)\s*)^main(?=\s*\()/m, "signed main");
  // An object file spells out the zeros of every global array, and the compiler's file system
  // copies a whole file for each small write. Through standard output, that takes linear time.
  const object = await run(commands["clang++"], [...flags, "-c", "solution.cpp", "-o", "-"], {
    ...common,
    "solution.cpp": typed,
  });
  if (!object.files) return { binary: undefined, log: object.log };
  const linked = await run(commands["clang++"], [...flags, "solution.o", "support.cpp"], {
    ...common,
    "solution.o": object.output,
    "support.cpp": support,
  });
  const binary = /** @type {Uint8Array<ArrayBuffer> | undefined} */ (linked.files?.["a.out"]);
  return { binary, log: object.log + linked.log };
}

/**
 * `files` is undefined if the tool failed.
 * @param {typeof runLLVM} tool
 * @param {string[]} command
 * @param {import("@yowasp/clang").Tree} inputs
 */
async function run(tool, command, inputs) {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  const errors = new Output(LOG_BYTES);
  let files;
  try {
    files = await tool(command, inputs, {
      stdout: (bytes) => bytes && chunks.push(bytes.slice()),
      stderr: (bytes) => bytes && errors.write(bytes),
      decodeASCII: false,
    });
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
  }
  return { files, output: joined(chunks), log: errors.text };
}

/** @param {Uint8Array[]} chunks */
function joined(chunks) {
  const whole = new Uint8Array(chunks.reduce((total, chunk) => total + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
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
