// What Find my bug holds for each problem. It lives here, so that it survives closing the panel.

import { computed, effect, signal } from "@preact/signals";
import { text } from "../../base/language.js";
import { fold } from "../../base/layout.js";
import { readOnlyEditor } from "../../workspace/solution-editors.js";
import { Editor } from "./editor/editor.js";
import { KeptTests } from "./kept/kept-tests.js";
import { LANGUAGES, LARGEST_SOURCE_MEGABYTES } from "./build/languages.js";
import { Stress } from "./stress.js";
import { TraceSession } from "./trace/session.js";

/** @import { Position, Text } from "../../base/types.js" */
/** @import { Classroom } from "./classroom.js" */
/** @import { Calls, Judgement } from "../../base/generated/bridge.js" */

/** @typedef {import("../../workspace/parts.js").ProblemCalls["engine"]} Engine */
/** @typedef {import("../../workspace/parts.js").Solving} Solving */

/** A solution's code, and its latest stress. */
export class Solution {
  stress = signal(/** @type {Stress | null} */ (null));
  /** Null while there is no code, or Python has yet to say. */
  language = signal(/** @type {ReturnType<Calls["documents.source_language"]> | null} */ (null));
  tab = signal(/** @type {"tests" | "output" | "variables" | "explanation"} */ ("explanation"));
  /** The version of the code that was last compiled, by the stress or for the input in view. */
  #compiled = signal("");
  /** That version, and all that either has to say about it. */
  reviewed = computed(() => {
    const [source, stress] = [this.#compiled.value, this.stress.value];
    const all = [
      ...(stress?.source === source ? stress.remarks.value : []),
      ...(this.trace.source.value === source ? this.trace.remarks.value : []),
    ];
    const distinct = new Map(all.map((each) => [`${each.line} ${each.message.en}`, each]));
    return { source, remarks: [...distinct.values()] };
  });
  /** The input that the stress last put on the stage, or found there when it began. */
  shownInput = "";

  /**
   * @param {Solving} workspace
   * @param {string} problem
   * @param {import("../../workspace/solution-editors.js").SolutionEditor} editor
   * @param {Text} title
   */
  constructor(workspace, problem, editor, title) {
    const { engine } = workspace;
    this.title = title;
    this.code = new Editor(editor, {
      name: text("Your solution", "你的代码"),
      hint: text("Paste your C++ or Python solution here", "把你的 C++ 或 Python 代码粘贴到这里"),
      isCode: true,
    });
    this.tests = new KeptTests(problem, editor.editor);
    editor.restored.then(() => {
      if (this.tests.list.peek().length) this.tab.value = "tests";
    });
    /** @type {TraceSession} */
    this.trace = new TraceSession(workspace, problem, this);
    // A run says nothing of another program.
    this.tests.document.subscribe(() => {
      this.trace.clear();
      this.trace.choices.value = {};
    });
    for (const source of [computed(() => this.stress.value?.source ?? ""), this.trace.source]) {
      source.subscribe((value) => {
        this.#compiled.value = value;
      });
    }
    this.findLanguage = () =>
      engine.call(
        "documents.source_language",
        this.code.text.peek().slice(0, LARGEST_SOURCE_MEGABYTES * 2 ** 20),
      );
    this.code.text.subscribe(async (source) => {
      const found = await this.findLanguage().catch(() => null);
      this.language.value = source ? found : null;
    });
    effect(() => {
      const language = this.language.value;
      if (language) this.code.useSyntax(LANGUAGES[language].syntax);
    });
  }

  /**
   * @param {string} problem
   * @param {string} inputInView
   */
  run(problem, inputInView) {
    this.shownInput = inputInView;
    this.tab.value = "tests";
    this.trace.clear();
    fold("step", false);
    const code = { source: this.code.text.peek(), language: this.findLanguage() };
    this.tests.chosenId.value = null;
    this.stress.value = new Stress(problem, code, this.tests);
  }

  /** Runs the code on the input in view. */
  runHere() {
    if (this.tab.peek() === "explanation") this.tab.value = "output";
    fold("step", false);
    this.trace.start();
  }
}

export class PanelState {
  /** The built-in wrong solution, or a student's, while it stands in front of the user's own. */
  demo = signal(/** @type {Solution | null} */ (null));
  classroom = signal(/** @type {Classroom | null} */ (null));
  #workspace;
  checked = signal(
    /** @type {{ input: string, output: string, judgement: Judgement } | null} */ (null),
  );

  /**
   * @param {string} problem
   * @param {Solving} workspace
   */
  constructor(problem, workspace) {
    const { solutionEditors } = workspace;
    this.problem = problem;
    this.own = new Solution(
      workspace,
      problem,
      solutionEditors.get("solution", problem),
      text("Your code", "你的代码"),
    );
    this.#workspace = workspace;
    this.output = new Editor(solutionEditors.get("output", problem), {
      name: text("Your program's output", "程序的输出"),
      hint: text("Paste your program's output here", "把程序的输出粘贴到这里"),
    });
  }

  /**
   * Puts code that cannot be edited in front of the user's own.
   * @param {Text} title
   * @param {string} source
   */
  openDemo(title, source) {
    this.closeDemo();
    this.demo.value = new Solution(
      this.#workspace,
      this.problem,
      readOnlyEditor(this.problem, source),
      title,
    );
    return this.demo.value;
  }

  closeDemo() {
    this.demo.peek()?.stress.peek()?.stop();
    this.demo.peek()?.trace.clear();
    this.demo.value = null;
  }
}

/** @type {Record<string, PanelState>} */
const states = {};

/**
 * @param {string} problem
 * @param {Solving} workspace
 */
export function panelStateFor(problem, workspace) {
  states[problem] ??= new PanelState(problem, workspace);
  return states[problem];
}

/**
 * What shows a verdict best. A faulty plan is seen in its own replay, where its moves are played.
 * @param {{ input: string, position: Position, judgement: Judgement }} checked
 * @returns {{ text: string, position: Position, replayOf?: string }}
 */
export const evidenceOf = ({ input, position, judgement: { replay } }) =>
  replay?.position.step ? { ...replay, replayOf: input } : { text: input, position };
