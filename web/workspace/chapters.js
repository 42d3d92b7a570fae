// The open document as a lesson. Each change to it is a step of the editor's one undo history.

import { computed, effect } from "@preact/signals";
import { text } from "../base/language.js";
import { INPUT_TRACK } from "../base/types.js";
import {
  chapterOf,
  isLesson,
  openingOf,
  rearranged,
  UNTITLED,
  uniqueName,
  withChapter,
  withoutGuess,
} from "./content.js";
import { goesByTitle } from "./names.js";
import { foundStarts, withNote } from "./notes.js";

/** @import { Lesson, Position, Text } from "../base/types.js" */
/** @import { StoredChapter } from "./content.js" */
/** @import { DocumentEditor } from "./document-editor.js" */
/** @import { Evaluation } from "./evaluation.js" */
/** @import { Library } from "./library.js" */

export class Chapters {
  #editor;
  #library;

  /**
   * @param {DocumentEditor} editor
   * @param {Library} library
   */
  constructor(editor, library) {
    this.#editor = editor;
    this.#library = library;
    this.outline = computed(() => {
      const { title, chapters } = editor.content.value;
      const current = chapters.findIndex(({ id }) => id === editor.chapter.value.id);
      return {
        title,
        current,
        chapters: chapters.map(({ id, title, problem }) => ({ id, title, problem })),
      };
    });
    this.isLesson = computed(() => isLesson(editor.content.value));
  }

  /**
   * Keeps the step at which a chapter starts on the same command, through edits.
   * @param {Pick<Evaluation, "current" | "ask">} evaluation
   * @param {(work: Promise<void>) => unknown} busyWith
   */
  followStart(evaluation, busyWith) {
    /** @param {StoredChapter} chapter */
    const findStart = async (chapter) => {
      if (chapter.start) {
        const [step] = (await evaluation.ask("note_steps", [chapter.start])) ?? [];
        const isOpen = chapter === this.#editor.chapter.peek();
        if (step && isOpen && step !== chapter.position.step) this.#editor.moveStart(step);
      } else {
        const frame = await evaluation.ask("frame", chapter.position);
        if (frame) foundStarts.set(chapter, withNote([], frame, text("start", "起点"))[0]);
      }
    };
    effect(() => {
      const chapter = this.#editor.chapter.value;
      const isOnCommand = chapter.position.track === INPUT_TRACK && chapter.position.step > 0;
      if (isOnCommand && this.isLesson.value && evaluation.current.value)
        busyWith(findStart(chapter));
    });
  }

  /** The open document's, in the library. */
  get id() {
    return this.#editor.document.id;
  }

  /**
   * @param {number} index
   * @param {Position} [position] If not where the chapter opens.
   */
  goTo(index, position) {
    const chapter = this.#editor.document.content.chapters[index];
    if (!chapter) return;
    this.#editor.goTo({ ...openingOf(chapter), position: position ?? chapter.position });
  }

  /**
   * @param {Text} title
   * @param {string} [lesson] Its id, if it is not the open one.
   */
  async setTitle(title, lesson = this.id) {
    if (lesson === this.id) return this.#editor.rearrange(() => ({ title }));
    const document = await this.#library.load(lesson);
    if (!document) return;
    document.change(rearranged(document.content, document.place, { title }), document.place);
    await this.#library.save(document);
  }

  /**
   * @param {number} index
   * @param {Text} title
   */
  rename(index, title) {
    this.#editor.rearrange(({ chapters }) => ({
      chapters: chapters.map((each, at) => (at === index ? { ...each, title } : each)),
    }));
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  move(from, to) {
    const chapters = [...this.#editor.document.content.chapters];
    if (from === to || !chapters[from] || !chapters[to]) return;
    chapters.splice(to, 0, ...chapters.splice(from, 1));
    this.#editor.rearrange(() => ({ chapters }));
  }

  /** @param {number} index Never the only chapter. */
  remove(index) {
    const { content, place } = this.#editor.document;
    const chapters = content.chapters.filter((_, at) => at !== index);
    if (!chapters.length || !content.chapters[index]) return;
    const isOpen = content.chapters[index].id === place.chapter;
    const neighbour = chapters[Math.min(index, chapters.length - 1)];
    this.#editor.rearrange(() => ({ chapters }), isOpen ? openingOf(neighbour) : undefined);
  }

  /** From now on the chapter opens at the present position and view. */
  openHere() {
    const { chapter, position, view } = this.#editor.here();
    const opening = { position, view: withoutGuess(view), start: undefined };
    this.#editor.rearrange((content) => ({
      chapters: withChapter(content, chapter, opening).chapters,
    }));
  }

  /** Those in the library, the latest first. */
  async lessons() {
    return (await this.#library.cards()).filter((card) => goesByTitle(card) && !card.deletedAt);
  }

  /** @param {Text} title Makes a plain input the one chapter of a lesson. */
  startLesson(title) {
    this.#editor.rearrange(() => ({ title, chapters: [this.#present()] }));
  }

  /**
   * Adds the present input to a lesson, and opens it there.
   * @param {string} lesson Its id.
   */
  async addTo(lesson) {
    const chapter = { ...this.#present(), id: uniqueName() };
    if (lesson === this.id) {
      const chapters = [...this.#editor.document.content.chapters, chapter];
      return this.#editor.rearrange(() => ({ chapters }), openingOf(chapter));
    }
    const document = await this.#library.load(lesson);
    if (!document) return;
    const { content, place } = document;
    const chapters = [...content.chapters, chapter];
    document.change(rearranged(content, place, { chapters }), openingOf(chapter));
    this.#editor.open(document);
  }

  /** @returns {Lesson} For a link to the present moment. */
  snapshot() {
    const { title, chapters, questions = [] } = this.#editor.document.content;
    const { position, view } = this.#editor.here();
    return {
      title,
      chapters: chapters.map(({ id, title, start, ...state }) => ({
        title,
        state: { ...state, view: withoutGuess(state.view) },
      })),
      current: this.outline.peek().current,
      at: { position, view: withoutGuess(view) },
      questions,
    };
  }

  /** @returns {StoredChapter} */
  #present() {
    const { chapter, position, view } = this.#editor.here();
    const { content, name, label } = this.#editor.document;
    const stored = chapterOf(content, chapter);
    const ownName = name ? text(name, name) : (label ?? UNTITLED);
    return {
      ...stored,
      title: isLesson(content) ? stored.title : ownName,
      position,
      view: withoutGuess(view),
      start: undefined,
    };
  }
}
