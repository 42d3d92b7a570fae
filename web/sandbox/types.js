/** @import { RecordPlan, RunResult as Ran, RunWarning } from "../base/generated/bridge.js" */

/**
 * For one run.
 * @typedef {object} Limits
 * @property {number} seconds
 * @property {number} outputBytes
 * @property {number} memoryBytes
 * @property {boolean} [isStrict] As in py/frostboard/checking/runs.py.
 * @property {string | null} [files] NAME, if it reads NAME.in and writes NAME.out.
 * @property {RecordPlan | null} [record] With this, the run brings back a `record` of what it did.
 */

/**
 * How one run ended. Unless it finished, `message` has the reason and `calls` the lines.
 * @typedef {Omit<Ran, "memory" | "warnings" | "calls" | "record">
 *   & Partial<Omit<Ran, "warnings" | "record">> & Remains} RunResult
 */

/** @typedef {RunWarning & { stack?: number[] }} TracedWarning In the library, a stack gives the line. */

/**
 * @typedef {object} Remains
 * @property {boolean} [fatal] The worker cannot be used again.
 * @property {string} [record] Absent if none was asked for, or the worker died.
 * @property {TracedWarning[]} [warnings]
 * @property {number[][]} [stacks] C++: the calls under way, as offsets into the compiled program.
 *   After a time-out, one for each place that was seen in the loop.
 */

/**
 * A solution that is ready to run.
 * @typedef {object} Program
 * @property {(input: string, limits: Limits, signal?: AbortSignal) => Promise<RunResult>} run
 */

/**
 * @typedef {object} Preparation
 * @property {Program | null} program Null if the source has errors.
 * @property {string} log Errors and warnings, each as "file:line:column: error: message".
 * @property {string} [preprocessed] Of C++.
 */

/**
 * @typedef {object} PreparationOptions
 * @property {AbortSignal} signal Ends the preparation, or later the program and its workers.
 * @property {boolean} [hasFiles] Whether it is for a contest with files.
 * @property {(fraction: number) => void} onDownload Called with 1 when all has arrived.
 */

export {};
