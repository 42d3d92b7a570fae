// A solution, run on the input in view, and run again whenever that input changes.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { unlessAborted } from "../../../base/aborting.js";
import { isOutdated } from "../../../base/outdated.js";
import { EngineStopped, Refusal } from "../../../engine/client.js";
import { allowance } from "../build/allowance.js";
import { drive } from "../build/driver.js";
import { solvingEngine } from "../build/engine.js";
import { explainFailure } from "../build/failures.js";
import { Cursor } from "./cursor.js";
import { Inspection } from "./inspection.js";
import { TestedChanges } from "./tested-changes.js";

/** @import { Calls, InHand, RunProgress, RunReport, RunRequest } from "../../../base/generated/bridge.js" */
/** @import { Position, Text } from "../../../base/types.js" */
/** @import { Solving } from "../../../workspace/parts.js" */
/** @import { Build } from "../build/build.js" */
/** @import { Editor } from "../editor/editor.js" */

/** @template [Call=keyof Calls] @typedef {Call extends `tracing.${infer Name}` ? Name : never} Question */
/** @template Args @typedef {Args extends [number, ...infer Rest] ? Rest : never} AfterHandle */

/**
 * What one run showed, with what it came from. Until it is final, it has only the output.
 * @typedef {Readonly<RunReport & { source: string, input: string, handle: number,
 *   isWrong: boolean, isFinal: boolean, build: Build, request: RunRequest }>} Recorded
 */

