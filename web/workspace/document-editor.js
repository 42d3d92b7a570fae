// One open document and its editor. Whatever is dispatched to the editor is an edit of the open
// chapter; everything else is opened, and leaves the document before it as it was.

import { Annotation, Compartment, EditorSelection, EditorState } from "@codemirror/state";
import { batch, signal } from "@preact/signals";
import { START } from "../base/types.js";
import { chapterOf, edited, rearranged, travelled, withLineFeeds } from "./content.js";
import { newDocument, plainLesson } from "./document.js";
import { isRecognisable } from "./likeness.js";
import { notesExtension, notesOf, setNotes } from "./notes.js";

/** @import { AnnotationType, ChangeSet, Extension, Transaction } from "@codemirror/state" */
/** @import { EditorView } from "@codemirror/view" */
/** @import { Change, Note, Position } from "../base/types.js" */
/** @import { Content, StoredChapter, Place, PositionAndView } from "./content.js" */
/** @import { Document } from "./document.js" */
/** @import { Library } from "./library.js" */
/** @import { Kind } from "./records.js" */

/**
 * Where the page should stand after an edit: where its author said, or else at the command under
 * the cursor. Null if only a note changed.
 * @typedef {{ position?: Position, cursor: number | null } | null} TargetAfterEdit
 */
/**
 * Whoever shows an editor.
 * @typedef {object} Owner
 * @property {(dispatch: (transactions: readonly Transaction[]) => void) => EditorView} createView
 * @property {(saving: Promise<void>) => void} saving The document's id may have changed when it ends.
 * @property {() => PositionAndView} [positionAndView] What is on the stage.
 * @property {(place: TargetAfterEdit) => void} [edited]
 * @property {(place: Place, isAnotherChapter: boolean) => void} [moved] Not by an edit: by undo,
 *   by choosing a chapter, or by opening a document.
 * @property {() => void} [leaving] Told just before another document is opened.
 */

/** @type {AnnotationType<{ position?: Position, amend?: boolean }>} */
const proposed = Annotation.define();
const TYPING_PAUSE_MILLISECONDS = 500;

export class DocumentEditor {
  /** @type {import("@preact/signals").Signal<Content>} */
  content;
  chapter;
  /** `document`, for those who follow it. */
  opened;
  notes = signal(/** @type {Note[]} */ ([]));
  lines = signal(1);
  canUndo = signal(false);
  canRedo = signal(false);

  #owner;
  #library;
  #lookSlot = new Compartment();
  /** @type {Extension} */
  #look = [];
  /** The last key of a run of typing, which is undone as one. */
  #typed = /** @type {{ time: number, cursor: number } | null} */ (null);
  /** Whether the latest undo step is a note's, which its next key may amend. */
  #isWritingNote = false;
  /** A paste that opened another document, which Undo and Redo still cross in this visit. */
  #paste = /** @type {{ undo: Document, redo: Document, left: Content } | null} */ (null);

