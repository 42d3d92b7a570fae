// A class is a document with one chapter for each pupil's file, and their marks beside those.

import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { START } from "../base/types.js";
import { openingOf, rearranged, travelled, uniqueName, withLineFeeds } from "./content.js";
import { Document } from "./document.js";
import { markSchema } from "./schemas.js";
import { inSession } from "./storage.js";

/** @import { Text } from "../base/types.js" */
/** @import { Content } from "./content.js" */
/** @import { Library } from "./library.js" */
/** @import { Mark, Pupil } from "./schemas.js" */

/** @typedef {{ name: string, path: string, source: string, obstacle: Text | null }} HandedIn */
/** @typedef {Pupil & { id: string, name: string, source: string }} Row */
/** @typedef {(saving: Promise<void>) => Promise<void>} BusyWith */

const { compare } = new Intl.Collator("zh", { numeric: true });

/** The class that is open for one problem in this tab, if any. */
export class OpenClass {
  /** @type {Document | null} */
  document = null;
  content = signal(/** @type {Content | null} */ (null));
  rows = computed(() => {
    const { chapters = [], pupils = {} } = this.content.value ?? {};
    /** @type {Row[]} */
    const rows = chapters.map(({ id, title, text }) => ({
      ...pupils[id],
      id,
      name: title.en,
      source: text,
    }));
    return rows.sort((one, other) => compare(one.name, other.name));
  });
  #library;
  #busyWith;

  /**
   * @param {Library} library
   * @param {string} problem
   * @param {BusyWith} busyWith
   */
  constructor(library, problem, busyWith) {
    this.#library = library;
    this.#busyWith = busyWith;
    this.problem = problem;
    // Reopen only this tab's class, so that next week's files do not join last week's class.
    this.restored = library
      .load(inSession((session) => session.getItem(`frostboard-class-${problem}`)) ?? "")
      .then((document) => void (this.document || this.open(document)));
  }

  /** @param {Document | null} document With null, the next files begin a new class. */
  open(document) {
    if (document?.revision && document.revision === this.document?.revision) return;
    this.document = document;
    this.#publish();
  }

  /**
   * One undoable change. A file takes the place of the row of its name, unless it is the same.
   * @param {HandedIn[]} files
   * @param {Text} title For a new class.
   * @returns {{ added: string[], replaced: string[] }}
   */
  add(files, title) {
    const [{ document, problem }, rows] = [this, this.rows.peek()];
    const chapters = [...(document?.content.chapters ?? [])];
    const pupils = { ...document?.content.pupils };
    const [added, replaced] = /** @type {string[][]} */ ([[], []]);
    for (const { name, path, source, obstacle } of files) {
      const [id, text] = [uniqueName(), withLineFeeds(source)];
      const old = rows.find((row) => row.name === name);
      if (old?.source === text && old.obstacle?.en === obstacle?.en) continue;
      const at = old ? chapters.findIndex((each) => each.id === old.id) : chapters.length;
      chapters[at] = {
        id,
        title: { en: name, zh: name },
        problem,
        text,
        notes: [],
        position: START,
        view: {},
      };
      pupils[id] = { path, obstacle, mark: null };
      (old ? replaced : added).push(name);
    }
    if (added.length || replaced.length) {
      this.#change(
        document
          ? { ...rearranged(document.content, document.place, { chapters }), pupils }
          : { title, chapters, pupils, undo: [], redo: [] },
      );
    }
    return { added, replaced };
  }

  /**
   * @param {string} id Of a row. If another class has been opened since, nothing happens.
   * @param {Mark} mark Throws if it could not be read back.
   */
  setMark(id, mark) {
    const content = this.document?.content;
    if (!content?.pupils?.[id]) return;
    const pupil = { ...content.pupils[id], mark: v.parse(markSchema, mark) };
    this.#change({ ...content, pupils: { ...content.pupils, [id]: pupil } });
  }

  /** @param {"undo" | "redo"} direction */
  travel(direction) {
    const { document } = this;
    const trip = document && travelled(document.content, document.place, direction);
    if (trip) this.#change(trip.content);
  }

  /** @param {Content} content */
  #change(content) {
    this.document ??= new Document("class", content);
    this.document.change(content, openingOf(content.chapters[0]));
    this.#publish();
    // Publish again after saving: a clash with another tab gives the class a new id.
    this.#busyWith(this.#library.save(this.document).then(() => this.#publish()));
  }

  #publish() {
    const { document, problem } = this;
    this.content.value = document?.content ?? null;
    inSession((session) => session.setItem(`frostboard-class-${problem}`, document?.id ?? ""));
  }
}
