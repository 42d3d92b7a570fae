// What the course opens: its examples on the stage, and its code in Find my bug.

import { rememberCourse } from "../../../base/course-memory.js";
import { text } from "../../../base/language.js";
import { codeLanguage } from "../../../sandbox/CodeLanguage.jsx";
import { openBesideOwn } from "../../../workspace/solution-editors.js";

/** @import { Sources } from "../../../base/generated/bridge.js" */
/** @import { Reading } from "../../../workspace/parts.js" */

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
  const { editor, restored } = workspace.solutionEditors.get("solution", id);
  await restored;
  openBesideOwn(editor, starter[codeLanguage.peek()], label);
  rememberCourse(id, { isWriting: true });
  workspace.solving.value = { kind: "reopened", problem: id, document: "solution" };
}

/**
 * Puts away any code that stands in front of it. With none yet, the starter is the place to begin.
 * @param {Reading} workspace
 * @param {Sources} starter
 */
export async function openOwnCode(workspace, starter) {
  const problem = workspace.problem.peek().id;
  const { editor, restored } = workspace.solutionEditors.get("solution", problem);
  await restored;
  if (editor.document.isEmpty) return openStarter(workspace, starter);
  rememberCourse(problem, { isWriting: true });
  workspace.solving.value = { kind: "reopened", problem, document: "solution" };
}

/**
 * @param {Reading} workspace
 * @param {import("../../../base/types.js").Text} title
 * @param {Sources} sources
 * @param {"run" | "score"} use
 * @param {number} [chapter] The one whose goal it is to meet.
 */
export function offerProgram(workspace, title, sources, use, chapter) {
  const [problem, source] = [workspace.problem.peek().id, sources[codeLanguage.peek()]];
  workspace.solving.value = { kind: "program", problem, title, source, use, chapter };
}
