import { signal } from "@preact/signals";
import { START } from "../base/types.js";
import { joined, NO_ANSWERS } from "./answers.js";
import { chapterOf, contentOf, isBlank, openingOf, UNTITLED, uniqueName } from "./content.js";

/** @import { KeptTest } from "../base/generated/bridge.js" */
/** @import { Lesson, State, Text } from "../base/types.js" */
/** @import { Content, Place } from "./content.js" */
/** @import { About, Entry, Kind } from "./records.js" */

/** @typedef {Pick<State, "problem" | "text"> & Partial<State>} BareState */

/** A lesson, a plain input, a solution or an output, as one tab holds it. */
export class Document {
  /** Until it is edited, it stays out of the library: the welcome, or an empty editor. */
  isStandIn = false;
  /** Unlike `id`, it stays the same when saving makes a copy, or finds an equal stored document. */
  key = uniqueName();
  /** The revision of the latest write that was begun. A page that is left may not see it end. */
  attempted = "";

  /**
   * @param {Kind} kind
   * @param {Content} content
   * @param {Partial<About>} [about] With a revision, if it comes from the library.
   * @param {KeptTest[]} [tests]
   */
  constructor(kind, content, about = {}, tests = []) {
    this.kind = kind;
    this.content = content;
    /** A solution's kept tests. They are not part of the content, so undo leaves them alone. */
    this.tests = signal(tests);
    /** The answers are outside the content too. Two tabs merge theirs, and make no copy. */
    this.answers = signal(about.answers ?? NO_ANSWERS);
    /** What the library has of it. */
    this.stored = about.revision ? { content, tests, answers: this.answers.peek() } : null;
    this.id = about.id ?? uniqueName();
    this.revision = about.revision ?? "";
    this.name = about.name ?? "";
    this.restored = about.restored ?? false;
    this.usedAt = about.usedAt ?? 0;
    this.deletedAt = about.deletedAt;
    /** @type {Text | null} */
    this.label = about.label ?? null;
    /** @type {Place} */
    this.place = about.place ?? openingOf(content.chapters[0]);
  }

  get chapter() {
    return chapterOf(this.content, this.place.chapter);
  }

  /** @returns {Entry} */
  get entry() {
    const { id, revision, kind, name, label, restored, place, usedAt, deletedAt } = this;
    const about = { id, revision, kind, name, label, restored, place, usedAt, deletedAt };
    const answers = this.answers.peek();
    return { about: { ...about, answers }, content: this.content, tests: this.tests.peek() };
  }

  get isUnchanged() {
    return this.content === this.stored?.content && this.tests.peek() === this.stored.tests;
  }

  get isSaved() {
    return this.isUnchanged && this.answers.peek() === this.stored?.answers;
  }

  get isEmpty() {
    const [{ text, notes }, another] = this.content.chapters;
    return isBlank(text) && !notes.length && !another;
  }

  /**
   * @param {Content} content
   * @param {Place} place
   */
  change(content, place) {
    this.content = content;
    this.place = place;
    this.isStandIn = false;
  }

  /** @param {About["answers"]} earlier */
  joinAnswers(earlier = NO_ANSWERS) {
    this.answers.value = joined(earlier, this.answers.peek());
  }

  /** @param {Document} twin Holds the same, and has a history and a place in the library. */
  goOnAs({ content, tests, answers, stored, id, revision, name, label, restored }) {
    const chapter = content.chapters[this.content.chapters.indexOf(this.chapter)].id;
    Object.assign(this, { content, stored, id, revision, name, label, restored });
    this.place = { ...this.place, chapter };
    this.tests.value = tests.peek();
    this.joinAnswers(answers.peek());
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
  at: null,
  questions: [],
});

/**
 * @param {Kind} kind
 * @param {Lesson} lesson
 * @param {{ label?: Text, replayOf?: Content["replayOf"] }} [origin]
 */
export function newDocument(kind, lesson, { label, replayOf } = {}) {
  const content = { ...contentOf(lesson), ...(replayOf && { replayOf }) };
  const place = { ...openingOf(content.chapters[lesson.current]), ...lesson.at };
  return new Document(kind, content, { label, place });
}
