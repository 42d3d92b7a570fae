// The words that go with a picture, for present mode, exports and screen readers alike.

import { oncePerObject } from "../base/caches.js";
import { localize, say } from "../base/language.js";
import { noteAt } from "./notes.js";

/** @import { Frame, Note, Track } from "../base/types.js" */

/**
 * Any part may be empty.
 * @typedef {{ title: string, command: string, printed: string, explanation: string, note: string }} CaptionText
 */

const outputLines = oncePerObject((/** @type {Track} */ track) => track.output.split("\n"));

/** @param {number} choice */
export const letterOf = (choice) => String.fromCharCode("A".charCodeAt(0) + choice);

/** @param {Frame} frame */
export const commandOf = ({ command, substepName }) =>
  substepName ? `${command} · ${localize(substepName)}` : command;

/**
 * @param {Track | undefined} track
 * @param {Frame} frame
 */
export function printedLines(track, frame) {
  if (track?.id !== frame.position.track) return "";
  const printed = outputLines(track)
    .slice(...frame.printed)
    .join("\n");
  // A move of a plan is its own output, and once is enough.
  return printed === frame.command ? "" : printed;
}

/**
 * @param {Track | undefined} track
 * @param {Frame} frame
 * @param {Note[]} notes
 * @returns {CaptionText}
 */
export function captionFor(track, frame, notes) {
  const note = noteAt(notes, frame);
  return {
    title: localize(frame.title),
    command: commandOf(frame),
    printed: printedLines(track, frame),
    explanation: localize(frame.explanation),
    note: note ? localize(note.text) : "",
  };
}

/**
 * The caption of what is on the stage. While a class guesses, it holds only the question.
 * @param {import("./workspace.js").Workspace} workspace
 * @returns {CaptionText | null}
 */
export function captionOnStage({ described, playback, input, problem, hostFor }) {
  const frame = described.value?.frame;
  const upcoming = playback.upcoming.value;
  if (!frame) return null;
  const question = playback.question.value;
  if (upcoming && question) {
    const title = localize(question.prompt).replaceAll("`", "");
    const explanation = question.choices
      .map((choice, index) => `${letterOf(index)}. ${localize(choice)}`)
      .join("\n");
    // The note stays, since it is often the question.
    const { note } = captionFor(undefined, frame, input.notes.value);
    const lead = note && frame.position.step ? say("From the last step: ", "接上一步：") : "";
    return { title, command: commandOf(upcoming), printed: "", explanation, note: lead + note };
  }
  const picked = problem.value.pickedOut?.(hostFor(problem.value));
  if (picked) {
    const [title, explanation] = [picked.title, picked.words].map(localize);
    return { title, command: "", printed: "", explanation, note: "" };
  }
  return captionFor(playback.track.value, frame, input.notes.value);
}
