// What lessons, chapters and saved documents are called.

import { localize, say } from "../base/language.js";

/** @import { Text } from "../base/types.js" */
/** @import { Card } from "./records.js" */

/** @typedef {{ findProblem: (id: string) => { name: Text } | undefined }} Problems */

/** @param {Text} title */
export const lessonName = (title) => localize(title) || say("Untitled lesson", "未命名课程");

/**
 * @param {Problems} workspace
 * @param {{ title: Text, problem: string }} chapter
 */
export function chapterName(workspace, { title, problem }) {
  const name = workspace.findProblem(problem)?.name;
  return localize(title) || (name ? localize(name) : problem);
}

/** @param {Card} card A lesson has one name, its title. Only homework's cannot be changed. */
export const goesByTitle = ({ kind, isLesson, questions }) =>
  kind === "input" && isLesson && !questions;

/**
 * By id. Those that would have one name are numbered, in the order in which they were made.
 * @param {Problems} workspace
 * @param {Card[]} cards
 */
export function namesOf(workspace, cards) {
  /** @type {Record<string, string>} */
  const names = {};
  const taken = new Set();
  for (const card of [...cards].sort((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }))) {
    const own = nameOf(workspace, card);
    let name = own;
    for (let number = 2; taken.has(name); number++) name = `${own} (${number})`;
    taken.add(name);
    names[card.id] = name;
  }
  return names;
}

/**
 * @param {Problems} workspace
 * @param {Card} card
 */
function nameOf(workspace, card) {
  const { name, title, label, kind, questions } = card;
  const given = goesByTitle(card) ? localize(title) || name : name || localize(title);
  if (given || label) return given || localize(label ?? title);
  const problem = chapterName(workspace, card);
  if (questions) return say(`${problem}: homework`, `${problem}：作业`);
  if (kind === "solution") return say(`${problem}: code`, `${problem}：代码`);
  return kind === "output" ? say(`${problem}: output`, `${problem}：输出`) : problem;
}
