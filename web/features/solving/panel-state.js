// What Find my bug holds for each problem. It lives here, so that it survives closing the panel.

import { effect, signal } from "@preact/signals";
import { text } from "../../base/language.js";
import { readOnlyEditor } from "../../workspace/solution-editors.js";
import { Editor } from "./editor.js";
import { LANGUAGES, LARGEST_SOURCE_MEGABYTES } from "./languages.js";
import { Stress } from "./stress.js";

/** @import { Position, Text } from "../../base/types.js" */
/** @import { Classroom } from "./classroom.js" */
/** @import { Calls, Judgement } from "../../base/generated/bridge.js" */

/** @typedef {import("../../workspace/parts.js").ProblemCalls["engine"]} Engine */
/** @typedef {Pick<import("../../workspace/parts.js").Solving, "engine" | "solutionEditors">} Keeper */

/** A solution's code, and its latest stress. */
export class Solution {
  stress = signal(/** @type {Stress | null} */ (null));
  /** Null while there is no code, or Python has yet to say. */
  language = signal(/** @type {ReturnType<Calls["documents.source_language"]> | null} */ (null));
  /** The code folds away when findings need the room. */
  unfolded = signal(true);
  /** The input that the stress last put on the stage, or found there when it began. */
  shownInput = "";

  /**
   * @param {Engine} engine
   * @param {import("../../workspace/solution-editors.js").SolutionEditor} editor
   * @param {Text} title
   */
  constructor(engine, editor, title) {
    this.title = title;
    this.code = new Editor(editor, {
      name: text("Your solution", "你的代码"),
      hint: text("Paste your C++ or Python solution here", "把你的 C++ 或 Python 代码粘贴到这里"),
    });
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
    this.code.mark([]);
    const code = { source: this.code.text.peek(), language: this.findLanguage() };
    this.stress.value = new Stress(problem, code);
  }
}

export class PanelState {
  /** The built-in wrong solution, or a student's, while it stands in front of the user's own. */
  demo = signal(/** @type {Solution | null} */ (null));
  classroom = signal(/** @type {Classroom | null} */ (null));
  #engine;
  checked = signal(
    /** @type {{ input: string, output: string, judgement: Judgement } | null} */ (null),
  );

  /**
   * @param {string} problem
   * @param {Keeper} workspace
   */
  constructor(problem, { engine, solutionEditors }) {
    this.problem = problem;
    this.own = new Solution(
      engine,
      solutionEditors.get("solution", problem),
      text("Your code", "你的代码"),
    );
    this.#engine = engine;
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
    this.demo.value = new Solution(this.#engine, readOnlyEditor(this.problem, source), title);
    return this.demo.value;
  }

  closeDemo() {
    this.demo.peek()?.stress.peek()?.stop();
    this.demo.value = null;
  }
}

/** @type {Record<string, PanelState>} */
const states = {};

/**
 * @param {string} problem
 * @param {Keeper} workspace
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
