// The open document as a lesson. Each change to it is a step of the editor's one undo history.

import { computed } from "@preact/signals";
import { text } from "../base/language.js";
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

/** @import { Lesson, Position, Text } from "../base/types.js" */
/** @import { Content, StoredChapter } from "./content.js" */
/** @import { DocumentEditor } from "./document-editor.js" */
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

  /** @param {Text} title */
  setTitle(title) {
    this.#editor.rearrange((whole) => ({ title, chapters: this.#settled(whole) }));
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
    const chapters = [...this.#editor.document.whole.chapters];
    if (from === to || !chapters[from] || !chapters[to]) return;
    chapters.splice(to, 0, ...chapters.splice(from, 1));
    this.#editor.rearrange(() => ({ chapters }));
  }

  /** @param {number} index Never the only chapter. */
  remove(index) {
    const { whole, place } = this.#editor.document;
    const chapters = whole.chapters.filter((_, at) => at !== index);
    if (!chapters.length || !whole.chapters[index]) return;
    const isOpen = whole.chapters[index].id === place.chapter;
    const neighbour = chapters[Math.min(index, chapters.length - 1)];
    this.#editor.rearrange(() => ({ chapters }), isOpen ? openingOf(neighbour) : undefined);
  }

  /** From now on the chapter opens at the present position and view. */
  openHere() {
    this.#editor.rearrange((whole) => ({ chapters: this.#openingHere(whole) }));
  }

  /** Those in the library, the latest first. */
  async lessons() {
    return (await this.#library.cards()).filter((card) => card.isLesson && !card.deletedAt);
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
      const chapters = [...this.#settled(this.#editor.document.whole), chapter];
      return this.#editor.rearrange(() => ({ chapters }), openingOf(chapter));
    }
    const document = await this.#library.load(lesson);
    if (!document) return;
    const { whole, place } = document;
    const chapters = [...whole.chapters, chapter];
    document.change(rearranged(whole, place, { chapters }), openingOf(chapter));
    this.#editor.open(document);
  }

  /** @returns {Lesson} For a link. */
  snapshot() {
    const { content } = this.#editor.document;
    return {
      title: content.title,
      chapters: this.#settled(content).map(({ id, title, ...state }) => ({ title, state })),
      current: this.outline.peek().current,
    };
  }

  /** @returns {StoredChapter} */
  #present() {
    const { chapter, position, view } = this.#editor.here();
    const { whole, name, label } = this.#editor.document;
    const stored = chapterOf(whole, chapter);
    const ownName = name ? text(name, name) : (label ?? UNTITLED);
    return {
      ...stored,
      title: isLesson(whole) ? stored.title : ownName,
      position,
      view: withoutGuess(view),
    };
  }

  /** @param {Content} content */
  #openingHere(content) {
    const { chapter, position, view } = this.#editor.here();
    return withChapter(content, chapter, { position, view: withoutGuess(view) }).chapters;
  }

  /** @param {Content} content A plain input opens where it stands, and a lesson where it is told. */
  #settled(content) {
    return isLesson(content) ? content.chapters : this.#openingHere(content);
  }
}
