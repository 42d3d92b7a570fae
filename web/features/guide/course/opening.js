// What the course opens: its examples on the stage, and its code in Find my bug.

import { text } from "../../../base/language.js";
import { showSidePanel } from "../../../base/layout.js";
import { toast } from "../../../base/toasts.js";
import { codeLanguage } from "../../../sandbox/CodeLanguage.jsx";
import { newDocument, plainLesson } from "../../../workspace/document.js";
import { offeredProgram } from "../../../workspace/receiving.js";

/** @import { Sources } from "../../../base/generated/bridge.js" */
/** @import { Reading } from "../../../workspace/parts.js" */

const CODE_IS_KEPT = text(
  "Your earlier code is kept, under More > Recent work.",
  "之前的代码已保存，在“更多 > 最近的草稿”里可以找回。",
);

/**
 * @param {Reading} workspace
 * @param {string} lessonId
 * @param {number} current
 */
export function openChapter(workspace, lessonId, current) {
  const problem = workspace.problem.peek().id;
  return workspace.request(async () => ({
    lesson: { ...(await workspace.engine.call("library.example", problem, lessonId)), current },
  }));
}

/**
 * Always as another document, however like it the open one is.
 * @param {Reading} workspace
 * @param {Sources} starter
 */
export async function openStarter(workspace, starter) {
  const { id, name } = workspace.problem.peek();
  const label = text(`${name.en}: from the starter`, `${name.zh}：从框架写起`);
  const state = { problem: id, text: starter[codeLanguage.peek()] };
  const { editor, restored } = workspace.solutionEditors.get("solution", id);
  await restored;
  if (!editor.document.isEmpty && editor.text() !== state.text) toast(CODE_IS_KEPT);
  workspace.solutionEditors.open(newDocument("solution", plainLesson(state), { label }));
  showSidePanel("solution");
}

/**
 * Puts away any code that stands in front of it. With none yet, the starter is the place to begin.
 * @param {Reading} workspace
 * @param {Sources} starter
 */
export async function openOwnCode(workspace, starter) {
  const { solutionEditors, problem } = workspace;
  const { editor, restored } = solutionEditors.get("solution", problem.peek().id);
  await restored;
  if (editor.document.isEmpty) return openStarter(workspace, starter);
  solutionEditors.reopened.value = editor.document;
  showSidePanel("solution");
}

/**
 * @param {string} problem
 * @param {import("../../../base/types.js").Text} title
 * @param {Sources} sources
 * @param {"run" | "score"} use
 */
export function offerProgram(problem, title, sources, use) {
  offeredProgram.value = { problem, title, source: sources[codeLanguage.peek()], use };
  showSidePanel("solution");
}
