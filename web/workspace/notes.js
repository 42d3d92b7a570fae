// A teacher's notes. Each is tied to the characters that its step is about, so it follows them
// through edits and never enters the judge input. A step that is about none has an empty span.

import { StateEffect, StateField } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { INPUT_TRACK } from "../base/types.js";
import { findAgain } from "./finding-again.js";

/** @import { EditorState, Text as Doc, Transaction } from "@codemirror/state" */
/** @import { Frame, Note, Span, Text } from "../base/types.js" */

/** A longer line holds more than one command. */
const LONGEST_COMMAND_LINE = 60;

/** @typedef {{ text: string, span: Span }} Cut What was deleted along with a note's command. */

/** @type {WeakMap<Note, Cut>} The waiting notes whose commands are on the clipboard. */
let onClipboard = new WeakMap();
const forgetClipboard = () => {
  onClipboard = new WeakMap();
};
/** The command as it last ran, for a note whose command is deleted a letter at a time. */
const lastWhole = /** @type {WeakMap<Note, string>} */ (new WeakMap());
/**
 * Substep 0 stands for a command's last stop, and an edit can change which stop that is. So at the
 * next edit, a note on substep 0 takes that stop's real number, which is kept here.
 */
export const endingSubsteps = /** @type {WeakMap<Note, number>} */ (new WeakMap());

/** @type {WeakMap<object, Note>} The command that a chapter starts at, until an edit stores it. */
export const foundStarts = new WeakMap();

/** @type {import("@codemirror/state").StateEffectType<Note[]>} */
export const setNotes = StateEffect.define();

const notesField = StateField.define({
  create: () => /** @type {Note[]} */ ([]),
  update(notes, transaction) {
    const given = transaction.effects.findLast((effect) => effect.is(setNotes));
    if (given) return given.value;
    return transaction.docChanged && notes.length ? follow(notes, transaction) : notes;
  },
});

/**
 * @param {Note[]} notes
 * @param {Transaction} transaction
 */
export function follow(notes, transaction) {
  /** @type {{ from: number, text: string }[]} */
  const insertions = [];
  transaction.changes.iterChanges((_from, _to, from, _end, text) => {
    insertions.push({ from, text: `${text}` });
  });
  return notes.map((note) => {
    if (note.waiting !== null) return pastedBack(note, onClipboard.get(note), insertions) ?? note;
    if (note.end === 0) return note;
    const numbered = { ...note, substep: note.substep || (endingSubsteps.get(note) ?? 0) };
    const command = lastWhole.get(note) ?? transaction.startState.sliceDoc(note.start, note.end);
    const remains = whatRemains(note, transaction);
    const span = remains ?? retyped(note, transaction);
    const isReplaced = !span || isAnotherCommand(note, span, transaction);
    if (!remains || isReplaced) {
      const waiting = { ...numbered, start: 0, end: 0, waiting: command.trim() };
      const cut = cutOut(note, transaction);
      if (cut && transaction.isUserEvent("delete.cut")) onClipboard.set(waiting, cut);
      const back = pastedBack(waiting, cut, insertions);
      if (back || isReplaced) return back ?? waiting;
    }
    const moved = { ...numbered, start: span[0], end: span[1] };
    if (span[1] - span[0] < note.end - note.start) lastWhole.set(moved, command);
    return moved;
  });
}

/**
 * The span of a command of which something is left, with what was typed into it or onto its end.
 * @param {Note} note
 * @param {Transaction} transaction
 * @returns {Span | null}
 */
function whatRemains({ start, end }, { changes, startState, newDoc }) {
  /** @type {number[]} */
  const kept = [];
  changes.iterGaps((from, newFrom, length) => {
    const first = Math.max(from, start);
    if (first >= Math.min(from + length, end)) return;
    const piece = startState.sliceDoc(first, Math.min(from + length, end));
    const shift = first + newFrom - from;
    if (piece.trim()) kept.push(shift + piece.search(/\S/), shift + piece.trimEnd().length);
  });
  if (!kept.length) return null;
  const endsItsLine = !startState.sliceDoc(end, startState.doc.lineAt(end).to).trim();
  return trimmedStart(newDoc, [
    Math.max(changes.mapPos(start, 1), newDoc.lineAt(kept[0]).from),
    Math.min(changes.mapPos(end, endsItsLine ? 1 : -1), newDoc.lineAt(Math.max(...kept)).to),
  ]);
}

/**
 * Whether a command was written over by one of another name. A move has no name, so there it is
 * whether all of it was selected and typed over.
 * @param {Note} note
 * @param {Span} span Where it is now.
 * @param {Transaction} transaction
 */
