// Tabs of the page without a browser: the real editor and library, on a store that they share.
import { setImmediate as later } from "node:timers/promises";
import { START } from "../../web/base/types.js";
import { Chapters } from "../../web/workspace/chapters.js";
import { travelled } from "../../web/workspace/content.js";
import { newDocument, plainLesson } from "../../web/workspace/document.js";
import { DocumentEditor } from "../../web/workspace/document-editor.js";
import { keptTestsOf } from "../../web/workspace/kept-tests.js";
import { Library } from "../../web/workspace/library.js";
import { rescueUnsaved } from "../../web/workspace/rescue.js";

export function memoryStore(initial = {}) {
  const records = new Map(Object.entries(structuredClone(initial)));
  const values = (keys) => keys.map((key) => structuredClone(records.get(key)));
  return {
    records,
    isFull: false,
    /** What localStorage has. */
    local: {},
    keys: async (prefix) => [...records.keys()].filter((key) => key.startsWith(prefix)),
    read: async (keys) => values(keys),
    async update(keys, change) {
      await later();
      const writes = Object.entries(change(values(keys)));
      if (this.isFull) return false;
      for (const [key, value] of writes) {
        if (value === undefined) records.delete(key);
        else records.set(key, structuredClone(value));
      }
      return true;
    },
  };
}

/** One visit. Once it is left, its writes never land, and it never hears of those that did. */
export class Page {
  #listeners = {};
  #isLeft = false;

  constructor(store) {
    const unlessLeft = () => later().then(() => this.#isLeft && new Promise(() => {}));
    const update = async (keys, change) => {
      await unlessLeft();
      const fits = await store.update(keys, (stored) => (this.#isLeft ? {} : change(stored)));
      await unlessLeft();
      return fits;
    };
    this.shared = store;
    this.store = { ...store, update };
  }

  start(library) {
    const { local } = this.shared;
    const localStorage = Object.defineProperties(local, {
      setItem: { value: (key, value) => Reflect.set(local, key, value), writable: true },
      removeItem: { value: (key) => Reflect.deleteProperty(local, key), writable: true },
    });
    const addEventListener = (name, listener) => Reflect.set(this.#listeners, name, listener);
    this.library = library;
    rescueUnsaved(library, { localStorage, addEventListener });
  }

  leave() {
    this.#listeners.pagehide();
    this.#isLeft = true;
  }
}

export const createView = (dispatchTransactions) => ({
  scrollDOM: {},
  setState(state) {
    this.state = state;
  },
  update(transactions) {
    this.state = transactions.at(-1).state;
  },
  dispatch(spec) {
    dispatchTransactions([this.state.update(spec)]);
  },
});

export const words = (en) => ({ en, zh: en });

export const noteOn = (start, end, en) => ({
  start,
  end,
  substep: 0,
  text: words(en),
  track: "input",
  step: 0,
  waiting: null,
});

export class Tab extends Page {
  positionAndView = { position: START, view: {} };

  constructor(store, kind = "input") {
    super(store);
    this.start(new Library(this.store));
    this.editor = new DocumentEditor(this.library, kind, "ice", {
      createView,
      saving() {},
      positionAndView: () => this.positionAndView,
      moved: ({ position, view }) => {
        this.positionAndView = { position, view };
      },
    });
    this.tests = keptTestsOf(this.editor);
    this.chapters = new Chapters(this.editor, this.library);
  }

  get id() {
    return this.editor.document.id;
  }

  open(text, notes = [], problem = "ice") {
    this.editor.open(newDocument(this.editor.document.kind, plainLesson({ problem, text, notes })));
  }

  type(from, to, insert, userEvent = "input.paste") {
    this.editor.view.dispatch({ changes: { from, to, insert }, userEvent });
  }

  append(insert, userEvent) {
    this.type(this.editor.text().length, undefined, insert, userEvent);
  }

  clear() {
    this.type(0, this.editor.text().length, "", "delete.cut");
  }

  /** A new tab, or this one after a reload, on the same document. */
  async again() {
    await this.editor.save();
    const tab = new Tab(this.shared, this.editor.document.kind);
    tab.editor.open(await tab.library.load(this.id));
    return tab;
  }

  /** The first chapter of each entry, the latest first. */
  async listed() {
    return (await this.library.entries()).map(({ content }) => content.chapters[0].text);
  }
}

/** Every text that a new tab could get to, by the library, the chapters, undo and redo. */
export async function reachable(store, library = new Library(store)) {
  const texts = new Set();
  for (const { about, content } of await library.entries()) {
    for (const direction of ["undo", "redo"]) {
      let trip = { content, place: about.place };
      for (; trip; trip = travelled(trip.content, trip.place, direction)) {
        for (const { text } of trip.content.chapters) texts.add(text);
      }
    }
  }
  return texts;
}
