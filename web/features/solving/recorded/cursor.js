// Where the user stands in a recorded run: a step on the stage, and perhaps one line of that step.

import { computed, effect, signal, untracked } from "@preact/signals";
import { text } from "../../../base/language.js";
import { INPUT_TRACK } from "../../../base/types.js";

/** @import { EditorState } from "@codemirror/state" */
/** @import { Address, Sentence, Stride, Visit } from "../../../base/generated/bridge.js" */
/** @import { Position, Text } from "../../../base/types.js" */
/** @import { Solving } from "../../../workspace/parts.js" */
/** @import { RunInView } from "./run-in-view.js" */

/**
 * Somewhere to go. With only a position, the editor goes to the lines that ran there.
 * @typedef {{ visit?: Visit | null, line?: number | null, position?: Position | null }} Target
 */

const AT_START = text("This is where the record begins.", "这里已经是记录的开头了。");
const AT_END = text("This is where the record ends.", "这里已经是记录的结尾了。");
const OUTERMOST = text("The record never leaves this call.", "记录中没有从这个函数返回。");
const NEVER_RAN = text(
  "That line is not in the record of this run.",
  "这次运行的记录里没有这一行。",
);

/** @param {Address} address */
export const nameOf = ({ name, parts }) => name + parts.join("");

/** @param {number} step */
export const endOf = (step) => ({ track: INPUT_TRACK, step, substep: 0 });

export class Cursor {
  /** The line that the user chose. Null again when the stage leaves its step. */
  visit = signal(/** @type {Visit | null} */ (null));
  /** Those that ran in the step on the stage. */
  lines = signal(/** @type {number[]} */ ([]));
  /** Why the last move led nowhere. */
  notice = signal(/** @type {Text | null} */ (null));
  isMoving = false;

