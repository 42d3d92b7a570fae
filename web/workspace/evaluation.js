import { batch, computed, signal } from "@preact/signals";
import { text } from "../base/language.js";
import { isOutdated } from "../base/outdated.js";
import { START } from "../base/types.js";
import { EngineStopped, Refusal } from "../engine/client.js";

/** @import { Engine } from "../engine/client.js" */
/** @import { Calls, Update } from "../base/generated/bridge.js" */
/** @import { Origin } from "../base/outdated.js" */
/** @import { Change, Edit, Frame, Position, Span, Summary, Text } from "../base/types.js" */
/** @import { Moment } from "../base/view.js" */

/** @template [Call=keyof Calls] @typedef {Call extends `live.${infer Name}` ? Name : never} LiveCall */
/** @typedef {{ problem: string, opening: number, text: string }} InputToRun */
/** @typedef {{ position: Position, cursor: number | null, motion: number, update?: Update }} Target */
/** @typedef {{ text: Text, span: Span | null, fix: Change | null }} InputFault */

const CANCELLED = text("Stopped before the end.", "已停止，尚未运行完。");
const CRASHED = text(
  "Python stopped while running this input, perhaps for lack of memory. Your text is intact.",
  "运行这份输入时 Python 意外退出，可能是内存不足。输入内容没有丢失。",
);

/**
 * Keeps Python's live run in step with the text and the position.
 * One request is under way at a time, and the next one always asks for the newest of both.
 */
export class Evaluation {
  /** Where the page is heading. It is ahead of `moment` while a frame is on its way. */
  position = signal(START);
  moment = signal(/** @type {Moment | null} */ (null));
  summary = signal(/** @type {Summary | null} */ (null));
  fault = signal(/** @type {InputFault | null} */ (null));
  /** Why work on a readable text was given up. */
  halted = signal(/** @type {Text | null} */ (null));
  /** The share of the present text that has run. */
  progress = signal(1);
  working = signal(false);
  /** Counts texts, so that a reply about an earlier one can be dropped. */
  version = signal(0);

