import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { projector } from "../base/appearance.js";
import { oncePerObject } from "../base/caches.js";
import { text } from "../base/language.js";
import { toast } from "../base/toasts.js";
import { EngineStopped, Refusal } from "../engine/client.js";
import { answersOfRelease1, earlierAnswers } from "./answers.js";
import { captionOnStage } from "./captions.js";
import { Chapters } from "./chapters.js";
import { newDocument, plainLesson } from "./document.js";
import { DocumentEditor } from "./document-editor.js";
import { createView } from "./editor-view.js";
import { Evaluation } from "./evaluation.js";
import { createHost } from "./host.js";
import { Library } from "./library.js";
import { noteAt, withNote } from "./notes.js";
import { Playback, stepMotion } from "./playback.js";
import { ProgramWorlds } from "./program-worlds.js";
import { Quiz } from "./quiz.js";
import { settledMoment, settledOutdated } from "./settling.js";
import { SolutionEditors } from "./solution-editors.js";
import { browserStore } from "./storage.js";
import { Tour } from "./tour.js";

/** @import { Engine } from "../engine/client.js" */
/** @import { Original, Place, PositionAndView } from "./content.js" */
/** @import { TargetAfterEdit } from "./document-editor.js" */
/** @import { BareState, Document } from "./document.js" */
/** @import { Lesson, State, Text, ViewState } from "../base/types.js" */
/** @import { Moment, ProblemView } from "../base/view.js" */

/**
 * @typedef {object} Manner
 * @property {boolean} [keep] False for a stand-in, which gets no place in the library or in Back.
 * @property {boolean} [welcome]
 * @property {Text} [label] What it is called where it comes from.
 * @property {Original} [replayOf]
 * @property {Partial<Place>} [place] If not where it opens by itself.
 */
/** @typedef {({ state: BareState } | { lesson: Lesson } | { document: Document }) & Manner} DocumentToOpen */

const WORK_IS_KEPT = text(
  "Your earlier input is kept. Press Back, or find it under More > Recent work.",
  "之前的输入已保存。点浏览器的后退，或在“更多 > 最近的草稿”里可以找回。",
);

const REPLAY = text("Replay of a plan", "方案回放");

/** The open document and everything that follows from it. */
export class Workspace {
  view = signal(/** @type {ViewState} */ ({}));
  /** Whether the first visit's example is open and untouched. */
  welcoming = signal(false);
  presenting = projector;
  /** Why a link or a file could not be opened. */
  failure = signal(/** @type {Text | null} */ (null));
  /** The last moment that the stage has drawn. */
  drawn = signal(/** @type {Moment | null} */ (null));
  /** Whether something to open is still being read, unpacked or generated. */
  requesting = signal(false);
  /** Counts the documents and chapters opened. */
  opening = signal(0);
  /** Setting it opens Find my bug, which takes the request and sets this back to null. */
  solving = signal(/** @type {import("./receiving.js").SolvingRequest | null} */ (null));

  /** Told just before the present document gives way to another. */
  beforeLeaving = () => {};
  /** Told when a change to the open document is stored, which may have given it another id. */
  afterSaving = () => {};

  #tasks = signal(0);
  #latestRequest = 0;
  #latestAttempt = Promise.resolve();
  #saidWorkIsKept = false;
  /** @type {Document | null} */
  #shown = null;
  #evaluatedText = "";
  /** @type {Map<string, Document>} What this tab last had open, for each problem. */
  #lastOpen = new Map();

