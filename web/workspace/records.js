// A document as it is stored: a body, and a small card from which the library is listed.

import { chapterOf, isLesson } from "./content.js";

/** @import { Text } from "../base/types.js" */
/** @import { Content, Place } from "./content.js" */

/** @typedef {"input" | "solution" | "output"} Kind */
/**
 * What a card says that does not follow from the content.
 * @typedef {object} About
 * @property {string} id
 * @property {string} revision Changes with the content, and with nothing else.
 * @property {Kind} kind
 * @property {string} name Given in the library, or empty.
 * @property {Text | null} label What it was called where it came from: a file's or an example's name.
 * @property {boolean} restored Whether it came from a backup, or from version 1.
 * @property {Place} place Where it was left.
 * @property {number} usedAt Milliseconds since 1970.
 * @property {number} [deletedAt]
 */
/** @typedef {About & ReturnType<typeof describe> & { version: number }} Card */
/** @typedef {{ version: number, content: Content }} Body */
/** @typedef {{ card: Card, body: Body }} Entry */

export const VERSION = 2;
export const CARD = "card:";
export const BODY = "body:";

/** @param {{ version: number } | undefined} record */
export const isReadable = (record) => record?.version === VERSION;

/**
 * @param {Content} content
 * @param {Place} [place] A lesson belongs with the problem at which it was left.
 */
export function describe(content, place) {
  const { title, chapters, undo, redo } = content;
  const [{ text }] = chapters;
  return {
    title,
    problem: chapterOf(content, place?.chapter ?? "").problem,
    isLesson: isLesson(content),
    isEdited: undo.length + redo.length > 0,
    chapters: chapters.length,
    notes: chapters.reduce((sum, each) => sum + each.notes.length, 0),
    pinned: content.tests?.list.filter(({ isPinned }) => isPinned).length ?? 0,
    characters: chapters.reduce((sum, each) => sum + each.text.length, 0),
    preview: text.trimStart().slice(0, 200).trimEnd(),
  };
}

/**
 * @param {About} about
 * @param {Content} content
 */
export function recordsOf(about, content) {
  const card = { ...about, ...describe(content, about.place), version: VERSION };
  return { [CARD + about.id]: card, [BODY + about.id]: { version: VERSION, content } };
}
