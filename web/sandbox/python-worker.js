// Inside the sandbox: a second Pyodide, which runs a user's Python solution.

import { startPython } from "../engine/python.js";
import kinds from "./changes/python/kinds.py";
import switching from "./changes/python/switching.py";
import trials from "./changes/python/trials.py";
import harness from "./harness.py";
import { isStackOverflow, Output } from "./output.js";
import heap from "./record/python/heap.py";
import recorder from "./record/python/recorder.py";
import rewriting from "./record/python/rewriting.py";
import { serve } from "./serve.js";

/** @import { RunWarning } from "../base/generated/bridge.js" */
/** @import { Limits, RunResult } from "./types.js" */

const PACKAGES = {
  _record: { heap, recorder, rewriting },
  _changes: { kinds, switching, trials },
};
const SIGINT = 2;
/** Has the harness look for the loop of an overdue program, for so long. */
const SIGALRM = 14;
const WATCHED_MILLISECONDS = 50;
const RECORD_BYTES = 512 << 20;
const POLLS_PER_CLOCK_READING = 32;

/**
 * @typedef {object} Solution See harness.py.
 * @property {string} log
 * @property {(moments: number, rounds: number, firstLine: number) => Watcher} watcher
 * @property {(input: string, watcher?: Watcher, files?: string, lends?: boolean) => string} run
 * @property {() => string} clean_up
 */
/**
 * @typedef {{ written: string | null }
 *   & Record<"missed" | "outputs" | "unjudged", RunWarning[]>} Remains What `clean_up` returns.
 */
/** @typedef {{ finish: () => string, destroy: () => void }} Watcher */

/** @type {Solution} */
let solution;
let output = new Output(0);
/** For bytes written to files, the input among them. */
let fileRoom = Infinity;
let hasRead = false;
let deadline = Infinity;
let overdue = false;
/** The recorder has the one trace function. */
let isRecorded = false;
let polls = 0;
let memoryLimit = Infinity;
/** WebAssembly's memory never shrinks, so this is the peak of all this worker's runs. */
let peakMemory = () => 0;

const hasWrittenTooMuch = () => output.overflowed || fileRoom < 0;

// Python polls this buffer for signals. Shared memory needs headers that a static host does not
// send, but a getter can watch the limits from within the same thread.
const signals = {
  get 0() {
    if (++polls % POLLS_PER_CLOCK_READING) return 0;
    const late = performance.now() - deadline;
    if (late > 0 && !overdue) {
      overdue = true;
      return isRecorded ? SIGINT : SIGALRM;
    }
    const isOver = late > WATCHED_MILLISECONDS || hasWrittenTooMuch() || peakMemory() > memoryLimit;
    return isOver ? SIGINT : 0;
  },
  set 0(_handled) {},
};

// Pyodide asks for a bug report whenever a solution overflows the stack. The page explains instead.
console.error = () => {};

serve({
  /**
   * Resolves to the syntax error, if there is one.
   * @param {Parameters<typeof startPython>[0]} runtime
   * @param {Uint8Array} source
   */
  async load(runtime, source) {
    const pyodide = await startPython(runtime);
    peakMemory = () => Reflect.get(pyodide, "_module").HEAP8.length;
    pyodide.setStdout({
      write(/** @type {Uint8Array} */ bytes) {
        output.write(bytes);
        return bytes.length;
      },
    });
    pyodide.setStderr({ write: (/** @type {Uint8Array} */ bytes) => bytes.length });
    watchFiles(pyodide.FS);
    for (const [folder, modules] of Object.entries(PACKAGES)) {
      pyodide.FS.mkdir(folder);
      for (const [name, text] of Object.entries(modules)) {
        pyodide.FS.writeFile(`${folder}/${name}.py`, text);
      }
    }
    pyodide.FS.writeFile("solution.py", source);
    solution = pyodide.runPython(`${harness}\nSolution()`);
    pyodide.setInterruptBuffer(/** @type {any} */ (signals));
    return solution.log;
  },

  /** @type {(input: string, limits: Limits) => RunResult} */
  run(input, limits) {
    const result = runOnce(input, limits, false);
    const { fatal, warnings } = result;
    const wantsFile = warnings?.some(({ kind }) => kind === "file");
    if (!wantsFile || fatal || limits.isStrict || limits.files) return result;
    const lent = runOnce(input, limits, true);
    return { ...lent, warnings: [...(warnings ?? []), ...(lent.warnings ?? [])] };
  },
});

