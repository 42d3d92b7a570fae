// A student's answers to "What happens next?", as a document keeps them.

import * as v from "valibot";
import { say } from "../base/language.js";
import { preference } from "../base/preferences.js";
import { sameValue } from "./content.js";
import { answerSchema } from "./schemas.js";
import { versionOf } from "./versions.js";

/** @import { Asked } from "../base/generated/bridge.js" */
/** @import { Content } from "./content.js" */

/** @typedef {v.InferOutput<typeof answerSchema>} Answer */
/** @typedef {{ round: number, list: Answer[] }} Answers Starting again begins a later round. */

/** @type {Answers} */
export const NO_ANSWERS = { round: 0, list: [] };

/** @param {Content} content An answer counts only for the inputs that it was given about. */
export const inputsOf = ({ chapters }) => versionOf(chapters.map(({ text }) => text).join("\0"));

/** @type {(a: Asked, b: Asked) => boolean} */
export const isSameQuestion = ({ chapter, position: a }, { chapter: other, position: b }) =>
  chapter === other && a.track === b.track && a.step === b.step && a.substep === b.substep;

/**
 * Only the first try counts, whichever tab it was made in.
 * @type {(earlier: Answers, later: Answers) => Answers}
 */
export function joined(earlier, later) {
  if (earlier.round !== later.round) return earlier.round > later.round ? earlier : later;
  const added = later.list.filter(
    (one) => !earlier.list.some((each) => isSameQuestion(each, one) && each.inputs === one.inputs),
  );
  const both = { ...earlier, list: [...earlier.list, ...added] };
  return sameValue(both, later) ? later : both;
}

/**
 * @param {Answer[]} answers
 * @param {{ length: number }} [questions] Homework counts all of its own, met or not.
 */
export function scoreOf(answers, { length } = answers) {
  const right = answers.filter(({ mark }) => mark === "right").length;
  return say(`${right} of ${length} right`, `答对 ${right} / ${length} 题`);
}

/** Release 1.1 kept answers here, by their inputs alone. */
export const earlierAnswers = preference("answers-1");
const earlierSchema = v.fallback(
  v.pipe(
    v.string(),
    v.parseJson(),
    v.record(v.string(), v.fallback(v.array(v.omit(answerSchema, ["inputs"])), [])),
  ),
  {},
);

/**
 * @param {Content} content
 * @returns {Answers} Homework gets them only through a link of the kind that 1.1 made.
 */
export function answersOfRelease1(content) {
  const { questions, chapters } = content;
  const stored = earlierAnswers.get();
  if (!stored || (questions && !chapters[0].view.guess)) return NO_ANSWERS;
  const inputs = inputsOf(content);
  const list = (v.parse(earlierSchema, stored)[inputs] ?? [])
    .filter((answer) => questions?.some((each) => isSameQuestion(each, answer)) ?? true)
    .map((answer) => ({ ...answer, inputs }));
  return { round: 0, list };
}
