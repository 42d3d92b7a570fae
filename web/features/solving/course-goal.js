import { courseMemory, guidePart, rememberCourse } from "../../base/course-memory.js";
import { showSidePanel } from "../../base/layout.js";

/** @type {(problem: string, chapter: number) => void} */
export function readChapter(problem, chapter) {
  rememberCourse(problem, { chapter });
  guidePart.set("course");
  showSidePanel("guide");
}

/**
 * The last chapter, from `chapter` on, whose goal this score meets. Null if it misses the first.
 * @param {string} problem
 * @param {number} chapter
 * @param {import("../../base/generated/bridge.js").Scoreboard} scoreboard
 */
export function chapterMet(problem, chapter, { rows }) {
  const { goals } = courseMemory(problem);
  const isMet = (/** @type {number} */ at) =>
    rows.slice(0, goals[at]).every(({ grade }) => grade === "AC");
  if (!isMet(chapter)) return null;
  let last = chapter;
  // A chapter that asks for no further group has a task that the score cannot show.
  while (goals[last + 1] > goals[last] && isMet(last + 1)) last++;
  return last;
}