/**
 * @param {string} input
 * @param {Limits} limits
 * @param {boolean} lends See `Files` in harness.py.
 * @returns {RunResult}
 */
function runOnce(input, limits, lends) {
  const plan = limits.record;
  const watcher = plan ? solution.watcher(plan.moments, plan.rounds, plan.firstLine) : undefined;
  const started = performance.now();
  output = new Output(limits.outputBytes);
  [fileRoom, hasRead] = [limits.outputBytes + input.length, false];
  deadline = started + limits.seconds * 1000;
  overdue = false;
  isRecorded = Boolean(watcher);
  memoryLimit = limits.memoryBytes + (watcher ? RECORD_BYTES : 0);
  /** @type {Required<Pick<RunResult, "message" | "calls">> | undefined} */
  let ending;
  /** @type {Remains} */
  let left = { written: null, missed: [], outputs: [], unjudged: [] };
  let record;
  let seconds = 0;
  let fatal = false;
  try {
    ending = JSON.parse(solution.run(input, watcher, limits.files ?? undefined, lends));
    seconds = (performance.now() - started) / 1000;
    deadline = memoryLimit = Infinity;
    record = watcher?.finish();
    watcher?.destroy();
    left = JSON.parse(solution.clean_up());
  } catch (error) {
    fatal = true;
    // As it dies, Pyodide prints the Python stack to standard output, innermost call first.
    const [printed, stack = ""] = output.text.split("Stack (most recent call first):");
    output.text = printed;
    const [, line, name] = /File "solution.py", line (\d+),? in (\S+)/.exec(stack) ?? [];
    ending ??= {
      message: `${error}`,
      calls: line ? [{ function: name, line: Number(line) }] : [],
    };
  }
  const { message = "", calls = [] } = ending ?? {};
  const memory = peakMemory();
  const isFull = memory > limits.memoryBytes;
  const status = left.unjudged.length ? "not-judged" : statusOf(message, fatal, isFull && !watcher);
  const text = limits.files && !watcher ? (left.written ?? "") : output.text;
  const warnings = [
    ...(hasRead ? [] : left.missed),
    ...(text ? [] : left.outputs),
    ...(output.text && !text ? [{ kind: "no-file", line: null, detail: "" }] : []),
    ...left.unjudged,
  ];
  // What a record took would count against the runs after it.
  fatal ||= isFull || (!!watcher && memory > limits.memoryBytes / 2);
  return { status, output: text, message, calls, seconds, memory, warnings, record, fatal };
}

/**
 * All reading and writing passes here, however a program goes about it.
 * @param {any} system Emscripten's file system.
 */
function watchFiles(system) {
  const { read, write } = system;
  system.read = (/** @type {any[]} */ ...args) => {
    const bytes = read(...args);
    hasRead ||= bytes > 0 && /stdin$|\.in$/.test(args[0].path);
    return bytes;
  };
  system.write = (/** @type {any[]} */ ...args) => {
    const bytes = write(...args);
    if (system.isFile(args[0].node.mode)) fileRoom -= bytes;
    return bytes;
  };
}

/**
 * @param {string} message
 * @param {boolean} fatal
 * @param {boolean} isFull
 */
function statusOf(message, fatal, isFull) {
  if ((fatal && isStackOverflow(message)) || /^RecursionError/m.test(message)) {
    return "stack-overflow";
  }
  if (isFull || /^MemoryError/m.test(message)) return "memory-limit";
  if (hasWrittenTooMuch()) return "output-limit";
  if (overdue) return "timeout";
  return message ? "crash" : "finished";
}