  /**
   * @param {Library} library
   * @param {Kind} kind
   * @param {string} problem
   * @param {Owner} owner
   */
  constructor(library, kind, problem, owner) {
    this.#library = library;
    this.#owner = owner;
    this.document = standIn(kind, problem);
    this.opened = signal(this.document);
    this.content = signal(this.document.content);
    this.chapter = signal(this.document.chapter);
    /** A panel shows this view. It exists without the panel too, as in an embed. */
    this.view = owner.createView((transactions) => this.#dispatched(transactions));
    this.view.setState(this.#stateOf(this.document.chapter));
  }

  text() {
    return this.document.chapter.text;
  }

  /** @param {Extension} look What a panel adds: gutters, highlights and keys. */
  setLook(look) {
    this.#look = look;
    this.view.dispatch({ effects: this.#lookSlot.reconfigure(look) });
  }

  /**
   * @param {Document} document
   * @param {Place} [place]
   */
  open(document, place = document.place) {
    this.#owner.leaving?.();
    this.save();
    this.#paste = null;
    this.document = document;
    this.goTo(place);
  }

  /** @param {string} problem Leaves an empty editor, and says nothing to the owner. */
  close(problem) {
    this.save();
    this.#paste = null;
    this.document = standIn(this.document.kind, problem);
    this.view.setState(this.#stateOf(this.document.chapter));
    this.#publish();
  }

  /** @param {Place} place In the open document. A chapter that was emptied is whole again. */
  goTo(place) {
    const { document } = this;
    document.content = document.whole;
    document.place = place;
    this.#arrive(true);
  }

  /**
   * Takes a text in place of the open one: as an edit if it is recognisably the same, and else
   * as another document.
   * @param {string} text
   * @param {string} [problem] Whose it is, if not the open one's.
   */
  paste(text, problem = this.document.chapter.problem) {
    const before = this.document;
    if (problem === before.chapter.problem && this.#recognises(text)) return this.#replace(text);
    this.open(newDocument(before.kind, plainLesson({ problem, text })));
    if (!before.isEmpty) this.#paste = { undo: before, redo: this.document, left: before.whole };
    this.#publish();
  }

  /** @param {string} text Is compared with the open text, or with what was just cut or deleted. */
  #recognises(text) {
    return isRecognisable(chapterOf(this.document.whole, this.document.place.chapter).text, text);
  }

  /** @param {string} text Replaces the whole text, as one edit. Notes follow from before any cut. */
  #replace(text) {
    const insert = withLineFeeds(text);
    if (insert === this.text()) return;
    const before = chapterOf(this.document.whole, this.document.place.chapter);
    const change = { changes: { from: 0, to: before.text.length, insert } };
    const notes = insert === before.text ? before.notes : followed(before, change);
    this.view.dispatch({
      changes: difference(this.text(), insert),
      effects: setNotes.of(notes),
      // Otherwise the selection would cover the new text, and the next key would erase it.
      selection: { anchor: 0 },
      annotations: proposed.of({}),
    });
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
      annotations: proposed.of({ position }),
    });
  }

  /**
   * One undoable edit.
   * @param {Note[]} notes
   * @param {boolean} [amend] Joins the edit before, if that was of the notes too.
   */
  setNotes(notes, amend = false) {
    this.view.dispatch({ effects: setNotes.of(notes), annotations: proposed.of({ amend }) });
  }

  /**
   * One undoable change of the title or the list of chapters.
   * @param {(whole: Content) => Partial<Pick<Content, "title" | "chapters">>} change
   * @param {Place} [place] Where to go with it.
   */
  rearrange(change, place) {
    const { document } = this;
    const here = this.here();
    const wasEmptied = document.content !== document.whole;
    document.change(rearranged(document.whole, here, change(document.whole)), place ?? here);
    if (place || wasEmptied) return this.#arrive(true);
    this.#typed = null;
    this.#isWritingNote = false;
    this.#publish();
    this.#owner.edited?.(null);
    this.save();
  }

  undo = () => this.#travel("undo");
  redo = () => this.#travel("redo");

  /** @returns {Place} */
  here() {
    const positionAndView = this.#owner.positionAndView?.() ?? { position: START, view: {} };
    return { chapter: this.document.place.chapter, ...positionAndView };
  }

  /** Resolves once the document, and the place that is in view, are stored. */
  save() {
    const { document } = this;
    document.place = this.here();
    if (document.isStandIn) return Promise.resolve();
    const isChanged = !document.isSaved;
    const saving = this.#library.save(document).then(() => {
      if (isChanged && document === this.document) this.#publish();
    });
    if (isChanged) this.#owner.saving(saving);
    return saving;
  }

  /** @param {"undo" | "redo"} direction */
  #travel(direction) {
    const { document } = this;
    const trip = travelled(document.content, this.#hereWithSelection(this.view.state), direction);
    const across = this.#acrossPaste(direction);
    if (trip) {
      const isAnotherChapter = trip.place.chapter !== document.place.chapter;
      document.change(trip.content, trip.place);
      this.#arrive(isAnotherChapter, trip.changes);
    } else if (across) {
      const paste = this.#paste;
      this.open(across);
      this.#paste = paste;
      this.#publish();
    }
    return true;
  }

