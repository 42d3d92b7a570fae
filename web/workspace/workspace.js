import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { oncePerObject } from "../base/caches.js";
import { text } from "../base/language.js";
import { toast } from "../base/toasts.js";
import { START } from "../base/types.js";
import { EngineStopped, Refusal } from "../engine/client.js";
import { captionOnStage } from "./captions.js";
import { Draft, deleteDrafts, listDrafts, loadDraft } from "./drafts.js";
import { Evaluation } from "./evaluation.js";
import { createHost } from "./host.js";
import { InputDocument } from "./input.js";
import { noteAt, withNote } from "./notes.js";
import { Playback, stepMotion } from "./playback.js";
import { settledMoment } from "./settling.js";

/** @import { EditorState } from "@codemirror/state" */
/** @import { Engine } from "../engine/client.js" */
/** @import { PlaceAfterEdit } from "./input.js" */
/** @import { State, Text, ViewState } from "../base/types.js" */
/** @import { Moment, ProblemView } from "../base/view.js" */

/**
 * A document to open, and where it stands with storage.
 * @typedef {object} DocumentToOpen
 * @property {Pick<State, "problem" | "text"> & Partial<State>} state
 * @property {Draft | null} [draft] Its place in storage. Without one, it gets one when edited.
 * @property {boolean} [keep] Save it at once: it exists nowhere else.
 * @property {boolean} [welcome]
 * @property {EditorState} [editor] Its undo history, if it was open before.
 */

const WORK_IS_KEPT = text(
  "Your earlier input is kept. Press Back, or find it under More > Recent work.",
  "之前的输入已保存。点浏览器的后退，或在“更多 > 最近的草稿”里可以找回。",
);

