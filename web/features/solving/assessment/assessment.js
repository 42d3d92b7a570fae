// The page's side of one assessment. Python decides what to run, and keeps the findings.

import { batch, signal } from "@preact/signals";
import { unlessAborted } from "../../../base/aborting.js";
import { allowance } from "../build/allowance.js";
import { drive } from "../build/driver.js";
import { solvingEngine } from "../build/engine.js";
import { explainFailure } from "../build/failures.js";

/** @import { Finding, KeptTest, Progress } from "../../../base/generated/bridge.js" */
/** @import { Text } from "../../../base/types.js" */
/** @import { Build } from "../build/build.js" */

/**
 * @typedef {object} Plan
 * @property {"tests" | "score" | "search"} goal
 * @property {() => KeptTest[]} [tests] Asked for once the assessment before has ended.
 * @property {(tests: KeptTest[]) => void} [keep]
 * @property {Assessment | null} [after] It is stopped, and may still add to the tests as it ends.
 */

export class Assessment {
  progress = signal(/** @type {Progress | null} */ (null));
  findings = signal(/** @type {Finding[] | null} */ (null));
  state = signal(/** @type {"running" | "finished" | "cut short"} */ ("running"));
  /** Why it could not go on, when that is no fault of the solution. */
  failure = signal(/** @type {Text | null} */ (null));

  allowance = allowance.peek();

  #stopping = new AbortController();

  /**
   * Starts at once.
   * @param {Build} build
   * @param {Plan} plan
   */
  constructor(build, plan) {
    this.build = build;
    this.goal = plan.goal;
    plan.after?.stop();
    /** @type {Promise<void>} */
    this.ended = this.#run(plan).then(
      () => {
        this.state.value = "finished";
      },
      (error) => {
        if (!this.wasStopped) this.failure.value = explainFailure(error);
        this.state.value = "cut short";
      },
    );
  }

  get isRunning() {
    return this.state.value === "running";
  }

  get wasStopped() {
    return this.#stopping.signal.aborted;
  }

  /** What has been found so far stays. */
  stop() {
    this.#stopping.abort();
  }

  /** @param {Plan} plan */
  async #run({ goal, tests = () => [], keep, after }) {
    const [{ build }, { signal }, engine] = [this, this.#stopping, solvingEngine()];
    await after?.ended;
    await unlessAborted(signal, build.ready);
    signal.throwIfAborted();
    /** @param {Progress} progress */
    const onProgress = (progress) =>
      batch(() => {
        this.progress.value = progress;
        if (!progress.findings) return;
        this.findings.value = progress.findings;
        keep?.(progress.findings.flatMap(({ test, isKept }) => (isKept ? test : [])));
      });
    const { problem, version, remarks } = build;
    const submission = {
      problem,
      goal,
      version,
      remarks: remarks.peek(),
      tests: tests(),
      seconds: null,
    };
    try {
      await drive(build, {
        start: () => engine.call("assessing.start", { ...submission, allowance: this.allowance }),
        resume: (handle, results) => engine.call("assessing.resume", handle, results),
        onProgress,
        signal,
      });
    } finally {
      const last = this.progress.peek();
      if (last?.jobs.length) onProgress(await engine.call("assessing.stop", last.handle));
    }
  }
}