  /** Whether the stage shows the very input of the run. */
  isOnStage = computed(() => {
    const { evaluation } = this.#workspace;
    evaluation.version.value;
    return this.#run.latest.value?.input === this.#workspace.text() && evaluation.current.value;
  });
  /** Where the stage stands, or null if it shows something else than the run's input. */
  position = computed(() =>
    this.isOnStage.value ? this.#workspace.evaluation.position.value : null,
  );
  /** The same, as a step of the record. */
  step = computed(() => this.position.value && this.#stepAt(this.position.value));
  /** As Python takes it. A record that is not lined up with the steps is all in step 0. */
  at = computed(() => {
    const visit = this.visit.value;
    const step = this.#run.latest.value?.isLinedUp ? (visit?.step ?? this.step.value) : 0;
    return step === null ? null : { step, moment: visit?.moment ?? null };
  });

  #workspace;
  #run;
  #hasLanded = false;
  /** @type {Pick<EditorState, "doc" | "selection"> & { jump: number, position: Target["position"] } | null} */
  #landed = null;
  #jumps = 0;
  #moves = Promise.resolve();
  #wantedMoment = -1;

  /**
   * @param {Solving} workspace
   * @param {RunInView} run
   */
  constructor(workspace, run) {
    this.#workspace = workspace;
    this.#run = run;
  }

  /** @returns {() => void} Stops following the timeline and shading the editor. */
  follow() {
    const stopStepping = effect(() => {
      const [step, latest] = [this.step.value, this.#run.latest.value];
      if (this.visit.peek()?.step !== step) this.visit.value = null;
      this.notice.value = null;
      if (step === null || !latest?.moments) this.lines.value = [];
      else
        this.#run.ask("lines", step).then((lines) => {
          if (lines && step === this.step.peek()) this.lines.value = lines;
        });
    });
    const stopShading = effect(() => this.#shade());
    return () => {
      stopStepping();
      stopShading();
    };
  }

  /** Where a line of the run's source is in the editor now. @param {number} line */
  lineNow(line) {
    const source = this.#run.latest.value?.source;
    return source === undefined ? line : this.#run.code.lineNow(line, source);
  }

  /**
   * With its lines as the editor numbers them now.
   * @param {Sentence} sentence
   * @returns {Text}
   */
  wordsOf({ en, zh }) {
    /** @param {(string | number)[]} parts */
    const joined = (parts) =>
      parts.map((part) => (typeof part === "number" ? this.lineNow(part) : part)).join("");
    return text(joined(en), joined(zh));
  }

  /**
   * Moves the stage and the editor.
   * @param {Target} target
   * @param {{ keepsCaret?: boolean }} [options]
   */
  async goTo({ visit = null, line = visit?.line, position }, { keepsCaret = false } = {}) {
    const [jump, latest, { code }] = [++this.#jumps, this.#run.latest.peek(), this.#run];
    const isWanted = () => jump === this.#jumps && latest === this.#run.latest.peek();
    const to = position ?? (visit && endOf(visit.step));
    if (line && !keepsCaret) code.goTo(this.lineNow(line));
    this.notice.value = null;
    const now = this.position.peek();
    const isThere = visit && now?.track === to?.track && now?.step === to?.step && !to?.substep;
    const seeking = to && !isThere && this.seek(to);
    this.visit.value = visit;
    await seeking;
    // Seeking cleared the visit as it passed other steps, so set it again.
    if (isWanted()) this.visit.value = visit;
    if (line || !to || keepsCaret) return;
    const [first] = (await this.#run.ask("lines", this.#stepAt(to))) ?? [];
    if (first && isWanted()) code.goTo(this.lineNow(first));
  }

  /**
   * Shows a run's first fault on the stage, and its first lead in the editor. Someone who is
   * mending the code keeps their caret.
   * @param {Target} fault
   * @param {Target} [lead]
   */
  landOn({ position, ...fault }, lead = fault) {
    const { code, isCurrent } = this.#run;
    const keepsCaret = code.view.hasFocus && (this.#hasLanded || !isCurrent.peek());
    this.#hasLanded = true;
    const isInStep = !position || lead.visit?.step === this.#stepAt(position);
    this.goTo({ position, line: lead.line, visit: isInStep ? lead.visit : null }, { keepsCaret });
    const { doc, selection } = code.view.state;
    this.#landed = keepsCaret ? null : { jump: this.#jumps, doc, selection, position };
  }

  /** Goes to a better lead that came late, unless the user has moved. @param {number} line */
  landAgainOn(line) {
    const [landed, { doc, selection }] = [this.#landed, this.#run.code.view.state];
    this.#landed = null;
    if (landed?.jump !== this.#jumps || landed.doc !== doc || !landed.selection.eq(selection))
      return;
    const isInStep = landed.position && this.#stepAt(landed.position) === this.step.peek();
    if (isInStep && line !== this.visit.peek()?.line) this.goTo({ line });
  }

  /** @param {Position} position In the input of the run. */
  async seek(position) {
    const latest = this.#run.latest.peek();
    if (latest) await this.#workspace.showInput({ text: latest.input, position });
  }

  /**
   * From the end of a step, the next line is its first and the one before is its last.
   * @param {Stride} stride
   * @param {boolean} forwards
   */
  move(stride, forwards) {
    const notice = stride === "out" ? OUTERMOST : forwards ? AT_END : AT_START;
    this.#moveInTurn(notice, (at) => this.#run.ask("move", at, stride, forwards));
  }

  /** @param {number} now A line as the editor numbers it, and by default the caret's. */
  toLine(now = this.#caretLine()) {
    const [{ code }, source] = [this.#run, this.#run.latest.peek()?.source ?? ""];
    const lines = source.split("\n").map((_, index) => index + 1);
    const line = lines.find((each) => this.lineNow(each) === now && code.isIntact(each, source));
    this.#moveInTurn(NEVER_RAN, (at) => this.#run.ask("next_visit", at, line ?? 0));
  }

  /** Of several asked for while Python is busy, only the last is visited. @param {number} moment */
  toMoment(moment) {
    this.#wantedMoment = moment;
    this.#moveInTurn(null, async () =>
      moment === this.#wantedMoment ? this.#run.ask("visit", moment) : null,
    );
  }

  /** To a value's last write or, if there, the one before. @param {Address} address */
  toLastWrite(address) {
    const name = nameOf(address);
    const notice = text(`No earlier line wrote \`${name}\`.`, `之前没有哪一行写入过 \`${name}\`。`);
    const here = this.visit.peek()?.moment ?? null;
    this.#moveInTurn(notice, () => this.#run.ask("last_write", address, here));
  }

  /**
   * Each move starts where the one before ended.
   * @param {Text | null} notice For when it leads nowhere.
   * @param {(at: NonNullable<Cursor["at"]["value"]>) => Promise<Visit | null>} find
   */
  #moveInTurn(notice, find) {
    const latest = this.#run.latest.peek();
    // A move in an earlier run would bring its input back, in place of the one just opened.
    const isInView = () => latest === this.#run.latest.peek() && this.isOnStage.peek();
    const move = async () => {
      const at = this.at.peek();
      const visit = at && isInView() ? await find(at) : null;
      this.isMoving = false;
      if (!isInView()) return;
      // Within a step the stage stays as it is: on the plan, or at a stop inside the command.
      const position = visit?.step === this.step.peek() ? this.position.peek() : null;
      if (visit) this.goTo({ visit, position });
      else this.notice.value = notice;
    };
    this.isMoving = true;
    this.#moves = this.#moves.then(move, move);
  }

  /** A plan is worked out after the last command. @param {Position} position */
  #stepAt({ track, step }) {
    return track === INPUT_TRACK ? step : (this.#run.latest.value?.commands ?? 0);
  }

  #caretLine() {
    const { doc, selection } = this.#run.code.view.state;
    return doc.lineAt(selection.main.head).number;
  }

  #shade() {
    const [{ code }, source] = [this.#run, this.#run.latest.value?.source ?? ""];
    const ran = this.lines.value.filter((line) => code.isIntact(line, source));
    const here = this.visit.value ? [this.visit.value.line] : [];
    /** @type {(tone: "ran" | "here") => (line: number) => { line: number, tone: typeof tone }} */
    const as = (tone) => (line) => ({ line: this.lineNow(line), tone });
    const shades = [...ran.map(as("ran")), ...here.map(as("here"))];
    untracked(() => code.shade(shades));
  }
}
