// A teacher's notes. Each is tied to the characters of its command, so it follows that command
// through edits and never enters the judge input. The note on the start has an empty span.

import { invertedEffects } from "@codemirror/commands";
import { StateEffect, StateField } from "@codemirror/state";
import { INPUT_TRACK } from "../base/types.js";

/** @import { EditorState, Transaction } from "@codemirror/state" */
/** @import { Frame, Note, Span, Text } from "../base/types.js" */

/**
 * @typedef {object} Notes
 * @property {Note[]} attached
 * @property {{ note: Note, command: string }[]} cut Notes whose command was deleted. They come
 *   back with it, which is how a note survives cut and paste, or moving a line.
 */

/** @type {import("@codemirror/state").StateEffectType<Notes>} */
const setNotes = StateEffect.define();

const notesField = StateField.define({
  create: () => /** @type {Notes} */ ({ attached: [], cut: [] }),
  update(notes, transaction) {
    const given = transaction.effects.findLast((effect) => effect.is(setNotes));
    if (given) return given.value;
    const affected = transaction.docChanged && notes.attached.length + notes.cut.length > 0;
    return affected ? follow(notes, transaction) : notes;
  },
});

/**
 * @param {Notes} notes
 * @param {Transaction} transaction
 * @returns {Notes}
 */
function follow(notes, { changes, startState }) {
  /** @type {Note[]} */
  const attached = [];
  const deleted = [...notes.cut];
  for (const note of notes.attached) {
    const start = changes.mapPos(note.start, 1);
    const end = changes.mapPos(note.end, -1);
    if (note.end === 0) attached.push(note);
    else if (start < end) attached.push({ ...note, start, end });
    else deleted.push({ note, command: startState.sliceDoc(note.start, note.end) });
  }

  /** @type {{ from: number, text: string }[]} */
  const insertions = [];
  changes.iterChanges((_from, _to, from, _end, text) => insertions.push({ from, text: `${text}` }));
  const cut = deleted.filter(({ note, command }) => {
    const start = findFreeCommand(insertions, command, (at) =>
      attached.some(
        (other) => other.end > 0 && other.start === at && other.substep === note.substep,
      ),
    );
    if (start !== null) attached.push({ ...note, start, end: start + command.length });
    return start === null;
  });
  return { attached, cut };
}

/**
 * @param {{ from: number, text: string }[]} insertions
 * @param {string} command
 * @param {(offset: number) => boolean} hasNote
 */
function findFreeCommand(insertions, command, hasNote) {
  for (const { from, text } of insertions) {
    for (let at = text.indexOf(command); at >= 0; at = text.indexOf(command, at + 1)) {
      const around = text.charAt(at - 1) + text.charAt(at + command.length);
      if (!around.trim() && !hasNote(from + at)) return from + at;
    }
  }
  return null;
}

/**
 * @param {Note[]} initial
 * @param {number} length Of the text.
 */
export function notesExtension(initial, length) {
  return [
    notesField.init(() => ({ attached: initial.filter((note) => note.end <= length), cut: [] })),
    invertedEffects.of(({ startState, state }) => {
      const before = startState.field(notesField);
      return before === state.field(notesField) ? [] : [setNotes.of(before)];
    }),
  ];
}

/** @param {EditorState} state */
export const notesOf = (state) => state.field(notesField).attached;

/**
 * Where a note on this frame is tied, or null if it cannot have one.
 * @param {Frame} frame
 * @returns {Span | null}
 */
export function noteSpan({ position, source }) {
  if (position.track !== INPUT_TRACK) return null;
  return position.step === 0 ? [0, 0] : source;
}

/**
 * @param {Note[]} notes
 * @param {Frame} frame
 */
export function noteAt(notes, frame) {
  const span = noteSpan(frame);
  if (!span) return undefined;
  const [start, end] = span;
  return notes.find(
    (note) =>
      note.substep === frame.position.substep &&
      (end === 0 ? note.end === 0 : note.start < end && note.end > start),
  );
}

/**
 * The effect that gives a frame this note. Blank words remove it.
 * @param {EditorState} state
 * @param {Frame} frame
 * @param {Text} words
 */
export function writeNote(state, frame, words) {
  const notes = state.field(notesField);
  const previous = noteAt(notes.attached, frame);
  const attached = notes.attached.filter((note) => note !== previous);
  const span = noteSpan(frame);
  if (span && words.en.trim()) {
    const [start, end] = span;
    const place = { track: INPUT_TRACK, step: 0, waiting: null };
    attached.push({ start, end, substep: frame.position.substep, text: words, ...place });
  }
  return setNotes.of({ ...notes, attached });
}
