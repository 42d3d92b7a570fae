// One version of a source, compiled once. Scoring, the search and recorded runs all share it.

import { signal } from "@preact/signals";
import { onDemand } from "../../../sandbox/changes/programs.js";
import { SandboxEnded } from "../../../sandbox/sandbox.js";
import { uniqueName } from "../../../workspace/content.js";
import { versionOf } from "../../../workspace/versions.js";
import { allowance } from "./allowance.js";
import { solvingEngine } from "./engine.js";
import { LANGUAGES } from "./languages.js";

/** @import { Job, Remark, RunResult } from "../../../base/generated/bridge.js" */
/** @import { Program } from "../../../sandbox/types.js" */
/** @import { SourceLanguage } from "./languages.js" */

export class Build {
  id = uniqueName();
  phase = signal(/** @type {"fetching" | "compiling" | "built" | "failed"} */ ("fetching"));
  /** The share of the compiler, or of Python, that has been downloaded. */
  fetched = signal(0);
  remarks = signal(/** @type {Remark[]} */ ([]));
  /** @type {SourceLanguage} Until the language is known, it is Python that is being waited for. */
  language = "python";
  #hasFiles = Boolean(allowance.peek().files);

  #life = new AbortController();
  /** @type {Program | null} */
  #program = null;
  /** @type {Promise<Program> | undefined} Most runs on small tests never need it. */
  #yardstick;
  /** @type {Program | undefined} */
  #changed;

  /**
   * Starts at once.
   * @param {string} problem
   * @param {string} source
   * @param {SourceLanguage | Promise<SourceLanguage>} language
   */
  constructor(problem, source, language) {
    this.problem = problem;
    this.source = source;
    this.version = versionOf(source);
    /** False if its remarks say why it cannot be run. */
    this.ready = this.#compile(language);
    this.ready.then(
      () => this.#enter("built"),
      () => this.#enter("failed"),
    );
  }

  get isUnderWay() {
    return ["fetching", "compiling"].includes(this.phase.value);
  }

  /** @param {string} source Turning files on or off needs a new build too: a macro changes. */
  canServe(source) {
    const isSame = source === this.source && this.#hasFiles === Boolean(allowance.peek().files);
    return isSame && this.phase.peek() !== "failed";
  }

  /**
   * @param {Job} job
   * @param {AbortSignal} signal
   * @returns {Promise<RunResult & { fatal?: boolean }>}
   */
  async run({ input, timeLimit, outputCap, memoryLimit, program: which, ...options }, signal) {
    if (which === "yardstick") this.#yardstick ??= this.#prepareYardstick();
    const programs = {
      solution: this.#program,
      changed: this.#changed,
      yardstick: this.#yardstick,
    };
    const program = await programs[which];
    if (!program) throw new SandboxEnded("");
    const limits = { seconds: timeLimit, outputBytes: outputCap, memoryBytes: memoryLimit };
    const result = await program.run(input, { ...limits, ...options }, signal);
    return { memory: 0, warnings: [], calls: [], record: null, ...result };
  }

  /** Ends its compilation or its workers. */
  dispose() {
    this.#life.abort();
    if (this.isUnderWay) this.phase.value = "failed";
  }

  /** @param {Build["phase"]["value"]} phase */
  #enter(phase) {
    if (!this.#life.signal.aborted) this.phase.value = phase;
  }

  /** @param {SourceLanguage | Promise<SourceLanguage>} language */
  async #compile(language) {
    const { problem, source } = this;
    this.language = await language;
    const prepared = await LANGUAGES[this.language].prepare(source, {
      signal: this.#life.signal,
      hasFiles: this.#hasFiles,
      onDownload: (fraction) => {
        this.fetched.value = Math.floor(fraction * 100) / 100;
        this.#enter(fraction < 1 ? "fetching" : "compiling");
      },
    });
    const { program, log, preprocessed = "" } = prepared;
    const engine = solvingEngine();
    const remarks = await engine.call(
      "remarks.review",
      source,
      this.language,
      log,
      problem,
      preprocessed,
    );
    this.remarks.value = remarks;
    if (remarks.some(({ kind }) => kind === "error" || kind === "unjudged")) return false;
    if (!program) throw new SandboxEnded(log.trim());
    this.#program = program;
    this.#changed = onDemand(LANGUAGES[this.language].prepareChanged, source, this.#life.signal);
    return true;
  }

  async #prepareYardstick() {
    const source = await solvingEngine().call("assessing.yardstick", this.language);
    const options = { signal: this.#life.signal, onDownload() {} };
    const { program, log } = await LANGUAGES[this.language].prepare(source, options);
    if (!program) throw new SandboxEnded(log.trim());
    return program;
  }
}
