import { defaultKeymap } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { computed, effect, signal, untracked } from "@preact/signals";
import { highlights, scrollOnlyItself, setHighlights } from "../../base/code-view.js";
import { localize } from "../../base/language.js";
import { clamp } from "../../base/numbers.js";
import { isAllSelected, undoKeys } from "../../workspace/editor-view.js";

/** @import { Extension } from "@codemirror/state" */
/** @import { Text } from "../../base/types.js" */
/** @import { SolutionEditor } from "../../workspace/solution-editors.js" */

/** A text that someone gave Find my bug, with its editor and undo history. It outlives the panel. */
export class Editor {
  #editor;
  #syntax = signal(/** @type {Extension} */ ([]));

  /**
   * @param {SolutionEditor} kept
   * @param {{ name: Text, hint: Text }} words
   */
  constructor({ editor, restored, isReadOnly }, { name, hint }) {
    this.#editor = editor;
    this.view = editor.view;
    this.text = computed(() => editor.chapter.value.text);
    /** Resolves once the saved text, if any, is back in the editor. */
    this.restored = restored;
    const behaviour = [
      lineNumbers(),
      EditorState.readOnly.of(isReadOnly),
      keymap.of(defaultKeymap),
      undoKeys(editor),
      highlights,
      scrollOnlyItself,
      EditorView.domEventHandlers({
        paste: ({ clipboardData }, view) => {
          const pasted = clipboardData?.getData("text/plain") ?? "";
          if (isReadOnly || !pasted.trim() || !isAllSelected(view)) return false;
          this.replace(pasted);
          return true;
        },
      }),
    ];
    effect(() => {
      const attributes = { "aria-label": localize(name), tabindex: "0" };
      const words = [EditorView.contentAttributes.of(attributes), placeholder(localize(hint))];
      const look = [behaviour, words, this.#syntax.value];
      untracked(() => editor.setLook(look));
    });
  }

  /**
   * As an edit if it is a new version of the text, and else as another. Undo goes back either way.
   * @param {string} text
   */
  replace(text) {
    this.mark([]);
    this.#editor.paste(text);
  }

  undo() {
    this.#editor.undo();
  }

  /** @param {Extension} syntax */
  useSyntax(syntax) {
    this.#syntax.value = syntax;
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
}
