// A document as it is stored: a small card from which the library is listed, a body, and a
// solution's kept tests.

import * as v from "valibot";
import { chapterOf, isLesson } from "./content.js";
import { answerSchema, contentSchema, placeSchema, testSchema, textSchema } from "./schemas.js";

/** @import { KeptTest } from "../base/generated/bridge.js" */
/** @import { Content, Place } from "./content.js" */

/** @typedef {v.InferOutput<typeof aboutSchema>} About */
/** @typedef {About["kind"]} Kind */
/** @typedef {v.InferOutput<typeof cardSchema>} Card */
/** @typedef {{ about: About, content: Content, tests: KeptTest[] }} Entry A whole document. */

export const VERSION = 3;
export const CARD = "card:";
export const BODY = "body:";
export const TESTS = "tests:";

/** What a card says that does not follow from the content. */
export const aboutSchema = v.object({
  id: v.string(),
  // Changes with the content or the tests, and with nothing else.
  revision: v.string(),
  kind: v.picklist(["input", "solution", "output", "class"]),
  // Given in the library, or empty.
  name: v.string(),
  // What it was called where it came from: a file's or an example's name.
  label: v.nullable(textSchema),
  // Whether it came from a backup, or from version 1.
  restored: v.boolean(),
  // Where it was left.
  place: placeSchema,
  answers: v.optional(v.object({ round: v.number(), list: v.array(answerSchema) })),
  // Milliseconds since 1970.
  usedAt: v.pipe(v.number(), v.finite()),
  deletedAt: v.optional(v.number()),
});

const version = v.literal(VERSION);
export const cardSchema = v.object({
  ...aboutSchema.entries,
  ...v.entriesFromList(["problem", "preview"], v.string()),
  ...v.entriesFromList(["isLesson", "isEdited"], v.boolean()),
  ...v.entriesFromList(["chapters", "notes", "pinned", "characters"], v.number()),
  questions: v.optional(v.number()),
  title: textSchema,
  version,
});
export const bodySchema = v.object({ version, content: contentSchema });
export const entrySchema = v.object({
  about: aboutSchema,
  content: contentSchema,
  tests: v.array(testSchema),
});
export const testsSchema = v.object({ version, list: v.array(testSchema) });

/** @param {string} id */
export const keysOf = (id) => [CARD + id, BODY + id, TESTS + id];

/**
 * @param {Content} content
 * @param {Place} [place] A lesson belongs with the problem at which it was left.
 */
export function describe(content, place) {
  const { title, chapters, undo, redo } = content;
  const text = content.pupils ? chapters.map((each) => each.title.en).join("\n") : chapters[0].text;
  return {
    title,
    problem: chapterOf(content, place?.chapter ?? "").problem,
    isLesson: isLesson(content),
    isEdited: undo.length + redo.length > 0,
    chapters: chapters.length,
    questions: content.questions?.length,
    notes: chapters.reduce((sum, each) => sum + each.notes.length, 0),
    characters: chapters.reduce((sum, each) => sum + each.text.length, 0),
    preview: text.trimStart().slice(0, 200).trimEnd(),
  };
}

/**
 * @param {Entry} entry
 * @returns {Card}
 */
export function cardOf({ about, content, tests }) {
  const pinned = tests.filter(({ isPinned }) => isPinned).length;
  return { ...about, ...describe(content, about.place), pinned, version: VERSION };
}

/** @param {Entry} entry */
export function recordsOf({ about, content, tests }) {
  return {
    [CARD + about.id]: cardOf({ about, content, tests }),
    [BODY + about.id]: { version: VERSION, content },
    [TESTS + about.id]: tests.length ? { version: VERSION, list: tests } : undefined,
  };
}
