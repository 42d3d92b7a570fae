// Clang and its tools, on files in memory.

import "./supplied-files.js";
import { commands, Exit, runLLVM } from "@yowasp/clang";
import { headersFor, leadingIncludes } from "./headers.js";
import formats from "./include/formats.h";
import stdio from "./include/stdio.cpp";
import supportSource from "./include/support.cpp";
import { Output } from "./output.js";
import { suppliedFiles } from "./supplied-files.js";

/** @import { Attempt } from "./attempts.js" */

const LOG_BYTES = 200_000;
/** The library is not watched: its loops end, and its overflows are not the author's. */
const IGNORE_LISTS = {
  "unwatched.txt": "fun:_ZNSt*\nfun:_ZNKSt*\n",
  "unchecked.txt": "src:/usr/*\n",
};
const CHECKS = "array-bounds,null,signed-integer-overflow,shift-exponent";

/** @param {string[]} lines */
const words = (...lines) => lines.flatMap((line) => line.split(" "));

const COMPILING = words(
  // Not optimised: a search runs mostly tiny inputs, so compiling is the wait.
  "-O0 -isystem include -include gnu.h",
  // Lines, functions and variables, in the version that record/dwarf.js reads.
  "-gdwarf-4",
  // A quarter quicker, and fewer of the library's names collide with a solution's own.
  "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
  // What GCC lets through.
  "-Wno-register -Wno-reserved-user-defined-literal -Wno-error=return-type",
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS",
  // A missing return is reported and then survived.
  "-fno-strict-return",
  "-fno-caret-diagnostics -ferror-limit=20 -Wno-everything",
  "-Wreturn-type -Wdeprecated-declarations -W#warnings -Wuninitialized",
  "-Wunsequenced -Wunicode-whitespace -Wc++11-narrowing -Wno-error=c++11-narrowing",
  "-D_WASI_EMULATED_PROCESS_CLOCKS -fno-builtin-memset",
  // Unset variables hold -1, not a lucky 0. Filling large buffers on each call would be slow.
  "-ftrivial-auto-var-init=pattern -ftrivial-auto-var-init-max-size=4096",
);

/** How an ordinary build watches a run. support.cpp has the hooks that these flags call. */
export const WATCHING = words(
  "-fsanitize-coverage=bb,no-prune,trace-pc -fsanitize-coverage-ignorelist=unwatched.txt",
  `-Xclang -fsanitize=${CHECKS} -Xclang -fsanitize-recover=${CHECKS}`,
  "-Xclang -fsanitize-ignorelist=unchecked.txt",
);

const PRECOMPILING = words("-fpch-instantiate-templates -x c++-header");
// The files are made anew for each run, so their times would never match.
const PRECOMPILED = words("-include-pch leading.pch -Xclang -fno-validate-pch");
const KEPT_HEADERS = 3;

const LINKING = words(
  "-lwasi-emulated-process-clocks -lc-printscan-long-double",
  "-Wl,-z,stack-size=67108864 -Wl,--stack-first -Wl,--max-memory=2147483648",
  "-Wl,--export=__global_base -Wl,--export=__heap_base -Wl,--wrap=memset -Wl,--wrap=sbrk",
  "-Wl,--wrap=abort -Wl,--wrap=__stdio_read",
);

/** @type {{ object: Uint8Array | undefined, log: string } | undefined} The same for every solution. */
let support;
/** @type {Map<string, { object: Uint8Array | undefined, log: string }>} By all that went into them, the latest last. */
const precompiled = new Map();

/** @param {Record<string, ArrayBuffer>} files */
export async function loadClang(files) {
  for (const [name, content] of Object.entries(files)) suppliedFiles.set(name, content);
  await runLLVM(undefined, {}, { fetchProgress() {} });
}

/**
 * @param {Attempt} attempt
 * @param {string[]} flags
 */
export async function compileObject({ source, standard, hasMoreHeaders }, flags) {
  // Nothing can be caught here, but a `try` or a `throw` that is not reached does no harm.
  const exceptions = /\b(try|throw)\b/.test(source) ? "-fignore-exceptions" : "-fno-exceptions";
  const options = [`-std=gnu++${standard}`, exceptions, ...COMPILING, ...flags];
  // Clang goes back to the text of a precompiled header, so both compilations have all of it.
  const inputs = {
    ...IGNORE_LISTS,
    include: headersFor(source, hasMoreHeaders),
    "leading.h": leadingIncludes(source),
  };
  const headers = await precompile(options, inputs);
  return objectOf("solution.cpp", headers ? [...options, ...PRECOMPILED] : options, {
    ...inputs,
    "leading.pch": headers ?? "",
    "solution.cpp": source,
  });
}

/**
 * Reading headers is most of a compilation, and an edit seldom changes which they are.
 * Undefined if they cause a message, which is then reported at the source's own line.
 * @param {string[]} options
 * @param {import("@yowasp/clang").Tree} inputs
 */
async function precompile(options, inputs) {
  const key = JSON.stringify([options, inputs]);
  const built =
    precompiled.get(key) ?? (await objectOf("leading.h", [...options, ...PRECOMPILING], inputs));
  precompiled.delete(key);
  precompiled.set(key, built);
  for (const oldest of [...precompiled.keys()].slice(0, -KEPT_HEADERS)) precompiled.delete(oldest);
  return built.log ? undefined : built.object;
}

/**
 * The source after `#if` and its macros. That is quick without the headers, so each is only named.
 * @param {string} source
 * @param {string[]} macros
 */
export async function preprocess(source, macros) {
  const inputs = { "solution.cpp": source.replace(/^[ \t]*#\s*include/gm, "#pragma included ") };
  const command = words("clang++ -cc1 -std=gnu++17 -fgnuc-version=9 -E solution.cpp", ...macros);
  return new TextDecoder().decode((await run(runLLVM, command, inputs)).output);
}

/** @param {Uint8Array} object */
export async function link(object) {
  const sources = { "support.cpp": supportSource, "stdio.cpp": stdio, "formats.h": formats };
  support ??= await objectOf("support.cpp", ["-O1", "-fno-exceptions", "-w"], sources);
  const inputs = { "solution.o": object, "support.o": support.object ?? "" };
  const { files, log } = await run(
    commands["clang++"],
    ["-fno-exceptions", ...Object.keys(inputs), ...LINKING],
    inputs,
  );
  const binary = /** @type {Uint8Array<ArrayBuffer> | undefined} */ (files?.["a.out"]);
  return { binary, log: support.log + log };
}

/**
 * A function's name and its "file:line:column", on two lines, for each address in the code section.
 * @param {Uint8Array} program
 * @param {number[]} addresses
 */
export async function symbolize(program, addresses) {
  const command = ["symbolizer", "--obj=program", "--functions=short", ...addresses.map(String)];
  const { output } = await run(runLLVM, command, { program });
  return new TextDecoder().decode(output).split("\n\n");
}

/**
 * An object file spells out the zeros of every global array, and the compiler's file system
 * copies a whole file for each small write. Through standard output, that takes linear time.
 * @param {string} name
 * @param {string[]} flags
 * @param {import("@yowasp/clang").Tree} inputs
 */
async function objectOf(name, flags, inputs) {
  const command = [...flags, "-c", name, "-o", "-"];
  const { files, output, log } = await run(commands["clang++"], command, inputs);
  return { object: files && output, log };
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
