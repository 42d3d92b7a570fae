// Where the notes stand in the present run, and which of them have no stop in it.

import { computed, effect, signal } from "@preact/signals";
import { endingSubsteps } from "./notes.js";

/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Note, Position, Track } from "../base/types.js" */
/** @import { Evaluation } from "./evaluation.js" */

/**
 * @param {Pick<Evaluation, "current" | "summary" | "ask">} evaluation
 * @param {ReadonlySignal<Note[]>} notes
 */
export function placeNotes(evaluation, notes) {
  const places = signal(/** @type {Map<Note, Position | null>} */ (new Map()));
  let placing = Promise.resolve();
  effect(() => {
    const asked = notes.value;
    const tracks = evaluation.summary.value?.tracks;
    if (!asked.length) places.value = new Map();
    if (!asked.length || !tracks || !evaluation.current.value) return;
    placing = evaluation.ask("note_steps", asked).then((steps) => {
      if (steps && asked === notes.peek()) places.value = placesOf(asked, steps, tracks);
    });
  });
  return {
    /** Resolves once Python has said where the present notes stand. */
    placed: () => placing,
    positions: computed(() => [...places.value.values()].flatMap((at) => at ?? [])),
    /** Those whose command was deleted, and those whose stop the run no longer comes to. */
    waiting: computed(() =>
      notes.value.filter((note) => note.waiting !== null || places.value.get(note) === null),
    ),
  };
}

/**
 * @param {Note[]} notes
 * @param {(number | null)[]} steps
 * @param {Track[]} tracks
 */
function placesOf(notes, steps, tracks) {
  const taken = new Set();
  /** @type {(note: Note, step: number | null) => Position | null} */
  const placeOf = (note, step) => {
    const track = tracks.find(({ id }) => id === note.track);
    if (step === null || !track || step > track.tones.length) return null;
    const last = step in track.innerStops ? track.innerStops[step] + 1 : 0;
    const position = { track: track.id, step, substep: note.substep === last ? 0 : note.substep };
    const key = JSON.stringify(position);
    if (note.substep > last || taken.has(key)) return null;
    taken.add(key);
    endingSubsteps.set(note, last);
    return position;
  };
  return new Map(notes.map((note, index) => [note, placeOf(note, steps[index])]));
}
