// One solution in the panel: its code, the latest build of it, and what was learnt by running that.

import { batch, computed, effect, signal } from "@preact/signals";
import { courseMemory, rememberCourse } from "../../base/course-memory.js";
import { text } from "../../base/language.js";
import { fold } from "../../base/layout.js";
import { toast } from "../../base/toasts.js";
import { download } from "../../base/transfer.js";
import { Assessment } from "./assessment/assessment.js";
import { FindingList } from "./assessment/finding-list.js";
import { dropOfferedFiles } from "./build/allowance.js";
import { Build } from "./build/build.js";
import { solvingEngine } from "./build/engine.js";
import { explainFailure } from "./build/failures.js";
import { LANGUAGES, LARGEST_SOURCE_MEGABYTES } from "./build/languages.js";
import { chapterMet } from "./course-goal.js";
import { Editor } from "./editor/editor.js";
import { RunInView } from "./recorded/run-in-view.js";

/** @import { Text } from "../../base/types.js" */
/** @import { Solving } from "../../workspace/parts.js" */
/** @import { SolutionEditor } from "../../workspace/solution-editors.js" */
/** @import { SourceLanguage } from "./build/languages.js" */

export class Solution {
  /** Null while there is no code, or Python has yet to say. */
  language = signal(/** @type {SourceLanguage | null} */ (null));
  build = signal(/** @type {Build | null} */ (null));
  assessment = signal(/** @type {Assessment | null} */ (null));
  /** The latest assessment that ran the test set too. */
  scored = signal(/** @type {Assessment | null} */ (null));
  /** The chapter of the course whose goal the latest score has met. */
  chapterMet = signal(/** @type {number | null} */ (null));
  tab = signal(/** @type {"findings" | "output" | "variables" | "explanation"} */ ("explanation"));
  /** The latest build's remarks. Those in `first` affect the verdict, and are shown above it. */
  remarks = computed(() => {
    const [build, run, scored] = [this.build.value, this.run.latest.value, this.scored.value];
    const source = build?.source ?? "";
    const here = [...(build?.remarks.value ?? []), ...(run?.source === source ? run.remarks : [])];
    const elsewhere = ((scored?.build === build && scored?.progress.value?.remarks) || []).filter(
      ({ kind, line }) => !here.some((each) => each.kind === kind && each.line === line),
    );
    const first = [...here, ...elsewhere.filter(({ kind }) => kind !== "undefined")];
    return { source, first, later: elsewhere.filter((each) => !first.includes(each)) };
  });

  #workspace;
  /** Counts the user's requests, so that an earlier one stops once a later one is made. */
  #requests = 0;

