import { history, isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { Annotation, Compartment, EditorState, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { batch, signal } from "@preact/signals";
import { notesExtension, notesOf, setNotes } from "./notes.js";

/** @import { Extension, Text as Doc } from "@codemirror/state" */
/** @import { ViewUpdate } from "@codemirror/view" */
/** @import { Change, Note, Position } from "../base/types.js" */

/**
 * Where the page should stand after an edit: where its author said, or else at the command under
 * the cursor. Null if only a note changed.
 * @typedef {{ position?: Position, cursor: number | null } | null} PlaceAfterEdit
 */

/** @type {import("@codemirror/state").AnnotationType<{ position?: Position }>} */
const proposed = Annotation.define();

/** The input text and its notes, with the one undo history that typing and clicking share. */
export class InputDocument {
  notes = signal(/** @type {Note[]} */ ([]));
  lines = signal(1);
  canUndo = signal(false);
  canRedo = signal(false);
  /** The editor panel shows this view. It exists without the panel too, as in an embed. */
  view = new EditorView();

  #lookSlot = new Compartment();
  /** @type {Extension} */
  #look = [];
  /** @type {{ doc: Doc, text: string } | null} */
  #joined = null;
  #onEdit;

  /** @param {(place: PlaceAfterEdit) => void} onEdit */
  constructor(onEdit) {
    this.#onEdit = onEdit;
    this.restore(this.create("", []));
  }

  text() {
    const { doc } = this.view.state;
    if (this.#joined?.doc !== doc) this.#joined = { doc, text: doc.toString() };
    return this.#joined.text;
  }

  /**
   * A document with an empty history, for `restore`.
   * @param {string} text
   * @param {Note[]} notes
   */
  create(text, notes) {
    const doc = EditorState.create().toText(text);
    return EditorState.create({
      doc,
      extensions: [
        history({ minDepth: 1000 }),
        notesExtension(notes, doc.length),
        this.#lookSlot.of([]),
        EditorView.updateListener.of((update) => this.#noticeUpdate(update)),
      ],
    });
  }

  /** @param {EditorState} state */
  restore(state) {
    this.view.setState(state.update({ effects: this.#lookSlot.reconfigure(this.#look) }).state);
    this.view.scrollDOM.scrollTop = 0;
    this.#publish();
  }

  /** @param {Extension} look What the editor panel adds: gutters, highlights and keys. */
  setLook(look) {
    this.#look = look;
    this.view.dispatch({ effects: this.#lookSlot.reconfigure(look) });
  }

  /**
   * One undoable edit.
   * @param {Change[]} changes
   * @param {Position} [position] Where to stand afterwards, if not in the same place.
   */
  apply(changes, position) {
    const set = this.view.state.changes(
      changes.map(({ start, end, insert }) => ({ from: start, to: end, insert })),
    );
    this.view.dispatch({
      changes: set,
      // Otherwise a selection would grow over the new text, and the next key would erase it.
      selection: { anchor: set.mapPos(this.view.state.selection.main.from, -1) },
      annotations: [proposed.of({ position }), isolateHistory.of("full")],
    });
  }

  /**
   * @param {Note[]} notes
   * @param {boolean} [amend] Join the last step of undo.
   */
  setNotes(notes, amend = false) {
    const annotations = amend ? Transaction.addToHistory.of(false) : isolateHistory.of("full");
    this.view.dispatch({ effects: setNotes.of(notes), annotations });
  }

  undo = () => undo(this.view);
  redo = () => redo(this.view);

  /** @param {ViewUpdate} update */
  #noticeUpdate(update) {
    if (!update.docChanged && notesOf(update.state) === notesOf(update.startState)) return;
    const proposal = update.transactions.map((each) => each.annotation(proposed)).find(Boolean);
    let cursor = 0;
    update.changes.iterChangedRanges((_from, _to, _newFrom, newTo) => {
      cursor = newTo;
    });
    batch(() => {
      this.#publish();
      this.#onEdit(update.docChanged ? { ...proposal, cursor: proposal ? null : cursor } : null);
    });
  }

  #publish() {
    const { state } = this.view;
    batch(() => {
      this.notes.value = notesOf(state);
      this.lines.value = state.doc.lines;
      this.canUndo.value = undoDepth(state) > 0;
      this.canRedo.value = redoDepth(state) > 0;
    });
  }
}
