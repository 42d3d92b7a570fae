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
 * Shows the student's own code. The starter opens beside it if they start afresh, or have none yet.
 * @param {Reading} workspace
 * @param {Sources} starter
 */
export async function openOwnCode(workspace, starter, { afresh = false } = {}) {
  const { id, name } = workspace.problem.peek();
  const label = text(`${name.en}: from the starter`, `${name.zh}：从框架写起`);
  const editor = workspace.solutionEditors.get("solution", id);
  await editor.restored;
  if (afresh || editor.document.isEmpty) openBesideOwn(editor, starter[codeLanguage.peek()], label);
  rememberCourse(id, { isWriting: true });
  workspace.solving.value = { kind: "reopened", problem: id, document: "solution" };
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
