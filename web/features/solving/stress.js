// One press of the button: prepare the solution, run its own tests, score it on the test set,
// search for more, and see which lines ran.

import { batch, computed, signal } from "@preact/signals";
import { Engine } from "../../engine/client.js";
import { explainFailure } from "./failures.js";
import { Keeper } from "./kept/keeper.js";
import { LANGUAGES } from "./build/languages.js";
import { runnable } from "./run-warnings.js";
import { allowance, runAllowed, score } from "./scoring.js";
import { lineToBlame } from "./suspects/blame.js";
import { survey } from "./suspects/survey.js";

/** @import { Program } from "../../sandbox/types.js" */
/** @import { Text } from "../../base/types.js" */
/** @import { Allowance, Progress, Remark, RunResult, Scoring, Survey } from "../../base/generated/bridge.js" */
/** @import { Build, KeptTests } from "./kept/kept-tests.js" */
/** @typedef {keyof typeof LANGUAGES} Language */

/** @type {Engine | undefined} The search has its own, so that the stage never waits for it. */
let searchEngine;
/** @type {Stress | undefined} That engine holds one search at a time. */
let latest;

/** Called as the panel opens too, so that the button waits for one Python less. */
export function startSearchEngine() {
  if (searchEngine?.status.peek().phase === "failed") searchEngine.restart();
  searchEngine ??= new Engine();
  return searchEngine;
}

export class Stress {
  phase = signal(
    /** @type {"fetching" | "preparing" | "retesting" | "scoring" | "searching" | "surveying" | "ended"} */ (
      "fetching"
    ),
  );
  fetched = signal(0);
  remarks = signal(/** @type {Remark[]} */ ([]));
  scoring = signal(/** @type {Scoring | null} */ (null));
  /** Whether the whole test set has been run. */
  isScored = signal(false);
  search = signal(/** @type {Progress | null} */ (null));
  /** The test set's, until the search takes them over to shrink. */
  findings = computed(() => {
    if (this.search.value) return this.search.value.findings;
    const scored = (this.keeper?.hasFailing ? null : this.scoring.value?.findings) ?? [];
    return this.isRunning ? scored.map((each) => ({ ...each, shrinking: true })) : scored;
  });
  surveyed = signal(0);
  survey = signal(/** @type {Survey | null} */ (null));
  /** @type {Keeper | null} Null if it only scores. */
  keeper;
  /** Why it could not go on, when that is no fault of the solution. */
  failure = signal(/** @type {Text | null} */ (null));
  #stopping = new AbortController();
  #allowance = allowance.peek();
  /** Resolves once it has let go of the engine. */
  ended = Promise.resolve();

  /**
   * Starts at once.
   * @param {string} problem
   * @param {{ source: string, language: Language | Promise<Language> }} code
   * @param {KeptTests} [tests] They run first, and get what the search finds. Without, it only scores.
   */
  constructor(problem, { source, language }, tests) {
    this.keeper = tests ? new Keeper(tests, source) : null;
    this.problem = problem;
    this.source = source;
    /** @type {Language} Until the language is known, it is Python that is being waited for. */
    this.language = typeof language === "string" ? language : "python";
    latest?.stop();
    this.ended = this.#run(startSearchEngine(), Promise.resolve(language), latest?.ended);
    latest = this;
  }

  get isRunning() {
    return this.phase.value !== "ended";
  }

  /** What has been found so far stays. */
  stop() {
    this.#stopping.abort();
  }

  /**
   * @param {Engine} engine
   * @param {Promise<Language>} language
   * @param {Promise<void> | undefined} previous
   */
  async #run(engine, language, previous) {
    try {
      this.language = await language.finally(() => previous);
      const program = await this.#prepare(engine);
      const { keeper, source } = this;
      const build = program && { engine, program, source, signal: this.#stopping.signal };
      if (!build || !keeper) return await this.#scoreWith(engine, program);
      this.phase.value = "retesting";
      await keeper.runTests(build);
      await this.#scoreWith(engine, program);
      await this.#searchWith(build);
      await this.#surveyWith(build);
    } catch (error) {
      if (!this.#stopping.signal.aborted) this.failure.value = explainFailure(error);
    } finally {
      this.stop();
      batch(() => {
        this.phase.value = "ended";
        this.keeper?.hand(this.findings.peek());
      });
    }
  }

  /** @param {Engine} engine */
  async #prepare(engine) {
    const { program, log } = await LANGUAGES[this.language].prepare(this.source, {
      signal: this.#stopping.signal,
      onDownload: (fraction) =>
        batch(() => {
          this.fetched.value = Math.floor(fraction * 100) / 100;
          this.phase.value = fraction < 1 ? "fetching" : "preparing";
        }),
    });
    const remarks = await engine.call(
      "habits.review",
      this.source,
      this.language,
      log,
      this.problem,
    );
    this.remarks.value = remarks;
    return runnable({ program, log }, engine, this.remarks);
  }

  /**
   * @param {Engine} engine
   * @param {Program | null} program
   */
  async #scoreWith(engine, program) {
    const { problem, language, remarks } = this;
    const submission = {
      problem,
      language,
      program,
      remarks: remarks.peek(),
      allowance: this.#allowance,
    };
    await score(engine, submission, {
      signal: this.#stopping.signal,
      onProgress: (scoring) =>
        batch(() => {
          this.phase.value = "scoring";
          this.scoring.value = scoring;
        }),
    });
    this.isScored.value = true;
  }

  /** @param {Build} build */
  async #searchWith(build) {
    const { engine, program, signal } = build;
    const [kept, failed] = [true, false].map((areKept) => this.keeper?.runs(areKept) ?? []);
    let search = await engine.call("checking.start", this.problem, null, kept, failed);
    this.phase.value = "searching";
    /** @type {Set<number>} */
    const blamed = new Set();
    try {
      for (;;) {
        // One of several is listed only once it is known not to be another again.
        if (search.findings.length < 2) this.#publish(search);
        for (const finding of search.findings) {
          if (finding.shrinking || blamed.has(finding.id)) continue;
          blamed.add(finding.id);
          const line = await lineToBlame(build, this.problem, finding);
          if (line) search = await engine.call("checking.blame", finding.id, line);
        }
        this.#publish(search);
        if (search.report) return;
        const results = await runAll(program, search, this.#allowance);
        search = await engine.call("checking.resume", results);
      }
    } catch (error) {
      if (signal.aborted) this.#publish(await engine.call("checking.stop"));
      throw error;
    }
  }

  /** @param {Progress} search */
  #publish(search) {
    batch(() => {
      this.search.value = search;
      this.keeper?.hand(search.findings);
    });
  }

  /** @param {Build} build */
  async #surveyWith(build) {
    this.phase.value = "surveying";
    this.survey.value = await survey(build, this.problem, this.findings.peek(), (share) => {
      this.surveyed.value = share;
    });
  }
}

/**
 * Ends early after a time-out, since the search may then want other inputs or a shorter limit.
 * @param {Program} program
 * @param {Progress} search
 * @param {Allowance} allowed
 */
async function runAll(program, search, allowed) {
  /** @type {RunResult[]} */
  const results = [];
  for (const input of search.inputs) {
    const result = await runAllowed(program, input, search, allowed);
    results.push(result);
    if (result.fatal || result.status === "timeout") break;
  }
  return results;
}