export class RunInView {
  /** It stays until the next run has an output. */
  latest = signal(/** @type {Recorded | null} */ (null));
  isWorking = signal(false);
  /** Why it could not go on, when that is no fault of the solution. */
  failure = signal(/** @type {Text | null} */ (null));
  /** Whether the code and the input in view are those of `latest`. */
  isCurrent = computed(() => {
    this.#workspace.evaluation.version.value;
    const inView = { source: this.code.text.value, input: this.#workspace.subject() };
    return this.latest.value !== null && !isOutdated(this.latest.value, inView);
  });

  #workspace;
  #rebuild;
  /** @type {Build | null} */
  #build = null;
  /** @type {InHand | null} */
  #finding = null;
  #askedInput = "";
  #underWay = new AbortController();
  /**
   * @type {{ from: Position | null } | null} Until the run that the user asked for has been gone
   *   to: where the stage stood then, or null if it was still loading its input.
   */
  #landing = null;

  /**
   * @param {Solving} workspace
   * @param {Editor} code
   * @param {() => Build} rebuild For when Stop has ended the build that was to be run.
   */
  constructor(workspace, code, rebuild) {
    this.#workspace = workspace;
    this.#rebuild = rebuild;
    this.code = code;
    this.cursor = new Cursor(workspace, this);
    this.inspection = new Inspection(this);
    this.changes = new TestedChanges(this);
  }

  /**
   * Runs the input in view, and goes to the first fault. Never rejects.
   * @param {Build} build
   * @param {InHand | null} finding The one to explain, since an input may show several.
   */
  start(build, finding) {
    const { current, position } = this.#workspace.evaluation;
    if (build !== this.#build) this.changes.stop();
    this.#build = build;
    this.#finding = finding;
    this.#landing = { from: current.peek() ? position.peek() : null };
    return this.#run(build);
  }

  /** Ends the run under way. The next edit of the input still starts another. */
  stop() {
    this.#underWay.abort();
    this.changes.stop();
    this.#landing = null;
    this.isWorking.value = false;
  }

  /** Stops, and forgets the program and its run. */
  clear() {
    this.stop();
    this.#build = null;
    this.failure.value = null;
    this.#show(null);
  }

  /**
   * Keeps in step with the input and the timeline, and shades the editor.
   * @returns {() => void} Stops that.
   */
  follow() {
    const { evaluation } = this.#workspace;
    const stops = [
      this.cursor.follow(),
      effect(() => {
        evaluation.version.value;
        if (evaluation.current.value) untracked(() => this.#runIfInputChanged());
      }),
      effect(() => {
        const isReady = !this.isWorking.value && this.cursor.isOnStage.value;
        if (isReady) untracked(() => this.#land());
      }),
      effect(() => {
        const { offers, lines } = this.changes.latest.value ?? {};
        if (offers?.length && lines) untracked(() => this.cursor.landAgainOn(lines[0]));
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /**
   * Asks Python about the record of `latest`. Null if there is none, or another has come since.
   * @template {Exclude<Question, "start">} Name
   * @param {Name} question
   * @param {AfterHandle<Parameters<Calls[`tracing.${Name}`]>>} args
   * @returns {Promise<ReturnType<Calls[`tracing.${Name}`]> | null>}
   */
  async ask(question, ...args) {
    const asked = this.latest.peek();
    if (!asked?.moments) return null;
    const isLatest = () => asked.handle === this.latest.peek()?.handle;
    const all = /** @type {Parameters<Calls[`tracing.${Name}`]>} */ (
      /** @type {unknown} */ ([asked.handle, ...args])
    );
    try {
      const answer = await solvingEngine().call(`tracing.${question}`, ...all);
      return isLatest() ? answer : null;
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof EngineStopped)) throw error;
      if (isLatest()) this.failure.value = explainFailure(error);
      return null;
    }
  }

  #runIfInputChanged() {
    if (!this.#build || this.#workspace.subject() === this.#askedInput) return;
    if (this.#build.phase.peek() === "failed") {
      // An edit must not restart a failed or stopped download, unless a result needs renewing.
      if (!this.latest.peek()) return;
      this.#build = this.#rebuild();
    }
    if (this.#landing?.from) this.#landing = null;
    this.#run(this.#build);
  }

  /** @param {Build} build */
  async #run(build) {
    this.#underWay.abort();
    this.#underWay = new AbortController();
    const { signal } = this.#underWay;
    const [{ problem, source }, input] = [build, this.#workspace.subject()];
    const program = { problem, build: build.id, source };
    const request = { ...program, input, allowance: allowance.peek(), finding: this.#finding };
    this.#askedInput = input;
    this.failure.value = null;
    this.isWorking.value = true;

    /** @type {number | undefined} */
    let started;
    /** @param {RunProgress} progress */
    const onProgress = ({ handle, jobs, report }) => {
      started = handle;
      signal.throwIfAborted();
      if (!report) return;
      const state = { isWrong: report.verdict === "wrong", isFinal: !jobs.length };
      this.#show({ ...report, ...state, source, input, handle, build, request });
    };
    try {
      const isRunnable = await unlessAborted(signal, build.ready);
      if (isRunnable) {
        const engine = solvingEngine();
        await drive(build, {
          start: () => engine.call("tracing.start", request),
          resume: (handle, results) => engine.call("tracing.resume", handle, results),
          onProgress,
          signal,
        });
      } else this.#show(null);
    } catch (error) {
      if (!signal.aborted) {
        this.failure.value = explainFailure(error);
        this.#show(null);
      }
    }
    if (started !== this.latest.peek()?.handle) release(started);
    if (!signal.aborted) this.isWorking.value = false;
  }

  /** @param {Recorded | null} recorded */
  #show(recorded) {
    const earlier = this.latest.peek()?.handle;
    batch(() => {
      this.latest.value = recorded;
      this.cursor.visit.value = null;
    });
    if (earlier !== recorded?.handle) release(earlier);
  }

  /** If the user moved along the timeline while waiting, the stage stays there. */
  #land() {
    const [landing, latest] = [this.#landing, this.latest.peek()];
    this.#landing = null;
    if (!landing || !latest?.claims[0]) return;
    const hasMoved = landing.from && landing.from !== this.#workspace.evaluation.position.peek();
    if (!hasMoved) this.cursor.landOn(latest.claims[0], latest.leads[0]);
  }
}

/** A failure is ignored: if Python has stopped, the record is gone already. @param {number | undefined} handle */
function release(handle) {
  if (handle === undefined) return;
  solvingEngine()
    .call("tracing.release", handle)
    .catch(() => {});
}
