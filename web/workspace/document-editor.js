// One open document and its editor. Every change that is dispatched to the editor edits the open
// chapter. Anything else opens another document, and leaves the earlier one as it was. Two kinds of
// edit also open another: replacing the whole text, and editing homework, which makes a copy.

import {
  Annotation,
  ChangeSet,
  Compartment,
  EditorSelection,
  EditorState,
} from "@codemirror/state";
import { batch, signal } from "@preact/signals";
import { text } from "../base/language.js";
import { START } from "../base/types.js";
import {
  chapterOf,
  edited,
  isBlank,
  rearranged,
  travelled,
  withChapter,
  withLineFeeds,
} from "./content.js";
import { Document, newDocument, plainLesson } from "./document.js";
import { isRecognisable } from "./likeness.js";
import { follow, foundStarts, notesExtension, notesOf, setNotes } from "./notes.js";

/** @import { AnnotationType, Extension, Transaction } from "@codemirror/state" */
/** @import { EditorView } from "@codemirror/view" */
/** @import { Change, Note, Position, Text } from "../base/types.js" */
/** @import { Answers } from "./answers.js" */
/** @import { Content, StoredChapter, Place, PositionAndView } from "./content.js" */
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

/** @type {AnnotationType<{ position?: Position, amend?: boolean, whole?: Transaction }>} */
const proposed = Annotation.define();
const TYPING_PAUSE_MILLISECONDS = 500;
const HOMEWORK_COPY = text("Copy of homework", "作业的副本");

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
  /** The homework that the open document was copied from in this visit. */
  homework = signal(/** @type {Document | null} */ (null));

  #owner;
  #library;
  #lookSlot = new Compartment();
  /** @type {Extension} */
  #look = [];
  /** The last key of a run of typing, which is undone as one. */
  #typed = /** @type {{ time: number, cursor: number } | null} */ (null);
  /** Whether the latest undo step is a note's, which its next key may amend. */
  #isWritingNote = false;
  /**
   * A paste or an edit that opened another document, which Undo and Redo still cross in this visit.
   * `steps` is how many undo steps of the new one belong to that action.
   */
  #crossing =
    /** @type {{ undo: Document, redo: Document, left: Content, steps: number } | null} */ (null);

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
    this.#leaveFor(document);
    this.goTo(place);
  }

  /**
   * Opens a text, however like the open one it is.
   * @param {string} text
   * @param {{ problem?: string, label?: Text }} [about]
   */
  openText(text, { problem = this.document.chapter.problem, label } = {}) {
    const document = newDocument(this.document.kind, plainLesson({ problem, text }), { label });
    this.#crossTo(document, 0);
    this.goTo(document.place);
  }

  /** @param {string} problem Leaves an empty editor, and says nothing to the owner. */
  close(problem) {
    this.save();
    this.#crossing = null;
    this.document = standIn(this.document.kind, problem);
    this.view.setState(this.#stateOf(this.document.chapter));
    this.#publish();
  }

  /** @param {Place} place In the open document. */
  goTo(place) {
    this.document.place = place;
    this.#arrive(true);
  }

  /**
   * Takes a text in place of the open one: as an edit if it is recognisably the same, and else
   * as another document.
   * @param {string} text
   * @param {string} [problem] Whose it is, if not the open one's.
   */
  paste(text, problem = this.document.chapter.problem) {
    const before = this.#lastWithText();
    if (before?.chapter.problem !== problem || !isRecognisable(before.chapter.text, text)) {
      return this.openText(text, { problem });
    }
    if (before !== this.document) this.open(before);
    const insert = withLineFeeds(text);
    if (insert === this.text()) return;
    const whole = this.view.state.update({ changes: { from: 0, to: this.text().length, insert } });
    this.view.dispatch({
      changes: difference(this.text(), insert),
      effects: setNotes.of(notesOf(whole.state)),
      // Otherwise the selection would cover the new text, and the next key would erase it.
      selection: { anchor: 0 },
      annotations: proposed.of({ whole }),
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
   * @param {(content: Content) => Partial<Pick<Content, "title" | "chapters">>} change
   * @param {Place} [place] Where to go with it.
   */
  rearrange(change, place) {
    const here = this.here();
    const document = this.#editable();
    document.change(rearranged(document.content, here, change(document.content)), place ?? here);
    if (place) return this.#arrive(true);
    this.#typed = null;
    this.#isWritingNote = false;
    this.#publish();
    this.#owner.edited?.(null);
    this.save();
  }

  /** @param {number} step Where an edit has taken the command that the chapter starts at. */
  moveStart(step) {
    const { content, chapter, place } = this.document;
    const position = { ...chapter.position, step };
    this.document.change(withChapter(content, chapter.id, { position }), place);
    this.#publish();
    this.save();
  }

  /** @param {Answers} answers */
  setAnswers(answers) {
    this.document.answers.value = answers;
    this.document.isStandIn = false;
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

  /** @param {Document} document */
  #leaveFor(document) {
    this.#owner.leaving?.();
    this.save();
    this.#crossing = null;
    this.document = document;
  }

  /**
   * @param {Document} document
   * @param {number} steps
   */
  #crossTo(document, steps) {
    const undo = this.#lastWithText();
    this.#leaveFor(document);
    if (undo) this.#crossing = { undo, redo: document, left: undo.content, steps };
  }

  /** The open document or, if that is empty, the one that was just cut or deleted. */
  #lastWithText() {
    return this.document.isEmpty ? this.#crossing?.undo : this.document;
  }

  /** The open document, which is a copy from now on if it was homework. */
  #editable() {
    const { kind, content, place } = this.document;
    const { questions, ...copy } = content;
    if (questions) this.#crossTo(new Document(kind, copy, { place, label: HOMEWORK_COPY }), 1);
    return this.document;
  }

  /** @param {"undo" | "redo"} direction */
  #travel(direction) {
    const { document } = this;
    const crossing = this.#crossing;
    if (crossing && this.#crosses(direction)) {
      this.#leaveFor(crossing[direction]);
      this.#crossing = crossing;
      this.#arrive(true);
      return true;
    }
    const trip = travelled(document.content, this.#hereWithSelection(this.view.state), direction);
    if (trip) {
      const isAnotherChapter = trip.place.chapter !== document.place.chapter;
      document.change(trip.content, trip.place);
      this.#arrive(isAnotherChapter, trip.changes);
    }
    return true;
  }

  /** @param {"undo" | "redo"} direction */
  #crosses(direction) {
    const { document } = this;
    const crossing = this.#crossing;
    if (!crossing || crossing[direction] === document) return false;
    if (direction === "undo") return document.content.undo.length <= crossing.steps;
    return crossing.left === document.content && !document.content.redo.length;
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
    const isMidWord =
      transaction.isUserEvent("input.type.compose") &&
      !transaction.isUserEvent("input.type.compose.start");
    const amend = docChanged
      ? goesOn && (isMidWord || (isTyping && isQuick))
      : this.#isWritingNote && Boolean(proposal?.amend);
    this.#typed = isTyping || transaction.isUserEvent("input.type") ? { time, cursor } : null;
    this.#isWritingNote = !docChanged;

    const text = docChanged ? state.doc.toString() : this.text();
    if (!proposal && docChanged && leavesNothing(this.text(), changes)) {
      // If a held Backspace emptied the text, the document that is left gets all of it back.
      const { content } = this.document;
      const trip = amend ? travelled(content, place, "undo") : null;
      const left = trip ? { ...trip.content, redo: [] } : content;
      const before = chapterOf(left, place.chapter).text;
      if (!isBlank(before) && !isRecognisable(before, text)) return this.#beginAnother(left, text);
    }
    const document = this.#editable();
    const start = document.chapter.start ?? foundStarts.get(document.chapter);
    /** @type {[Note, Note] | undefined} */
    const starts = start && [
      start,
      docChanged ? follow([start], proposal?.whole ?? transaction)[0] : start,
    ];
    const edit = { text, notes: notesOf(state), inverse: changes.invert(startState.doc), starts };
    document.change(edited(document.content, place, edit, amend), place);
    this.#publish();
    const after = { position: proposal?.position, cursor: proposal ? null : cursor };
    this.#owner.edited?.(docChanged ? after : null);
  }

  /**
   * Keeps the editor's state, since a Chinese input method may be in the middle of a word.
   * @param {Content} left What the open document stays as.
   * @param {string} text What the editor has now.
   */
  #beginAnother(left, text) {
    this.document.content = left;
    const document = standIn(this.document.kind, this.document.chapter.problem);
    const { content, place } = document;
    this.#crossTo(document, 1);
    const inverse = ChangeSet.of({ from: 0, to: text.length }, text.length);
    if (text) document.change(edited(content, place, { text, notes: [], inverse }, false), place);
    this.view.update([this.view.state.update({ effects: setNotes.of([]) })]);
    this.#publish();
    this.#owner.moved?.(place, true);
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
      this.canUndo.value = content.undo.length > 0 || this.#crosses("undo");
      this.canRedo.value = content.redo.length > 0 || this.#crosses("redo");
      const origin = this.#crossing?.redo === this.document ? this.#crossing.undo : null;
      this.homework.value = origin?.content.questions && this.#crossing?.steps ? origin : null;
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
 * @param {string} text
 * @param {ChangeSet} changes
 */
function leavesNothing(text, changes) {
  let isAllGone = true;
  changes.iterGaps((from, _newFrom, length) => {
    isAllGone &&= isBlank(text.slice(from, from + length));
  });
  return isAllGone;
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
