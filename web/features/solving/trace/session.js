// One solution, run on the input in view: its output, its record, and where the user stands in it.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { INPUT_TRACK } from "../../../base/types.js";
import { EngineStopped, Refusal } from "../../../engine/client.js";
import { explainFailure } from "../failures.js";
import { LANGUAGES } from "../languages.js";
import { runnable } from "../run-warnings.js";
import { startSearchEngine } from "../stress.js";
import { runTraced } from "./traced-run.js";

/** @import { Calls, Choice, Place, Remark, StepView, TraceReport } from "../../../base/generated/bridge.js" */
/** @import { Position, Text } from "../../../base/types.js" */
/** @import { Program, RunResult } from "../../../sandbox/types.js" */
/** @import { Solving } from "../../../workspace/parts.js" */
/** @import { Solution } from "../panel-state.js" */

/** @template [Call=keyof Calls] @typedef {Call extends `tracing.${infer Name}` ? Name : never} TracingCall */
/** @typedef {{ source: string, input: string, result: RunResult, report: TraceReport, isRecorded: boolean, isFinal: boolean }} Run */
/** @typedef {{ source: string, life: AbortController, program: Promise<Program | null> }} Build */

/** @type {Run | null} The engine holds one record at a time. */
let held = null;
let queue = Promise.resolve();

export class TraceSession {
  phase = signal(
    /** @type {"idle" | "fetching" | "preparing" | "running" | "recording" | "ended"} */ ("idle"),
  );
  fetched = signal(0);
  /** The source that was last prepared, and what is to be said about it. */
  source = signal("");
  remarks = signal(/** @type {Remark[]} */ ([]));
  /** Why it could not go on, when that is no fault of the solution. */
  failure = signal(/** @type {Text | null} */ (null));
  /** The latest run. It stays until the next has an output. */
  run = signal(/** @type {Run | null} */ (null));
  result = computed(() => this.run.value?.result ?? null);
  /** With the user's choices applied. */
  report = signal(/** @type {TraceReport | null} */ (null));
  /** The moment of the record that the user chose. Null again when the stage leaves its step. */
  moment = computed(() => this.place.value?.moment ?? null);
  place = signal(/** @type {Place | null} */ (null));
  /** Corrections to the match, by quantity. */
  choices = signal(/** @type {Record<string, Choice>} */ ({}));
  /** What the record has for the step on the stage. */
  stepView = signal(/** @type {(StepView & { step: number }) | null} */ (null));

  /** Whether the stage shows the very input of the run. */
  isOnStage = computed(() => {
    const { evaluation } = this.#workspace;
    evaluation.version.value;
    return this.run.value?.input === this.#workspace.text() && evaluation.current.value;
  });
  /** Where the stage stands, or null if it shows something else than the run's input. */
  position = computed(() =>
    this.isOnStage.value ? this.#workspace.evaluation.position.value : null,
  );
  /** The same, as a step of the record, in which a plan is worked out after the last command. */
  step = computed(() => {
    const position = this.position.value;
    if (!position) return null;
    return position.track === INPUT_TRACK ? position.step : (this.report.value?.commands ?? null);
  });
  /** False from the moment that another run is asked for, until that has an output. */
  isFresh = signal(false);
  /** Whether the code was edited after the run. */
  isOutdated = computed(() => {
    const run = this.run.value;
    return run !== null && run.source !== this.solution.code.text.value;
  });

  #workspace;
  /** @type {Build | null} */
  #build = null;
  /** Aborted when a newer run is wanted. */
  #wanted = new AbortController();
  #askedInput = "";
  /** Whether the run was asked for before the stage had its input, as while the page loads. */
  #isEarly = false;
  #hasLanded = false;
  #jumps = 0;

  /**
   * @param {Solving} workspace
   * @param {string} problem
   * @param {Solution} solution
   */
  constructor(workspace, problem, solution) {
    this.#workspace = workspace;
    this.problem = problem;
    this.solution = solution;
  }

