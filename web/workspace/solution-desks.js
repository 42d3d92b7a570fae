// The solution and the output that are open for each problem. They are documents like any other.

import { signal } from "@preact/signals";
import { Desk } from "./desk.js";
import { createView } from "./desk-view.js";
import { Library } from "./library.js";
import { noStore } from "./storage.js";

/** @import { Document } from "./document.js" */
/** @import { Kind } from "./records.js" */

/** @typedef {{ desk: Desk, restored: Promise<void>, isReadOnly: boolean }} SolutionDesk */

export class SolutionDesks {
  /** What was just opened from the library, until Find my bug has turned to it. */
  reopened = signal(/** @type {Document | null} */ (null));

  #library;
  #busyWith;
  /** @type {Map<string, SolutionDesk>} */
  #desks = new Map();

  /**
   * @param {Library} library
   * @param {(work: Promise<void>) => Promise<void>} busyWith
   */
  constructor(library, busyWith) {
    this.#library = library;
    this.#busyWith = busyWith;
  }

  /**
   * @param {Kind} kind
   * @param {string} problem
   */
  get(kind, problem) {
    const key = `frostboard-${kind}-${problem}`;
    const made = this.#desks.get(key) ?? this.#create(kind, problem, key);
    this.#desks.set(key, made);
    return made;
  }

  /** @param {Document} document */
  open(document) {
    this.get(document.kind, document.chapter.problem).desk.open(document);
    this.reopened.value = document;
  }

  /** @param {(id: string) => boolean} isDeleted */
  close(isDeleted) {
    for (const { desk } of this.#desks.values()) {
      if (isDeleted(desk.document.id)) desk.close(desk.document.chapter.problem);
    }
  }

  /**
   * @param {Kind} kind
   * @param {string} problem
   * @param {string} key Under which this tab remembers its own document across a reload.
   * @returns {SolutionDesk}
   */
  #create(kind, problem, key) {
    const remember = () => void inSession((session) => session.setItem(key, desk.document.id));
    const desk = new Desk(this.#library, kind, problem, {
      createView,
      saving: (saving) => this.#busyWith(saving.then(remember)),
      moved: remember,
    });
    const restore = async () => {
      const document =
        (await this.#library.load(inSession((session) => session.getItem(key)) ?? "")) ??
        (await this.#library.latest(kind, (id) => id === problem));
      if (document && desk.document.isStandIn) desk.open(document);
    };
    return { desk, restored: restore(), isReadOnly: false };
  }
}

/**
 * @param {string} problem
 * @param {string} source One of ours, which is not kept.
 * @returns {SolutionDesk}
 */
export function readOnlyDesk(problem, source) {
  const desk = new Desk(new Library(noStore), "solution", problem, { createView, saving() {} });
  desk.paste(source);
  return { desk, restored: Promise.resolve(), isReadOnly: true };
}

/**
 * @template Result
 * @param {(session: Storage) => Result} use
 */
function inSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    // Without it, a reload opens the latest.
    return null;
  }
}
