import { defaultKeymap } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { computed, effect, signal, untracked } from "@preact/signals";
import { highlights, scrollOnlyItself, setHighlights } from "../../../base/code-view.js";
import { localize } from "../../../base/language.js";
import { clamp } from "../../../base/numbers.js";
import { isAllSelected, undoKeys } from "../../../workspace/editor-view.js";
import { coding } from "./editor-coding.js";
import { diagnosticOn, errorWords } from "./editor-marks.js";
import { lineMap } from "./line-map.js";

/** @import { Extension } from "@codemirror/state" */
/** @import { Text } from "../../../base/types.js" */
/** @import { SolutionEditor } from "../../../workspace/solution-editors.js" */

/** A text that someone gave Find my bug, with its editor and undo history. It outlives the panel. */
export class Editor {
  /** While a file is being read into the editor, a promise that resolves when it is there. */
  arriving = signal(/** @type {Promise<void> | null} */ (null));
  syntax = signal(/** @type {Extension} */ ([]));
  #stopStyling;
  /** For each earlier text that was asked about, where its lines are in the present one. */
  #lineMaps = computed(() => {
    this.text.value;
    return /** @type {Map<string, ReturnType<typeof lineMap>>} */ (new Map());
  });

  /**
   * @param {SolutionEditor} editor
   * @param {{ name: Text, hint: Text, isCode?: boolean,
   *   onMarginClick?: (line: number) => void }} about
   */
  constructor(editor, { name, hint, isCode, onMarginClick }) {
    this.editor = editor;
    this.view = editor.view;
    this.text = computed(() => editor.chapter.value.text);
    const behaviour = [
      lineNumbers({
        domEventHandlers: {
          click({ state }, { from }) {
            onMarginClick?.(state.doc.lineAt(from).number);
            return false;
          },
        },
      }),
      EditorState.readOnly.of(editor.isReadOnly),
      keymap.of(defaultKeymap),
      undoKeys(editor),
      highlights,
      errorWords,
      scrollOnlyItself,
      EditorView.domEventHandlers({
        paste: ({ clipboardData }, view) => {
          const pasted = clipboardData?.getData("text/plain") ?? "";
          if (editor.isReadOnly || !pasted.trim() || !isAllSelected(view)) return false;
          this.replace(pasted);
          return true;
        },
      }),
    ];
    this.#stopStyling = effect(() => {
      const attributes = { "aria-label": localize(name), tabindex: "0" };
      const words = [EditorView.contentAttributes.of(attributes), placeholder(localize(hint))];
      const look = [behaviour, words, isCode ? coding() : [], this.syntax.value];
      untracked(() => editor.setLook(look));
    });
  }

  /** An editor listens to the window, which would keep it and its solution for ever. */
  dispose() {
    this.#stopStyling();
    this.view.destroy();
  }

  /**
   * As an edit if it is a new version of the text, and else as another. Undo goes back either way.
   * @param {string} text
   */
  replace(text) {
    this.mark([]);
    this.shade([]);
    this.editor.paste(text);
  }

  /** @param {Promise<string>} reading Of a file. The one that was chosen last wins. */
  async receive(reading) {
    const isLatest = () => this.arriving.peek() === arrival;
    /** @type {Promise<void>} */
    const arrival = Promise.all([reading, this.editor.restored])
      .then(([text]) => void (isLatest() && this.replace(text)))
      .finally(() => {
        if (isLatest()) this.arriving.value = null;
      });
    this.arriving.value = arrival;
    await arrival;
  }

  /**
   * As one step of Undo.
   * @param {number} line
   * @param {string} text
   */
  replaceLine(line, text) {
    const { from, to } = this.#line(line);
    this.replace(this.view.state.sliceDoc(0, from) + text + this.view.state.sliceDoc(to));
    this.goTo(line);
  }

  /** @param {import("./editor-marks.js").Mark[]} marks They replace all earlier ones. */
  mark(marks) {
    const diagnostics = marks.map((mark) => diagnosticOn(this.#line(mark.line), mark));
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  /** @param {{ line: number, tone: "ran" | "here" }[]} lines They replace all earlier ones. */
  shade(lines) {
    const shades = lines.map(({ line, tone }) =>
      Decoration.line({ class: `marked-${tone}` }).range(this.#line(line).from),
    );
    this.view.dispatch({ effects: setHighlights.of(shades) });
  }

  /**
   * Where a line of an earlier version of the text is now.
   * @param {number} line
   * @param {string} source
   */
  lineNow(line, source) {
    return this.#mapFrom(source)(line).line;
  }

  /**
   * Whether a line of an earlier version of the text is still there, unedited.
   * @param {number} line
   * @param {string} source
   */
  isIntact(line, source) {
    return this.#mapFrom(source)(line).isIntact;
  }

  /** @param {number} line */
  goTo(line) {
    const anchor = this.#line(line).from;
    const yMargin = this.view.scrollDOM.clientHeight / 3;
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "nearest", yMargin }),
    });
  }

  /**
   * Goes to a line that the user asked for. On a phone, the editor may be out of sight.
   * @param {number} line
   */
  show(line) {
    this.goTo(line);
    this.view.dom.scrollIntoView({ block: "nearest" });
    // On a phone it would raise the keyboard.
    if (matchMedia("(pointer: fine)").matches) this.view.focus();
  }

  /** @param {string} source */
  #mapFrom(source) {
    const maps = this.#lineMaps.value;
    const map = maps.get(source) ?? lineMap(source, this.text.peek());
    maps.set(source, map);
    return map;
  }

  /** @param {number} line */
  #line(line) {
    const { doc } = this.view.state;
    return doc.line(clamp(line, 1, doc.lines));
  }
}
