import { signal } from "@preact/signals";
import { START } from "../base/types.js";
import { chapterOf, contentOf, isBlank, openingOf, UNTITLED, uniqueName } from "./content.js";

/** @import { KeptTest } from "../base/generated/bridge.js" */
/** @import { Lesson, State, Text } from "../base/types.js" */
/** @import { Content, Place } from "./content.js" */
/** @import { About, Kind } from "./records.js" */

/** @typedef {Pick<State, "problem" | "text"> & Partial<State>} BareState */

/** A lesson, a plain input, a solution or an output, as one tab holds it. */
export class Document {
  /** Until it is edited, it stays out of the library: the welcome, or an empty editor. */
  isStandIn = false;
  /** Unlike `id`, it stays when the document goes on as a copy or as its twin. */
  key = uniqueName();

  /**
   * @param {Kind} kind
   * @param {Content} content
   * @param {Partial<About>} [about] With a revision, if it comes from the library.
   * @param {KeptTest[]} [tests]
   */
  constructor(kind, content, about = {}, tests = []) {
    this.kind = kind;
    this.content = content;
    /** The content before the open chapter was emptied, if it was. Only this is ever stored. */
    this.whole = content;
    /** A solution's kept tests. They are not part of the content, so undo leaves them alone. */
    this.tests = signal(tests);
    /** What the library has of it. */
    this.stored = about.revision ? { whole: content, tests } : null;
    this.id = about.id ?? uniqueName();
    this.revision = about.revision ?? null;
    this.name = about.name ?? "";
    /** @type {Text | null} */
    this.label = about.label ?? null;
    /** @type {Place} */
    this.place = about.place ?? openingOf(content.chapters[0]);
  }

  get chapter() {
    return chapterOf(this.content, this.place.chapter);
  }

  get isSaved() {
    return this.whole === this.stored?.whole && this.tests.peek() === this.stored.tests;
  }

  get isEmpty() {
    const [{ text, notes }, another] = this.whole.chapters;
    return isBlank(text) && !notes.length && !another;
  }

  /**
   * @param {Content} content
   * @param {Place} place
   */
  change(content, place) {
    const wasBlank = isBlank(chapterOf(this.whole, place.chapter).text);
    this.content = content;
    this.place = place;
    this.isStandIn = false;
    if (wasBlank || !isBlank(this.chapter.text)) this.whole = content;
  }

  /** @param {Document} twin Holds the same, and has a history and a place in the library. */
  goOnAs({ content, tests, stored, id, revision, name, label }) {
    const chapter = content.chapters[this.content.chapters.indexOf(this.chapter)].id;
    Object.assign(this, { content, whole: content, stored, id, revision, name, label });
    this.place = { ...this.place, chapter };
    this.tests.value = tests.peek();
  }
}

/**
 * @param {BareState} state
 * @returns {Lesson}
 */
export const plainLesson = (state) => ({
  title: UNTITLED,
  chapters: [{ title: UNTITLED, state: { position: START, view: {}, notes: [], ...state } }],
  current: 0,
});

/**
 * @param {Kind} kind
 * @param {Lesson} lesson
 * @param {{ label?: Text, replayOf?: Content["replayOf"] }} [origin]
 */
export function newDocument(kind, lesson, { label, replayOf } = {}) {
  const content = { ...contentOf(lesson), ...(replayOf && { replayOf }) };
  const place = openingOf(content.chapters[lesson.current]);
  return new Document(kind, content, { label, place });
}
