import { localize, say } from "../../base/language.js";

/** @import { Text } from "../../base/types.js" */

/** @param {Text} title */
export const lessonName = (title) => localize(title) || say("Untitled lesson", "未命名课程");

/**
 * @param {Pick<import("../../workspace/parts.js").Teaching, "findProblem">} workspace
 * @param {{ title: Text, problem: string }} chapter
 */
export function chapterName(workspace, { title, problem }) {
  const name = workspace.findProblem(problem)?.name;
  return localize(title) || (name ? localize(name) : problem);
}