  /**
   * @param {Solving} workspace
   * @param {string} problem
   * @param {SolutionEditor} document
   * @param {Text} title
   */
  constructor(workspace, problem, document, title) {
    this.#workspace = workspace;
    this.problem = problem;
    this.title = title;
    /** @type {Editor} */
    this.code = new Editor(document, {
      name: text("Your solution", "你的代码"),
      hint: text("Paste your C++ or Python solution here", "把你的 C++ 或 Python 代码粘贴到这里"),
      isCode: true,
      onMarginClick: (line) => this.#runToLine(line),
    });
    this.run = new RunInView(workspace, this.code, () => this.#begin());
    this.findings = new FindingList(workspace, {
      code: this.code,
      assessment: this.assessment,
      onShown: () => this.runHere(),
    });
    // Results say nothing of another program.
    document.documentId.subscribe(() => this.forget());
    effect(() => {
      if (document.tests.list.value.length && !this.build.peek()) this.tab.value = "findings";
    });
    this.code.text.subscribe(async (source) => {
      const language = await this.findLanguage().catch(() => null);
      this.language.value = source ? language : null;
      if (language) this.code.syntax.value = LANGUAGES[language].syntax;
    });
  }

  get isWorking() {
    return Boolean(this.assessment.value?.isRunning) || this.run.isWorking.value;
  }

  /** Null unless the student is writing this code for the course. */
  get chapterInHand() {
    const { chapter, done, isWriting, goals } = courseMemory(this.problem);
    if (!isWriting || this.code.editor.isReadOnly || done === goals.length) return null;
    return Math.min(chapter, goals.length - 1);
  }

  findLanguage() {
    const source = this.code.text.peek().slice(0, LARGEST_SOURCE_MEGABYTES * 2 ** 20);
    return this.#workspace.engine.call("documents.source_language", source);
  }

  async save() {
    const bytes = await this.#workspace.engine.call("files.source_bytes", this.code.text.peek());
    const { extension } = LANGUAGES[await this.findLanguage()];
    download(`${this.problem}.${extension}`, new Blob([bytes.slice()], { type: "text/plain" }));
  }

  /**
   * Code for the course is held to its chapter's goal. It owes nothing more yet, so if it meets
   * that, no search for faults follows.
   * @param {number | null} chapter
   */
  async score(chapter = this.chapterInHand) {
    if (chapter === null) return this.search();
    const scoring = this.#score("score");
    const request = this.#requests;
    await scoring.ended;
    const scoreboard = scoring.progress.peek()?.scoreboard;
    if (request !== this.#requests || !scoreboard || scoring.state.peek() !== "finished") return;
    const met = chapterMet(this.problem, chapter, scoreboard);
    if (met === null) return this.search();
    this.chapterMet.value = met;
    const { done } = courseMemory(this.problem);
    if (this.chapterInHand !== null)
      rememberCourse(this.problem, { done: Math.max(done, met + 1) });
  }

  /** Runs the kept tests, then the test set, then the search. */
  search() {
    batch(() => {
      this.#score("search");
      this.findings.awaitFirst();
    });
  }

  /** Runs the code on the input in view, and then on the kept tests that it has not met yet. */
  async runHere() {
    const build = this.#begin();
    const request = this.#requests;
    this.findings.turnToInputInView();
    await this.run.start(build, this.findings.toExplain());
    // An edit of the input can end that run early, and a newer request may come during the wait.
    const isRunnable = await build.ready.catch(() => false);
    const [assessment, tests] = [this.assessment.peek(), this.code.editor.tests.list.peek()];
    const isAssessed =
      assessment?.build === build &&
      (assessment.isRunning || tests.every(({ version }) => version === build.version));
    if (request !== this.#requests || isAssessed || !tests.length) return;
    if (isRunnable) this.#assess(build, "tests");
  }

  async pinInputInView() {
    const { tests } = this.code.editor;
    const input = this.#workspace.subject();
    try {
      tests.save(
        await solvingEngine().call("assessing.pin", this.problem, tests.list.peek(), input),
      );
      this.runHere();
    } catch (error) {
      toast(explainFailure(error));
    }
  }

  stop() {
    this.#requests++;
    this.assessment.peek()?.stop();
    this.run.stop();
    if (this.build.peek()?.isUnderWay) this.build.peek()?.dispose();
  }

  /** Stops, and lets go of all results and workers. */
  forget() {
    this.stop();
    this.build.peek()?.dispose();
    batch(() => {
      this.run.clear();
      this.build.value = this.assessment.value = this.scored.value = this.chapterMet.value = null;
    });
  }

  /** @param {number} line */
  async #runToLine(line) {
    if (!this.code.text.peek().trim()) return;
    if (!this.run.isCurrent.peek()) await this.runHere();
    this.tab.value = "variables";
    this.run.cursor.toLine(line);
  }

  /** @param {"score" | "search"} goal */
  #score(goal) {
    const build = this.#begin();
    this.run.clear();
    this.tab.value = "findings";
    this.scored.value = this.#assess(build, goal);
    return this.scored.value;
  }

  /** The build of the code as it is now, with the results brought into view. */
  #begin() {
    this.#requests++;
    this.chapterMet.value = null;
    fold("step", false);
    if (this.tab.peek() === "explanation") this.tab.value = "findings";
    const [earlier, source] = [this.build.peek(), this.code.text.peek()];
    if (earlier?.canServe(source)) return earlier;
    this.assessment.peek()?.stop();
    // Ending a compilation would end the compiler too, which is slow to start.
    earlier?.ready.catch(() => {}).then(() => earlier.dispose());
    dropOfferedFiles(source);
    this.build.value = new Build(this.problem, source, this.findLanguage());
    return this.build.value;
  }

  /**
   * @param {Build} build
   * @param {Assessment["goal"]} goal
   */
  #assess(build, goal) {
    const { tests, documentId } = this.code.editor;
    const id = documentId.peek();
    this.assessment.value = new Assessment(build, {
      goal,
      after: this.assessment.peek(),
      tests: () => tests.list.peek(),
      keep: (list) => goal !== "score" && documentId.peek() === id && tests.save(list),
    });
    return this.assessment.value;
  }
}