/** The open document and everything that follows from it. */
export class Workspace {
  view = signal(/** @type {ViewState} */ ({}));
  draft = signal(/** @type {Draft | null} */ (null));
  /** Whether the first visit's example is open and untouched. */
  welcoming = signal(false);
  presenting = signal(false);
  /** Why a link or a file could not be opened. */
  failure = signal(/** @type {Text | null} */ (null));
  /** The last moment that the stage has drawn. */
  drawn = signal(/** @type {Moment | null} */ (null));
  /** Whether something to open is still being read, unpacked or generated. */
  requesting = signal(false);
  /** Counts the documents opened. */
  opening = signal(0);
  input = new InputDocument((place) => this.#edited(place));

  /** Told just before the present document gives way to another, or to an edited copy. */
  beforeLeaving = () => {};
  /** Told when the draft has moved, because another tab had written to it. */
  draftMoved = () => {};

  #tasks = signal(0);
  #latestRequest = 0;
  #saidWorkIsKept = false;
  /** @type {Map<string, DocumentToOpen>} */
  #parked = new Map();

  /**
   * @param {[ProblemView, ...ProblemView[]]} problems
   * @param {Engine} engine
   * @param {boolean} embedded View-only, and so with nothing to save.
   */
  constructor(problems, engine, embedded) {
    this.problems = problems;
    this.problem = signal(problems[0]);
    this.engine = engine;
    this.embedded = embedded;
    this.evaluation = new Evaluation(engine);
    this.playback = new Playback(this.evaluation, this.input.notes);
    this.seek = this.playback.seek;
    this.described = settledMoment(this.evaluation.moment, this.drawn);
    this.hostFor = oncePerObject((/** @type {ProblemView} */ { id }) => createHost(this, id));

    let started = false;
    effect(() => {
      if (engine.status.value.phase !== "ready") return;
      // The worker before this one took the run with it.
      if (started && !this.evaluation.halted.peek()) untracked(() => this.evaluation.reload());
      started = true;
    });
  }

  /** For `<html data-state>`. */
  pageState = computed(() => {
    const { phase } = this.engine.status.value;
    const { working, fault, halted, moment, current } = this.evaluation;
    if (phase !== "ready") return phase === "failed" ? "error" : "loading";
    if (this.#tasks.value > 0 || working.value) return "busy";
    if (this.failure.value || fault.value || halted.value) return "error";
    const shown = this.drawn.value === moment.value && this.described.value === moment.value;
    return current.value && shown ? "ready" : "busy";
  });

  /** @param {unknown} id */
  findProblem(id) {
    return this.problems.find((problem) => problem.id === id);
  }

  caption() {
    return captionOnStage(this);
  }

  text() {
    return this.input.text();
  }

  /** Resolves once the draft's latest edit is stored. */
  async saved() {
    await this.draft.peek()?.saveMoment(this.evaluation.position.peek(), this.view.peek());
  }

  async savedDrafts() {
    await this.saved();
    return listDrafts();
  }

  /** Pauses, and resolves to a link's fragment for this moment. */
  shareMoment() {
    this.playback.pause();
    const state = this.snapshot();
    if (this.playback.upcoming.peek()) state.view = { ...state.view, guess: true };
    return this.engine.call("documents.make_fragment", state);
  }

  /** @param {Text} words For the present step, unless it has a note. */
  addNote(words) {
    const frame = this.evaluation.current.peek() && this.evaluation.moment.peek()?.frame;
    const notes = this.input.notes.peek();
    if (frame && !noteAt(notes, frame)) this.input.setNotes(withNote(notes, frame, words));
  }

  /** @returns {State} */
  snapshot() {
    return {
      problem: this.problem.peek().id,
      text: this.text(),
      position: this.evaluation.position.peek(),
      view: this.view.peek(),
      notes: this.input.notes.peek(),
    };
  }

  /**
   * The page is busy until this work ends.
   * @template Result
   * @param {Promise<Result>} work
   */
  async busyWith(work) {
    this.#tasks.value = this.#tasks.peek() + 1;
    try {
      return await work;
    } finally {
      this.#tasks.value = this.#tasks.peek() - 1;
    }
  }

  /**
   * Opens what `find` resolves to, unless something else was asked for meanwhile.
   * A refusal is shown, and leaves the present document as it is.
   * @param {(isLatest: () => boolean) => Promise<DocumentToOpen | null>} find
   */
  request(find) {
    const request = ++this.#latestRequest;
    const isLatest = () => request === this.#latestRequest;
    const attempt = async () => {
      this.requesting.value = true;
      try {
        const opening = await find(isLatest);
        if (opening && isLatest()) this.show(opening);
      } catch (error) {
        if (error instanceof EngineStopped) return;
        if (!(error instanceof Refusal)) throw error;
        if (isLatest()) this.failure.value = error.text;
      } finally {
        if (isLatest()) this.requesting.value = false;
      }
    };
    return this.busyWith(attempt());
  }

  /** Gives up on whatever is being opened or run. */
  cancel() {
    if (!this.requesting.peek()) return this.evaluation.cancel();
    this.#latestRequest++;
    this.requesting.value = false;
    this.engine.restart();
    if (!this.text()) this.openWelcome();
  }

  /**
   * Opens an input at a position, or only moves there if it is open already.
   * @param {Pick<State, "text" | "position">} place
   */
  async showInput({ text, position }) {
    const { id, clearView } = this.problem.peek();
    if (this.text() === text) this.seek(position);
    else await this.request(async () => ({ state: { problem: id, text, position } }));
    const ran = await this.evaluation.settled();
    const frame = this.evaluation.moment.peek()?.frame;
    const isUntouched = !Object.keys(this.view.peek()).length;
    if (ran && frame && clearView && isUntouched && this.text() === text) {
      this.view.value = clearView(frame);
    }
  }

  openWelcome() {
    this.request(() => this.findWelcome());
  }

  /** @param {string} id */
  openDraft(id) {
    this.request(() => loadDraft(id, false));
  }

  /** @param {[family: string, size: number, seed: number]} recipe */
  openGenerated(...recipe) {
    this.request(async () => ({
      state: await this.engine.call("library.generate", this.problem.peek().id, ...recipe),
      keep: true,
    }));
  }

  /** @param {string} id */
  openExample(id) {
    const problem = this.problem.peek().id;
    return this.request(async () => ({
      state: await this.engine.call("library.example", problem, id),
    }));
  }

  /** @param {string} problem */
  switchProblem(problem) {
    if (problem === this.problem.peek().id) return;
    this.request(async () => this.#parked.get(problem) ?? this.findLatest(problem));
  }

  /**
   * The newest draft, or else the first visit's example.
   * @param {string} [problem]
   */
  async findLatest(problem) {
    const card = (await listDrafts(problem)).find((each) => this.findProblem(each.problem));
    return (card && (await loadDraft(card.id, false))) ?? this.findWelcome(problem);
  }

  /** @returns {Promise<DocumentToOpen>} */
  async findWelcome(problem = this.problem.peek().id) {
    return { state: await this.engine.call("library.welcome", problem), welcome: true };
  }

  /** @param {DocumentToOpen} opening */
  show({ state, draft = null, keep, welcome = false, editor }) {
    this.beforeLeaving();
    this.#park();
    if (state.problem === this.problem.peek().id) this.#sayWorkIsKept();
    const { guess, ...view } = state.view ?? {};
    batch(() => {
      this.playback.pause();
      this.playback.guessing.value = false;
      this.problem.value = this.findProblem(state.problem) ?? this.problems[0];
      this.view.value = view;
      this.draft.value = draft ?? (keep ? new Draft() : null);
      this.welcoming.value = welcome;
      this.failure.value = null;
      this.opening.value++;
      this.input.restore(editor ?? this.input.create(state.text, state.notes ?? []));
      this.#evaluate({ position: state.position ?? START, cursor: null, motion: 0 });
      if (guess === true) this.busyWith(this.playback.guessOnceRun());
    });
    if (keep) this.#save();
  }

  /**
   * Replaces the whole text as one undoable edit. The old text stays a draft of its own.
   * @param {string} insert
   */
  replaceText(insert) {
    this.beforeLeaving();
    batch(() => {
      this.draft.value = null;
      this.view.value = {};
      this.opening.value++;
      this.input.apply([{ start: 0, end: this.input.view.state.doc.length, insert }], START);
    });
  }

  /** Leaves nothing open, so that a link that fails is not taken for another input. */
  close() {
    this.#park();
    batch(() => {
      this.playback.pause();
      this.draft.value = null;
      this.welcoming.value = false;
      this.input.restore(this.input.create("", []));
      this.evaluation.clear();
    });
  }

  async deleteAllDrafts() {
    await deleteDrafts(await this.savedDrafts());
    this.close();
    // Or switching problems would revive one.
    this.#parked.clear();
  }

  /** Undo does not reach into the document before, so it may look lost. Once a visit is enough. */
  #sayWorkIsKept() {
    if (!this.draft.peek() || this.#saidWorkIsKept) return;
    this.#saidWorkIsKept = true;
    toast(WORK_IS_KEPT);
  }

  #park() {
    if (!this.input.view.state.doc.length) return;
    const state = this.snapshot();
    this.#parked.set(state.problem, {
      state,
      draft: this.draft.peek(),
      welcome: this.welcoming.peek(),
      editor: this.input.view.state,
    });
  }

  /** @param {PlaceAfterEdit} place */
  #edited(place) {
    if (!this.draft.peek()) {
      this.beforeLeaving();
      this.draft.value = new Draft();
    }
    this.welcoming.value = false;
    this.failure.value = null;
    if (place) {
      const { position = this.evaluation.position.peek(), cursor } = place;
      this.playback.pause();
      this.#evaluate({ position, cursor, motion: place.position?.step ? stepMotion() : 0 });
    }
    this.#save();
  }

  /** @param {import("./evaluation.js").Target} target */
  #evaluate(target) {
    const source = { problem: this.problem.peek().id, opening: this.opening.peek() };
    this.evaluation.load({ ...source, text: () => this.text() }, target);
  }

  async #save() {
    const draft = this.draft.peek();
    if (!draft || this.embedded) return;
    const { id, revision } = draft;
    await this.busyWith(draft.save(this.snapshot()));
    if (draft === this.draft.peek() && (draft.id !== id || !revision)) this.draftMoved();
  }
}
