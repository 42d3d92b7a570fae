// One press of the button: prepare the solution, score it on the test set, then search for more.

import { batch, computed, signal } from "@preact/signals";
import { text } from "../../base/language.js";
import { AssetError } from "../../engine/assets.js";
import { Engine, EngineStopped, Refusal } from "../../engine/client.js";
import { SandboxEnded } from "../../sandbox/sandbox.js";
import { LANGUAGES } from "./languages.js";
import { remarkingOnRuns } from "./run-warnings.js";
import { allowance, runOnce, score } from "./scoring.js";

/** @import { Program } from "../../sandbox/types.js" */
/** @import { Text } from "../../base/types.js" */
/** @import { Allowance, Progress, Remark, RunResult, Scoring } from "../../base/generated/bridge.js" */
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
    /** @type {"fetching" | "preparing" | "scoring" | "searching" | "ended"} */ ("fetching"),
  );
  fetched = signal(0);
  remarks = signal(/** @type {Remark[]} */ ([]));
  scoring = signal(/** @type {Scoring | null} */ (null));
  /** Whether the whole test set has been run. */
  isScored = signal(false);
  search = signal(/** @type {Progress | null} */ (null));
  /** The test set's, until the search takes them over to shrink. */
  findings = computed(() => (this.search.value ?? this.scoring.value)?.findings ?? []);
  /** Why it could not go on, when that is no fault of the solution. */
  failure = signal(/** @type {Text | null} */ (null));
  /** The finding that the user chose. Until then the stage follows the first. */
  chosenId = signal(/** @type {number | null} */ (null));
  #stopping = new AbortController();
  #allowance = allowance.peek();
  /** Resolves once it has let go of the engine. */
  ended = Promise.resolve();

  /**
   * Starts at once.
   * @param {string} problem
   * @param {{ source: string, language: Language | Promise<Language> }} code
   * @param {{ searches?: boolean }} [options] Whether the search follows the test set.
   */
  constructor(problem, { source, language }, { searches = true } = {}) {
    this.problem = problem;
    this.source = source;
    /** @type {Language} Until the language is known, it is Python that is being waited for. */
    this.language = typeof language === "string" ? language : "python";
    latest?.stop();
    this.ended = this.#run(startSearchEngine(), Promise.resolve(language), latest?.ended, searches);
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
   * @param {boolean} searches
   */
  async #run(engine, language, previous, searches) {
    try {
      this.language = await language.finally(() => previous);
      const program = await this.#prepare(engine);
      await this.#scoreWith(engine, program);
      if (program && searches) await this.#searchWith(engine, program);
    } catch (error) {
      if (!this.#stopping.signal.aborted) this.failure.value = explain(error);
    } finally {
      this.stop();
      this.phase.value = "ended";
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
    if (remarks.some(({ kind }) => kind === "error")) return null;
    if (!program) throw new SandboxEnded(log.trim());
    return remarkingOnRuns(program, engine, this.remarks);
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

  /**
   * @param {Engine} engine
   * @param {Program} program
   */
  async #searchWith(engine, program) {
    let search = await engine.call("checking.start", this.problem, null);
    this.phase.value = "searching";
    this.search.value = search;
    while (!search.report) {
      const results = await runAll(program, search, this.#allowance).catch((error) => {
        if (!this.#stopping.signal.aborted) throw error;
      });
      search = await (results
        ? engine.call("checking.resume", results)
        : engine.call("checking.stop"));
      this.search.value = search;
    }
  }
}

/**
 * Ends early after a time-out, since the search may then want other inputs or a shorter limit.
 * @param {Program} program
 * @param {Progress} search
 * @param {Allowance} allowed What the user allows a test, the search allows too.
 */
async function runAll(program, { inputs, timeLimit, outputCap }, { seconds, megabytes }) {
  const limits = {
    timeLimit: Math.max(timeLimit, seconds ?? 0),
    outputCap,
    memoryLimit: megabytes * 2 ** 20,
  };
  /** @type {RunResult[]} */
  const results = [];
  for (const input of inputs) {
    const result = await runOnce(program, input, limits);
    results.push(result);
    if (result.fatal || result.status === "timeout") break;
  }
  return results;
}

/** @param {unknown} error */
function explain(error) {
  if (error instanceof Refusal) return error.text;
  const detail = error instanceof Error ? error.message.slice(-300) : "";
  if (error instanceof AssetError) {
    return text(
      `Running this language needs a download the first time, and it failed (${detail}). Check the connection and try again. With no network, run your program yourself and use Check an output.`,
      `首次运行这种语言需要联网下载，但下载失败了（${detail}）。请检查网络后重试；没有网络时，可以自己运行程序，再用“检查输出”。`,
    );
  }
  if (!(error instanceof SandboxEnded || error instanceof EngineStopped)) console.error(error);
  const reason = detail ? text(` (${detail})`, `（${detail}）`) : text("", "");
  return text(
    `The browser could not run this solution${reason.en}. Close other tabs and try again, or use \`frostboard stress\` on the command line.`,
    `浏览器无法运行这份代码${reason.zh}。请关闭其他标签页后重试，或在命令行使用 \`frostboard stress\`。`,
  );
}
