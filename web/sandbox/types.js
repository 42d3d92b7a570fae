/** @import { RunResult as Ran, RunWarning } from "../base/generated/bridge.js" */

/** @typedef {{ seconds: number, outputBytes: number, memoryBytes: number, watch?: Watch }} Limits For one run. */

/**
 * What else a run is to bring back, as its `record`, in JSON: all that it did (see
 * py/frostboard/tracing/record.py), or only the lines `reached`, and all that are `runnable`.
 * Such a run is slower, is ended when its record is full, and names no line in its `message`.
 * @typedef {{ for: "record", mostMoments: number } | { for: "coverage" }} Watch
 */

/**
 * How one run ended. Unless it finished, `message` says where, as "line N", and what happened.
 * @typedef {Omit<Ran, "memory" | "warnings" | "calls"> & Partial<Omit<Ran, "warnings">> & Remains} RunResult
 */

/** @typedef {RunWarning & { stack?: number[] }} TracedWarning In the library, a stack gives the line. */

/**
 * @typedef {object} Remains
 * @property {boolean} [fatal] The worker cannot be used again.
 * @property {string} [record] Absent if none was asked for, or the worker died.
 * @property {TracedWarning[]} [warnings]
 * @property {number[]} [stack] C++: the calls under way, as offsets into the compiled program.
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
 */

/**
 * @typedef {object} PreparationOptions
 * @property {AbortSignal} signal Ends the preparation, or later the program and its workers.
 * @property {(fraction: number) => void} onDownload Called with 1 when all has arrived.
 */

export {};
