import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { effect, signal } from "@preact/signals";
import { highlights, scrollOnlyItself, setHighlights } from "../../base/code-view.js";
import { localize } from "../../base/language.js";
import { clamp } from "../../base/numbers.js";
import { readStored, writeStored } from "../../workspace/storage.js";

/** @import { Extension } from "@codemirror/state" */
/** @import { Text } from "../../base/types.js" */

const VERSION = 1;

/** A text that someone gave Find my bug, with its editor and undo history. It outlives the panel. */
export class Editor {
  text = signal("");
  #words = new Compartment();
  #syntax = new Compartment();

  /**
   * @param {{ name: Text, hint: Text, storageKey?: string }} options
   *   Without a key to keep edits in, it is read-only.
   */
  constructor({ name, hint, storageKey }) {
    this.view = new EditorView({
      extensions: [
        lineNumbers(),
        history(),
        EditorState.readOnly.of(!storageKey),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        highlights,
        scrollOnlyItself,
        this.#words.of([]),
        this.#syntax.of([]),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (!docChanged) return;
          this.text.value = state.doc.toString();
          if (storageKey) writeStored(storageKey, { version: VERSION, text: this.text.peek() });
        }),
      ],
    });
    effect(() => {
      const attributes = EditorView.contentAttributes.of({
        "aria-label": localize(name),
        tabindex: "0",
      });
      this.view.dispatch({
        effects: this.#words.reconfigure([attributes, placeholder(localize(hint))]),
      });
    });
    /** Resolves once the saved text, if any, is back in the editor. */
    this.restored = storageKey ? this.#restore(storageKey) : Promise.resolve();
  }

  /**
   * As one step that can be undone.
   * @param {string} insert
   */
  replace(insert) {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert },
      selection: { anchor: 0 },
      annotations: isolateHistory.of("full"),
      effects: setHighlights.of([]),
      scrollIntoView: true,
    });
  }

  undo() {
    undo(this.view);
  }

  /** @param {Extension} syntax */
  useSyntax(syntax) {
    this.view.dispatch({ effects: this.#syntax.reconfigure(syntax) });
  }

  /** @param {{ line: number, tone: "bad" | "warn" }[]} marks */
  mark(marks) {
    const ranges = marks.map(({ line, tone }) =>
      Decoration.line({ class: `marked-${tone}` }).range(this.#startOf(line)),
    );
    this.view.dispatch({ effects: setHighlights.of(ranges) });
  }

  /** @param {number} line */
  goTo(line) {
    const anchor = this.#startOf(line);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center", yMargin: 60 }),
    });
  }

  /** @param {number} line */
  #startOf(line) {
    const { doc } = this.view.state;
    return doc.line(clamp(line, 1, doc.lines)).from;
  }

  /** @param {string} key */
  async #restore(key) {
    const saved = await readStored(key);
    if (saved?.version === VERSION && !this.text.peek()) this.replace(saved.text);
  }
}