  /** @param {"undo" | "redo"} direction */
  #acrossPaste(direction) {
    const paste = this.#paste;
    if (!paste || paste[direction] === this.document) return null;
    return direction === "undo" || paste.left === this.document.content ? paste[direction] : null;
  }

  /**
   * Shows the document's chapter and place, which changed by other means than the editor.
   * @param {boolean} isAnotherChapter
   * @param {ChangeSet} [changes] From the text that the editor has.
   */
  #arrive(isAnotherChapter, changes) {
    const { chapter, place } = this.document;
    this.#typed = null;
    this.#isWritingNote = false;
    if (isAnotherChapter) {
      this.view.setState(this.#stateOf(chapter));
      this.view.scrollDOM.scrollTop = 0;
    } else if (changes) {
      const selection = place.selection && EditorSelection.single(...place.selection);
      const effects = setNotes.of(chapter.notes);
      const scrollIntoView = this.view.hasFocus;
      this.view.update([this.view.state.update({ changes, effects, selection, scrollIntoView })]);
    }
    batch(() => {
      this.#publish();
      this.#owner.moved?.(place, isAnotherChapter);
    });
    this.save();
  }

  /** @param {readonly Transaction[]} transactions */
  #dispatched(transactions) {
    // The view's listeners may move the stage, and undo wants to know where it was.
    const edits = transactions
      .filter((each) => each.docChanged || notesOf(each.state) !== notesOf(each.startState))
      .map((each) => /** @type {const} */ ([each, this.#hereWithSelection(each.startState)]));
    this.view.update(transactions);
    if (!edits.length) return;
    batch(() => {
      for (const [transaction, place] of edits) this.#record(transaction, place);
    });
    this.save();
  }

  /**
   * @param {Transaction} transaction
   * @param {Place} place
   */
  #record(transaction, place) {
    const { changes, docChanged, startState, state } = transaction;
    const proposal = transaction.annotation(proposed);
    let cursor = 0;
    let goesOn = false;
    changes.iterChangedRanges((from, to, _newFrom, newTo) => {
      goesOn ||= this.#typed !== null && from <= this.#typed.cursor && this.#typed.cursor <= to;
      cursor = newTo;
    });
    const time = Date.now();
    const isTyping = ["input.type", "delete.backward", "delete.forward"].some(
      (event) => transaction.isUserEvent(event) && place.selection?.[0] === place.selection?.[1],
    );
    const isQuick = time - (this.#typed?.time ?? 0) < TYPING_PAUSE_MILLISECONDS;
    const amend = docChanged
      ? goesOn && (transaction.isUserEvent("input.type.compose") || (isTyping && isQuick))
      : this.#isWritingNote && Boolean(proposal?.amend);
    this.#typed = isTyping || transaction.isUserEvent("input.type") ? { time, cursor } : null;
    this.#isWritingNote = !docChanged;

    const text = docChanged ? state.doc.toString() : this.text();
    const edit = { text, notes: notesOf(state), inverse: changes.invert(startState.doc) };
    this.document.change(edited(this.document.content, place, edit, amend), place);
    this.#publish();
    const after = { position: proposal?.position, cursor: proposal ? null : cursor };
    this.#owner.edited?.(docChanged ? after : null);
  }

  /**
   * @param {EditorState} state
   * @returns {Place}
   */
  #hereWithSelection({ selection: { main } }) {
    return { ...this.here(), selection: [main.anchor, main.head] };
  }

  /** @param {StoredChapter} chapter */
  #stateOf({ text, notes }) {
    const extensions = [notesExtension(notes, text.length), this.#lookSlot.of(this.#look)];
    return EditorState.create({ doc: text, extensions });
  }

  #publish() {
    const { content, chapter } = this.document;
    batch(() => {
      this.opened.value = this.document;
      this.content.value = content;
      this.chapter.value = chapter;
      this.notes.value = notesOf(this.view.state);
      this.lines.value = this.view.state.doc.lines;
      this.canUndo.value = content.undo.length > 0 || this.#acrossPaste("undo") !== null;
      this.canRedo.value = content.redo.length > 0 || this.#acrossPaste("redo") !== null;
    });
  }
}

/**
 * @param {Kind} kind
 * @param {string} problem
 */
function standIn(kind, problem) {
  const document = newDocument(kind, plainLesson({ problem, text: "" }));
  document.isStandIn = true;
  return document;
}

/**
 * @param {StoredChapter} chapter
 * @param {import("@codemirror/state").TransactionSpec} change
 */
function followed({ text, notes }, change) {
  if (!notes.length) return notes;
  const state = EditorState.create({ doc: text, extensions: notesExtension(notes, text.length) });
  return notesOf(state.update(change).state);
}

/**
 * Leaves out what both texts begin and end with, which an undo step then need not hold.
 * @param {string} before
 * @param {string} after
 */
function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let kept = 0;
  while (kept < shorter - from && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}