function isAnotherCommand({ start, end }, span, transaction) {
  const { changes, startState, newDoc } = transaction;
  let isWrittenOver = false;
  changes.iterChangedRanges((from, to, newFrom, newTo) => {
    isWrittenOver ||= from < to && newFrom < newTo && from < end && start < to;
  });
  if (!isWrittenOver) return false;
  const [before, after] = [startState.sliceDoc(start, end), newDoc.sliceString(...span)].map(
    (command) => /^[a-z_]+/i.exec(command)?.[0].toUpperCase(),
  );
  const { from, to } = startState.selection.main;
  return before ? before !== after : transaction.isUserEvent("input") && from <= start && end <= to;
}

/**
 * The span of a command that was written over whole.
 * @param {Note} note
 * @param {Transaction} transaction
 */
function retyped({ start, end }, { changes, newDoc }) {
  /** @type {Span | null} */
  let span = null;
  changes.iterChanges((from, to, newFrom, newTo, text) => {
    const isOneCommand = text.lines === 1 && text.length <= LONGEST_COMMAND_LINE;
    if (from === start && to === end && isOneCommand && `${text}`.trim()) {
      span = trimmedStart(newDoc, [newFrom, newTo]);
    }
  });
  return /** @type {Span | null} */ (span);
}

/** @type {(doc: Doc, span: Span) => Span} */
const trimmedStart = (doc, [start, end]) => [
  start + Math.max(0, doc.sliceString(start, end).search(/\S/)),
  end,
];

/**
 * @param {Note} note
 * @param {Transaction} transaction
 */
function cutOut(note, { changes, startState: { doc } }) {
  /** @type {Cut | undefined} */
  let cut;
  changes.iterChangedRanges((from, to) => {
    if (note.start < from || note.start >= to) return;
    const text = doc.sliceString(from, to);
    let [start, end] = [note.start - from, Math.min(note.end, to) - from];
    while (/\S/.test(text.charAt(start - 1))) start--;
    while (/\S/.test(text.charAt(end))) end++;
    cut = { text, span: [start, end] };
  });
  return cut;
}

/**
 * @param {Note} note
 * @param {Cut | undefined} cut
 * @param {{ from: number, text: string }[]} insertions
 * @returns {Note | null}
 */
function pastedBack(note, cut, insertions) {
  if (!cut) return null;
  const places = insertions.flatMap(({ from, text }) => {
    const span = text ? findAgain(cut.text, cut.span, text) : null;
    return span ? [{ start: from + span[0], end: from + span[1] }] : [];
  });
  return places.length === 1 ? { ...note, ...places[0], waiting: null } : null;
}

/**
 * @param {Note[]} initial
 * @param {number} length Of the text.
 */
export function notesExtension(initial, length) {
  /** @param {Note} note */
  const withinText = (note) =>
    note.end <= length ? note : { ...note, start: 0, end: 0, waiting: "" };
  return [
    notesField.init(() => initial.map(withinText)),
    EditorView.domEventHandlers({ copy: forgetClipboard, cut: forgetClipboard }),
  ];
}

/** @param {EditorState} state */
export const notesOf = (state) => state.field(notesField);

/**
 * Where a note on this frame is tied. On other tracks than the input's, several steps can be
 * about the same characters, so the step's number counts too.
 * @param {Frame} frame
 */
function anchorOf({ position: { track, step, substep }, source }) {
  const [start, end] = (step && source) || [0, 0];
  return { track, step: track === INPUT_TRACK ? 0 : step, substep, start, end, waiting: null };
}

/**
 * @param {Note[]} notes
 * @param {Frame} frame
 */
export function noteAt(notes, frame) {
  const { track, step, substep, start, end } = anchorOf(frame);
  return notes.find(
    (note) =>
      note.waiting === null &&
      note.track === track &&
      note.step === step &&
      (note.substep === substep || (note.substep > 0 && note.substep === frame.substepNumber)) &&
      (end === 0 ? note.end === 0 : start <= note.start && note.start < end),
  );
}

/**
 * The notes, with this one on the frame. Blank words remove it.
 * @param {Note[]} notes
 * @param {Frame} frame
 * @param {Text} words
 */
export function withNote(notes, frame, words) {
  const previous = noteAt(notes, frame);
  const isBlank = !words.en.trim() || !words.zh.trim();
  const written = isBlank ? [] : [{ ...anchorOf(frame), text: words }];
  return previous
    ? notes.flatMap((note) => (note === previous ? written : note))
    : [...notes, ...written];
}