  #summaryVersion = signal(-1);
  /** Whether the summary, and so every query and span, is about the present text. */
  current = computed(() => this.#summaryVersion.value === this.version.value);

  #inView = signal(/** @type {Origin} */ ({}));
  #summaryOrigin = signal(/** @type {Origin} */ ({}));
  /** A long run sends its frame ahead of its summary. */
  #frameOrigin = signal(/** @type {Origin} */ ({}));
  /** Whether the moment or the summary is that of another text. */
  outdated = computed(() =>
    [this.#summaryOrigin, this.#frameOrigin].some(({ value }) =>
      isOutdated(value, this.#inView.value),
    ),
  );

  #engine;
  /** @type {InputToRun | null} */
  #input = null;
  /** @type {Target | null} */
  #target = null;
  /** @type {"load" | "advance" | null} */
  #nextCall = null;
  /** Whether the worker holds the very run that `summary` describes. */
  #seekable = false;
  #done = Promise.resolve();
  /** @type {Update | undefined} Python's reply about a gesture's edit, while that is applied. */
  #gestureUpdate;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /**
   * @param {InputToRun} input
   * @param {Target} target
   */
  load(input, target) {
    batch(() => {
      if (input.problem !== this.#input?.problem) this.clear();
      this.#input = input;
      this.#inView.value = { input: input.text };
      this.#nextCall = "load";
      this.version.value++;
      this.halted.value = null;
      this.progress.value = 0;
      this.#aim({ ...target, update: this.#gestureUpdate });
    });
  }

  /** Runs the same text again, in a worker that has lost it. */
  reload() {
    const target = { position: this.position.peek(), cursor: null, motion: 0 };
    if (this.#input) this.load(this.#input, target);
  }

  /** Empties the stage. */
  clear() {
    this.#input = this.#nextCall = this.#target = null;
    this.#seekable = false;
    batch(() => {
      this.version.value++;
      this.moment.value = this.summary.value = this.fault.value = this.halted.value = null;
      this.#summaryOrigin.value = this.#frameOrigin.value = {};
      this.progress.value = 1;
    });
  }

  /**
   * @param {Position} position
   * @param {number} [motion]
   * @param {number | null} [cursor] A character of the text, whose command wins over `position`.
   */
  seek(position, motion = 0, cursor = null) {
    if (this.#seekable || this.progress.peek() < 1) this.#aim({ position, cursor, motion });
  }

  cancel() {
    const reading = this.progress.peek() === 0;
    this.#halt(CANCELLED);
    // Reading a text is one Python call, which only a new worker can interrupt.
    if (reading) this.#engine.restart();
  }

  /** Resolves when nothing is left to do, to whether the present text has run. */
  async settled() {
    while (this.working.peek()) await this.#done;
    return this.current.peek();
  }

  /**
   * Calls the live run about the present text. Resolves to null if there is no answer for it.
   * @template {LiveCall} Name
   * @param {Name} method
   * @param {Parameters<Calls[`live.${Name}`]>} args
   * @returns {Promise<ReturnType<Calls[`live.${Name}`]> | null>}
   */
  async ask(method, ...args) {
    const version = this.version.peek();
    if (!this.current.peek() && !((await this.settled()) && version === this.version.peek())) {
      return null;
    }
    try {
      const value = await this.#engine.call(`live.${method}`, ...args);
      return version === this.version.peek() ? value : null;
    } catch (error) {
      if (error instanceof EngineStopped) return null;
      throw error;
    }
  }

  /**
   * Asks for a gesture's edit to the present text, which must have run. Rejects with a Refusal.
   * @param {string} query
   * @param {unknown[]} args
   * @param {(edit: Edit) => void} apply Changes the text, which calls `load`.
   * @returns {Promise<boolean>} False if the text changed meanwhile.
   */
  async act(query, args, apply) {
    const version = this.version.peek();
    const { problem, text } = /** @type {InputToRun} */ (this.#input);
    const at = this.position.peek();
    const [edit, update] = await this.#engine.call("live.act", problem, text, query, at, args);
    this.#seekable = false;
    if (version !== this.version.peek()) return false;
    this.#gestureUpdate = update;
    apply(edit);
    this.#gestureUpdate = undefined;
    // An edit that changes nothing loads nothing.
    if (version === this.version.peek()) this.reload();
    return true;
  }

  /** @param {Target} target */
  #aim(target) {
    this.#target = target;
    this.position.value = target.position;
    if (this.working.peek()) return;
    this.working.value = true;
    this.#done = this.#work();
  }

  async #work() {
    while (this.#input && (this.#nextCall || this.#target)) {
      const version = this.version.peek();
      try {
        await this.#request(this.#input, version);
      } catch (error) {
        if (!(error instanceof Refusal)) this.#seekable = false;
        if (version === this.version.peek()) this.#fail(error);
      }
    }
    this.working.value = false;
  }

  /**
   * @param {InputToRun} input
   * @param {number} version
   */
  async #request(input, version) {
    const call = this.#nextCall;
    const target = this.#target;
    const cursor = target?.cursor ?? null;
    const update = await (call === "advance" || !target
      ? this.#engine.call("live.advance", target?.position ?? null, cursor)
      : call === "load"
        ? (target.update ??
          this.#engine.call("live.load", input.problem, input.text, target.position, cursor))
        : this.#engine.call("live.seek", target.position, cursor));
    if (call) this.#seekable = false;
    if (version !== this.version.peek()) return;

    batch(() => {
      if (call) {
        this.#nextCall = update.summary ? null : "advance";
        this.fault.value = null;
        this.progress.value = Math.max(update.progress, Number.EPSILON);
        if (update.frame || update.summary) this.#frameOrigin.value = { input: input.text };
      }
      if (update.summary) {
        this.#seekable = true;
        this.summary.value = update.summary;
        this.#summaryVersion.value = version;
        this.#summaryOrigin.value = { input: input.text };
      }
      this.#show(input, update.frame, target);
    });
  }

  /**
   * @param {InputToRun} input
   * @param {Frame | null} frame
   * @param {Target | null} target
   */
  #show({ opening }, frame, target) {
    const scene = this.summary.peek()?.scene ?? null;
    const shown = this.moment.peek();
    if (frame && target) this.moment.value = { frame, scene, motion: target.motion, opening };
    else if (shown && shown.scene !== scene) this.moment.value = { ...shown, scene };
    if (target === this.#target && (frame || !this.#nextCall)) {
      this.#target = null;
      if (frame) this.position.value = frame.position;
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    if (error instanceof Refusal) {
      this.#nextCall = this.#target = null;
      batch(() => {
        this.progress.value = 1;
        // The outdated picture stays, and the timeline with it.
        this.position.value = this.moment.peek()?.frame.position ?? this.position.peek();
        this.fault.value = { text: error.text, span: error.span, fix: error.fix };
      });
      return;
    }
    if (!(error instanceof EngineStopped)) reportError(error);
    this.#halt(CRASHED);
  }

  /** @param {Text} reason */
  #halt(reason) {
    this.#nextCall = this.#target = null;
    this.#seekable = false;
    batch(() => {
      this.version.value++;
      this.progress.value = 1;
      this.fault.value = null;
      this.halted.value = reason;
    });
  }
}