  /** Runs the code as it is now, and then goes to what it first does wrong. */
  start() {
    const source = this.solution.code.text.peek();
    if (source !== this.#build?.source) {
      const earlier = this.#build;
      // Ending a compilation would end the compiler too, which is slow to start.
      earlier?.program.catch(() => {}).then(() => earlier.life.abort());
      const life = new AbortController();
      const program = this.#prepare(source, life);
      this.#build = { source, life, program };
    }
    this.#runOnInput({ lands: true });
    this.#isEarly = !this.#workspace.evaluation.current.peek();
  }

  /** Resolves once the runs that were asked for so far have ended. */
  settled() {
    return queue;
  }

  /** Stops, and forgets the run. */
  clear() {
    this.stop();
    this.#hasLanded = false;
    batch(() => {
      this.run.value = this.report.value = this.place.value = this.failure.value = null;
      this.remarks.value = [];
      this.source.value = "";
      this.phase.value = "idle";
    });
  }

  stop() {
    this.#wanted.abort();
    this.#build?.life.abort();
    this.#build = null;
    this.phase.value = this.run.peek() ? "ended" : "idle";
  }

  /**
   * Keeps in step with the input and the timeline.
   * @returns {() => void} Stops that.
   */
  follow() {
    const { evaluation } = this.#workspace;
    if (this.run.peek() && held !== this.run.peek()) this.#runOnInput();
    const stops = [
      effect(() => {
        evaluation.version.value;
        if (!evaluation.current.value) return;
        const isDue = this.#isEarly || this.#workspace.subject() !== this.#askedInput;
        if (isDue) untracked(() => this.#runOnInput({ lands: this.#isEarly }));
      }),
      effect(() => {
        const step = this.step.value;
        if (this.place.peek()?.step !== step) this.place.value = null;
        if (step === null || !this.report.value?.moments) this.stepView.value = null;
        else
          this.call("step", step, false).then((view) => {
            if (view && step === this.step.peek()) this.stepView.value = { ...view, step };
          });
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /**
   * Asks about the record of `run`. Resolves to null if that is gone, or another has come.
   * @template {TracingCall} Name
   * @param {Name} method
   * @param {Parameters<Calls[`tracing.${Name}`]>} args
   * @returns {Promise<ReturnType<Calls[`tracing.${Name}`]> | null>}
   */
  async call(method, ...args) {
    const run = this.run.peek();
    if (!run || run !== held) return null;
    try {
      const value = await startSearchEngine().call(`tracing.${method}`, ...args);
      return run === this.run.peek() ? value : null;
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof EngineStopped)) throw error;
      if (run === held) this.failure.value = explainFailure(error);
      return null;
    }
  }

  /** @param {Record<string, Choice>} choices All of them. */
  async correct(choices) {
    this.choices.value = choices;
    const report = await this.call("correct", choices);
    if (report) this.report.value = report;
  }

  /**
   * Moves the stage to the step and the editor to the line.
   * @param {Place} place
   * @param {Position} [position] If not simply the end of its step.
   */
  goTo(place, position = { track: INPUT_TRACK, step: place.step, substep: 0 }) {
    const run = this.run.peek();
    if (!run) return;
    const { code } = this.solution;
    code.goTo(code.lineNow(place.line, run.source));
    this.#standAt(place, position);
  }

  /**
   * Where no one line is to blame: moves the stage, and the editor to the lines that ran there.
   * @param {Position} position
   */
  async goToStep(position) {
    const jump = ++this.#jumps;
    this.place.value = null;
    await this.seek(position);
    const step = position.track === INPUT_TRACK ? position.step : this.report.peek()?.commands;
    const view = await this.call("step", step ?? 0, false);
    const [run, { code }] = [this.run.peek(), this.solution];
    if (run && view?.lines.length && jump === this.#jumps) {
      code.goTo(code.lineNow(view.lines[0], run.source));
    }
  }

  /** @param {Position} position In the input of the run. */
  async seek(position) {
    const run = this.run.peek();
    if (run) await this.#workspace.showInput({ text: run.input, position });
  }

  /**
   * @param {Place} place
   * @param {Position} position
   */
  async #standAt(place, position) {
    const [jump, run, now] = [++this.#jumps, this.run.peek(), this.position.peek()];
    const isThere = now?.track === position.track && now.step === position.step;
    const seeking = (!isThere || position.substep) && this.seek(position);
    this.place.value = place;
    await seeking;
    // The steps on the way there have taken the place away.
    if (jump === this.#jumps && run === this.run.peek()) this.place.value = place;
  }

  /** Goes to the first fault. Someone who is mending the code keeps their cursor. */
  #land() {
    const { drift, difference, ending } = this.report.peek() ?? {};
    const place = drift ? drift.write : (difference?.printed ?? ending);
    const position = (drift ?? (place && place === ending ? null : difference))?.position;
    const isTyping =
      this.solution.code.view.hasFocus && (this.#hasLanded || this.isOutdated.peek());
    this.#hasLanded = true;
    if (!place) return position && (isTyping ? this.seek(position) : this.goToStep(position));
    if (!isTyping) return this.goTo(place, position);
    return this.#standAt(place, position ?? { track: INPUT_TRACK, step: place.step, substep: 0 });
  }

  /**
   * @param {string} source
   * @param {AbortController} life
   */
  async #prepare(source, life) {
    const isLatest = () => this.#build?.life === life;
    const engine = startSearchEngine();
    this.phase.value = "preparing";
    const language = await this.solution.findLanguage();
    const { program, log } = await LANGUAGES[language].prepare(source, {
      signal: life.signal,
      onDownload: (fraction) =>
        batch(() => {
          if (!isLatest()) return;
          this.fetched.value = Math.floor(fraction * 100) / 100;
          this.phase.value = fraction < 1 ? "fetching" : "preparing";
        }),
    });
    const remarks = await engine.call("habits.review", source, language, log, this.problem);
    if (!isLatest()) return null;
    batch(() => {
      this.source.value = source;
      this.remarks.value = remarks;
    });
    return runnable({ program, log }, engine, this.remarks);
  }

  #runOnInput({ lands = false } = {}) {
    const build = this.#build;
    this.#isEarly = false;
    if (!build) return;
    this.#wanted.abort();
    this.#wanted = new AbortController();
    const { signal } = this.#wanted;
    const input = this.#workspace.subject();
    this.#askedInput = input;
    const { position } = this.#workspace.evaluation;
    const stoodAt = position.peek();
    this.failure.value = null;
    this.isFresh.value = false;
    if (["idle", "ended"].includes(this.phase.peek())) this.phase.value = "running";
    queue = queue.then(async () => {
      try {
        await this.#trace(build, input, signal);
        if (lands && this.isOnStage.peek() && position.peek() === stoodAt) this.#land();
        const [program, { source }] = [await build.program, build];
        const engine = startSearchEngine();
        if (program) await this.solution.tests.catchUp({ engine, program, source, signal });
      } catch (error) {
        if (signal.aborted) return;
        this.failure.value = explainFailure(error);
        if (!(error instanceof Refusal)) this.stop();
        this.#show(null);
        this.phase.value = "ended";
      }
    });
  }

  /**
   * @param {Build} build
   * @param {string} input
   * @param {AbortSignal} signal
   */
  async #trace({ source, program: preparing }, input, signal) {
    const program = await preparing;
    signal.throwIfAborted();
    if (!program) this.#show(null);
    else {
      this.phase.value = "running";
      const job = {
        problem: this.problem,
        name: source,
        program,
        input,
        choices: this.choices,
        signal,
      };
      const replacing = () => {
        held = null;
      };
      for await (const traced of runTraced(startSearchEngine(), job, replacing)) {
        this.#show({ source, input, ...traced });
        this.phase.value = "recording";
      }
    }
    this.phase.value = "ended";
  }

  /** @param {Run | null} run */
  #show(run) {
    held = run;
    batch(() => {
      this.run.value = run;
      this.isFresh.value = true;
      this.report.value = run?.report ?? null;
      this.place.value = null;
    });
  }
}
