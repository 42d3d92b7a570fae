import { unlessAborted } from "../base/aborting.js";
import { Sandbox } from "./sandbox.js";

/** @import { Limits, RunResult } from "./types.js" */
/** @typedef {{ run: (input: string, limits: Limits) => RunResult }} RunApi */
/** @typedef {{ sandbox: Sandbox<any>, ready: Promise<unknown> }} Started */

/** How long past its limit a worker may take to stop a program by itself. */
const GRACE_MILLISECONDS = 1500;
/** How long a run that nobody waits for may take to end. A new worker is slow to start. */
const UNWANTED_MILLISECONDS = 500;

/**
 * Runs one program on input after input. A worker normally stops an overdue program itself, which
 * costs nothing. One that does not, or that dies, is terminated, and a spare takes over.
 */
export class Runner {
  #script;
  #load;
  #signal;
  #current;
  /** @type {Started | null} Started at the first sign of trouble, since most programs need none. */
  #spare = null;
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();

  /**
   * @param {ArrayBuffer} script A worker that serves RunApi.
   * @param {(api: any) => Promise<unknown>} load Gives a new worker the program.
   * @param {AbortSignal} signal
   */
  constructor(script, load, signal) {
    signal.throwIfAborted();
    this.#script = script;
    this.#load = load;
    this.#signal = signal;
    this.#current = this.#start();
    signal.addEventListener("abort", () => {
      this.#current.sandbox.stop();
      this.#spare?.sandbox.stop();
    });
  }

  /** What `load` resolves to. */
  get ready() {
    return this.#current.ready;
  }

  /**
   * Runs take turns. Aborting rejects at once, and ends the run.
   * @param {string} input
   * @param {Limits} limits
   * @param {AbortSignal} [wanted]
   * @returns {Promise<RunResult>}
   */
  run(input, limits, wanted = this.#signal) {
    const result = this.#turn.then(() => this.#runNow(input, limits, wanted));
    this.#turn = result.catch(() => {});
    return unlessAborted(wanted, result);
  }

  /**
   * @param {string} input
   * @param {Limits} limits
   * @param {AbortSignal} wanted
   */
  async #runNow(input, limits, wanted) {
    await this.#current.ready;
    wanted.throwIfAborted();
    const result = await attempt(this.#current.sandbox, input, limits, wanted);
    this.#signal.throwIfAborted();
    if (result.fatal) {
      this.#current.sandbox.stop();
      this.#current = this.#spare ?? this.#start();
      this.#spare = this.#start();
    }
    return result;
  }

  /** @returns {Started} */
  #start() {
    const sandbox = new Sandbox(this.#script);
    const ready = sandbox.call(this.#load);
    // A spare may be stopped before anyone waits for it.
    ready.catch(() => {});
    return { sandbox, ready };
  }
}

/**
 * @param {Sandbox<RunApi>} sandbox
 * @param {string} input
 * @param {Limits} limits
 * @param {AbortSignal} wanted
 * @returns {Promise<RunResult>}
 */
async function attempt(sandbox, input, limits, wanted) {
  let overdue = false;
  const terminate = () => {
    overdue = true;
    sandbox.stop();
  };
  let timer = setTimeout(terminate, limits.seconds * 1000 + GRACE_MILLISECONDS);
  const hurry = () => {
    clearTimeout(timer);
    timer = setTimeout(terminate, UNWANTED_MILLISECONDS);
  };
  wanted.addEventListener("abort", hurry);
  try {
    return await sandbox.call((api) => api.run(input, limits));
  } catch (error) {
    const [status, message] = overdue
      ? /** @type {const} */ (["timeout", ""])
      : /** @type {const} */ (["crash", String(error)]);
    return { status, message, output: "", seconds: limits.seconds, fatal: true };
  } finally {
    clearTimeout(timer);
    wanted.removeEventListener("abort", hurry);
  }
}
