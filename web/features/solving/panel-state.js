// What Find my bug holds for each problem. It lives here, so that it survives closing the panel.

import { signal } from "@preact/signals";
import { text } from "../../base/language.js";
import { readOnlyEditor } from "../../workspace/solution-editors.js";
import { Classroom } from "./class/classroom.js";
import { Editor } from "./editor/editor.js";
import { Solution } from "./solution.js";

/** @import { Checked } from "../../base/generated/bridge.js" */
/** @import { Text } from "../../base/types.js" */
/** @import { Solving } from "../../workspace/parts.js" */

export class PanelState {
  /** A built-in solution, or a student's, while it is shown in place of the user's own. */
  borrowed = signal(/** @type {Solution | null} */ (null));
  checked = signal(/** @type {(Checked & { input: string, output: string }) | null} */ (null));
  #workspace;

  /**
   * @param {string} problem
   * @param {Solving} workspace
   */
  constructor(problem, workspace) {
    const { solutionEditors } = workspace;
    const document = solutionEditors.get("solution", problem);
    this.#workspace = workspace;
    this.problem = problem;
    this.own = new Solution(workspace, problem, document, text("Your code", "你的代码"));
    this.classroom = new Classroom(workspace.engine, solutionEditors.classOf(problem));
    this.output = new Editor(solutionEditors.get("output", problem), {
      name: text("Your program's output", "程序的输出"),
      hint: text("Paste your program's output here", "把程序的输出粘贴到这里"),
    });
  }

  /**
   * Shows read-only code in place of the user's own, which is kept.
   * @param {Text} title
   * @param {string} source
   */
  borrow(title, source) {
    this.giveBack();
    const document = readOnlyEditor(this.problem, source);
    this.borrowed.value = new Solution(this.#workspace, this.problem, document, title);
    return this.borrowed.value;
  }

  giveBack() {
    this.borrowed.peek()?.forget();
    this.borrowed.peek()?.code.dispose();
    this.borrowed.value = null;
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