  /**
   * @param {[ProblemView, ...ProblemView[]]} problems
   * @param {Engine} engine
   * @param {boolean} embedded View-only, and so with nothing to save but answers.
   */
  constructor(problems, engine, embedded, platform = { store: browserStore, createView }) {
    this.problems = problems;
    this.problem = signal(problems[0]);
    this.engine = engine;
    this.embedded = embedded;
    this.evaluation = new Evaluation(engine);
    this.library = new Library(platform.store);
    this.input = new DocumentEditor(this.library, "input", problems[0].id, {
      createView: platform.createView,
      positionAndView: () => this.#positionAndView(),
      saving: (saving) => this.busyWith(saving.then(() => this.afterSaving())),
      edited: (place) => this.#edited(place),
      moved: (place, isAnotherChapter) => this.#moved(place, isAnotherChapter),
      leaving: () => this.beforeLeaving(),
    });
    this.chapters = new Chapters(this.input, this.library);
    this.solutionEditors = new SolutionEditors(this.library, (saving) => this.busyWith(saving));
    this.chapters.followStart(this.evaluation, (finding) => this.busyWith(finding));
    this.quiz = new Quiz(this);
    this.playback = new Playback(this.evaluation, this.input.notes, this.quiz);
    this.seek = this.playback.seek;
    this.described = settledMoment(this.evaluation.moment, this.drawn);
    this.outdated = settledOutdated(this.evaluation);
    this.programWorlds = new ProgramWorlds(
      this.evaluation,
      () => this.text(),
      (reading) => this.busyWith(reading),
    );
    this.tour = new Tour(this);
    this.hostFor = oncePerObject((/** @type {ProblemView} */ { id }) => createHost(this, id));

    let started = false;
    effect(() => {
      if (engine.status.value.phase !== "ready") return;
      // A replaced worker loses the run, so the new one must load the text again.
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

  /** Whether what is open is the replay of a plan, which stands in front of the user's input. */
  isReplay = computed(() => Boolean(this.input.content.value.replayOf));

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

  /** The input that an output is about: the open one, unless that only replays a plan for another. */
  subject() {
    return this.input.document.content.replayOf?.text ?? this.text();
  }

  /** Resolves once the latest edit and the present moment are stored. */
  saved() {
    return this.input.save();
  }

  /**
   * Pauses, and makes a link.
   * @param {"here" | "start" | "homework"} opensAt
   */
  shareMoment(opensAt) {
    this.playback.pause();
    const lesson = this.chapters.snapshot();
    const position = this.evaluation.position.peek();
    const view = this.view.peek();
    if (opensAt === "here") {
      if (this.playback.asking.peek()) lesson.at = { position, view: { ...view, guess: true } };
    } else if (this.chapters.isLesson.peek()) Object.assign(lesson, { current: 0, at: null });
    else lesson.at = { position: { ...position, step: 0, substep: 0 }, view };
    return this.engine.call("lessons.share", lesson, opensAt === "homework");
  }

  /** @param {Text} words For the present step, unless it has a note. */
  addNote(words) {
    const frame = this.evaluation.current.peek() && this.evaluation.moment.peek()?.frame;
    const notes = this.input.notes.peek();
    if (frame && !noteAt(notes, frame)) this.input.setNotes(withNote(notes, frame, words));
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
    this.#latestAttempt = attempt();
    return this.busyWith(this.#latestAttempt);
  }

  /** Resolves once whatever is being opened is open and has run. */
  async opened() {
    while (this.requesting.peek()) await this.#latestAttempt;
    await this.evaluation.settled();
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
   * @param {Pick<State, "text" | "position"> & { replayOf?: string }} place `replayOf` is the
   *   input for which this one plays a plan.
   */
  async showInput({ text, position, replayOf }) {
    const { id: problem, clearView } = this.problem.peek();
    const { id, content } = this.input.document;
    const original = content.replayOf ?? { id, text: this.text() };
    if (this.text() === text) this.seek(position);
    else {
      await this.request(async () => {
        const document = text === original.text && (await this.#loadOriginal(original));
        if (document) return { document, place: { position } };
        const state = { problem, text, position };
        if (replayOf === undefined) return { state };
        const isOpen = replayOf === original.text;
        return { state, label: REPLAY, replayOf: isOpen ? original : { id: "", text: replayOf } };
      });
    }
    const ran = await this.evaluation.settled();
    const frame = this.evaluation.moment.peek()?.frame;
    const isUntouched = !Object.keys(this.view.peek()).length;
    if (ran && frame && clearView && isUntouched && this.text() === text) {
      this.view.value = clearView(frame);
    }
  }

  /** Opens the user's own input again, if the replay of a plan stands in front of it. */
  async leaveReplay() {
    while (this.requesting.peek()) await this.#latestAttempt;
    const { content, chapter } = this.input.document;
    const original = content.replayOf;
    if (!original) return;
    await this.request(async () => {
      const document = await this.#loadOriginal(original);
      return document ? { document } : { state: { problem: chapter.problem, text: original.text } };
    });
  }

  /** @param {Original} original Not found if it was never saved, or has been edited since. */
  async #loadOriginal({ id, text }) {
    const document = await this.library.load(id);
    return document?.chapter.text === text ? document : null;
  }

  openWelcome() {
    this.request(() => this.findWelcome());
  }

  /** @param {string} id */
  openSaved(id) {
    return this.request(async () => {
      const document = await this.library.load(id);
      return document && { document };
    });
  }

  /** @param {Document} document A solution or an output, to be shown in Find my bug. */
  openSolution(document) {
    const { kind, chapter } = document;
    if (kind === "input") return;
    if (kind === "class") this.solutionEditors.classOf(chapter.problem).open(document);
    else this.solutionEditors.get(kind, chapter.problem).open(document);
    this.solving.value = { kind: "reopened", problem: chapter.problem, document: kind };
  }

  /** @param {string} id Goes to the library's bin. If it is open, something else takes its place. */
  async deleteSaved(id) {
    await this.library.remove(id);
    this.solutionEditors.close((open) => open === id);
    if (id === this.input.document.id) this.request(() => this.findLatest(this.problem.peek().id));
  }

  async deleteAllSaved() {
    this.close();
    this.solutionEditors.close(() => true);
    earlierAnswers.set("");
    await this.library.removeAllForGood();
  }

  /** @param {[family: string, size: number, seed: number]} recipe */
  openGenerated(...recipe) {
    this.request(async () => ({
      state: await this.engine.call("library.generate", this.problem.peek().id, ...recipe),
    }));
  }

  /** @param {string} id */
  openExample(id) {
    const problem = this.problem.peek().id;
    return this.request(async () => {
      const [lesson, { examples }] = await Promise.all([
        this.engine.call("library.example", problem, id),
        this.engine.call("library.catalogue", problem),
      ]);
      return { lesson, label: examples.find((each) => each.id === id)?.title };
    });
  }

  /**
   * @param {string} link
   * @returns {Promise<DocumentToOpen>}
   */
  async findLinked(link) {
    const lesson = await this.engine.call("lessons.read_link", link);
    if (!/[#&]example=/.test(link)) return { lesson };
    return {
      lesson,
      label: (await this.engine.call("lessons.example_title", lesson)) ?? undefined,
    };
  }

  /** @param {string} problem */
  switchProblem(problem) {
    if (problem === this.problem.peek().id) return;
    this.request(async () => {
      const document = await this.library.load(this.#lastOpen.get(problem)?.id ?? "");
      return document?.chapter.problem === problem ? { document } : this.findLatest(problem);
    });
  }

  /**
   * What was last used, or else the first visit's example.
   * @param {string} [problem]
   * @returns {Promise<DocumentToOpen>}
   */
  async findLatest(problem) {
    const document = await this.library.latest(
      "input",
      (id) => !this.embedded && this.findProblem(id) && (!problem || id === problem),
    );
    return document ? { document } : this.findWelcome(problem);
  }

  /** @returns {Promise<DocumentToOpen>} */
  async findWelcome(problem = this.problem.peek().id) {
    return { state: await this.engine.call("library.welcome", problem), welcome: true };
  }

  /** @param {DocumentToOpen} opening */
  show(opening) {
    const { keep = true, welcome = false, label, replayOf, place } = opening;
    const document =
      "document" in opening
        ? opening.document
        : newDocument("input", "lesson" in opening ? opening.lesson : plainLesson(opening.state), {
            label,
            replayOf,
          });
    document.isStandIn = welcome || !keep || (this.embedded && !document.content.questions);
    document.joinAnswers(answersOfRelease1(document.content));
    batch(() => {
      this.input.open(document, { ...document.place, ...place });
      this.welcoming.value = welcome;
    });
  }

  /**
   * Leaves nothing open, so that a link that fails is not taken for another input.
   * @param {ProblemView} problem
   */
  close(problem = this.problem.peek()) {
    batch(() => {
      this.input.close(problem.id);
      this.problem.value = problem;
      this.playback.pause();
      this.welcoming.value = false;
      this.evaluation.clear();
    });
  }

  /** @returns {PositionAndView} */
  #positionAndView() {
    const view = this.view.peek();
    return {
      position: this.evaluation.position.peek(),
      view: this.playback.guessing.peek() ? { ...view, guess: true } : view,
    };
  }

  /**
   * @param {Place} place
   * @param {boolean} isAnotherChapter
   */
  #moved({ position, view: { guess, ...view } }, isAnotherChapter) {
    const { document } = this.input;
    const { problem } = document.chapter;
    const before = this.#shown;
    this.#shown = document;
    this.#lastOpen.set(problem, document);
    this.playback.pause();
    this.view.value = view;
    this.welcoming.value = false;
    this.failure.value = null;
    if (!isAnotherChapter && this.text() === this.#evaluatedText) return this.seek(position);
    // A class that is guessing goes on with it through a lesson's chapters.
    const opensHomework = before !== document && Boolean(document.content.questions);
    const guesses =
      guess === true || opensHomework || (before === document && this.playback.guessing.peek());
    if (isAnotherChapter) {
      if (before !== document && problem === this.problem.peek().id) this.#sayWorkIsKept(before);
      this.playback.guessing.value = false;
      this.problem.value = this.findProblem(problem) ?? this.problems[0];
      this.opening.value++;
    }
    this.#evaluate({ position, cursor: null, motion: 0 });
    if (!isAnotherChapter || !guesses) return;
    const opensChapter = this.chapters.isLesson.peek() && position === document.chapter.position;
    this.busyWith(this.playback.guessOnceRun(opensChapter));
    // Saving finds the answers of an earlier visit.
    if (opensHomework) this.tour.resumeHomework(this.saved());
  }

  /** @param {Document | null} work It was just left, and may seem lost. This is said once a visit. */
  #sayWorkIsKept(work) {
    if (!work?.content.undo.length || this.#saidWorkIsKept) return;
    this.#saidWorkIsKept = true;
    toast(WORK_IS_KEPT);
  }

  /** @param {TargetAfterEdit} place */
  #edited(place) {
    // Homework that is edited goes on as a copy, in which to try things and see how they go.
    if (this.#shown !== this.input.document) this.playback.guessing.value = false;
    this.#shown = this.input.document;
    this.welcoming.value = false;
    this.failure.value = null;
    if (!place) return;
    const { position = this.evaluation.position.peek(), cursor } = place;
    this.playback.pause();
    this.#evaluate({ position, cursor, motion: place.position?.step ? stepMotion() : 0 });
  }

  /** @param {import("./evaluation.js").Target} target */
  #evaluate(target) {
    const source = { problem: this.problem.peek().id, opening: this.opening.peek() };
    this.#evaluatedText = this.text();
    this.evaluation.load({ ...source, text: this.#evaluatedText }, target);
  }
}
