// A student's answers to "What happens next?". They belong to the lesson's inputs and not to a
// document, so the same link finds them again. Only the first try at a step counts.

import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import { preference } from "../base/preferences.js";
import { positionSchema } from "./schemas.js";
import { versionOf } from "./versions.js";

/** @import { Position, Question } from "../base/types.js" */
/** @import { Workspace } from "./workspace.js" */

/** @typedef {v.InferOutput<typeof answerSchema>} Answer */
/** @typedef {Answer["mark"]} Mark */

const MOST_LESSONS = 50;
const STORED_NAME = "answers-1";
const answerSchema = v.object({
  chapter: v.number(),
  position: positionSchema,
  mark: v.picklist(["right", "wrong", "skipped"]),
});
/** By lesson. Damage to one lesson's answers leaves the others whole. */
const storedSchema = v.fallback(
  v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.fallback(v.array(answerSchema), []))),
  {},
);

export class Quiz {
  /** Whether the tally has taken the place of the step's words. */
  showsTally = signal(false);

  #workspace;
  #stored = preference(STORED_NAME);
  #latest = signal(
    /** @type {(Answer & { lesson: string, question: Question, choice: number, counts: boolean }) | null} */ (
      null
    ),
  );
  #lesson = computed(() => {
    const { chapters } = this.#workspace.input.content.value;
    return versionOf(chapters.map(({ text }) => text).join("\0"));
  });

  answers = computed(() => parse(this.#stored.get())[this.#lesson.value] ?? []);
  /** How the step on the stage was just answered. */
  marking = computed(() => {
    const { evaluation, chapters } = this.#workspace;
    const latest = this.#latest.value;
    const position = evaluation.position.value;
    if (!latest || latest.lesson !== this.#lesson.value) return null;
    return isAt(latest, chapters.outline.value.current, position) ? latest : null;
  });

  /** @param {Pick<Workspace, "chapters" | "evaluation" | "input" | "playback">} workspace */
  constructor(workspace) {
    this.#workspace = workspace;
  }

  /** Whether there is a tally: a teacher who only reveals has none. */
  get isTaken() {
    return this.answers.value.some(({ mark }) => mark !== "skipped");
  }

  /** @param {number} choice Answers the open question, which reveals the step. */
  choose(choice) {
    const question = this.#workspace.playback.question.peek();
    if (!question?.choices[choice]) return;
    const entry = this.#enter(choice === question.answer ? "right" : "wrong");
    this.#latest.value = entry && { ...entry, lesson: this.#lesson.peek(), question, choice };
    this.#workspace.playback.forward();
  }

  /** Stepping past the open question, if there is one, uses up its first try. */
  skip() {
    if (this.#workspace.playback.question.peek()?.choices.length) this.#enter("skipped");
  }

  clear() {
    batch(() => {
      this.#change(() => []);
      this.#latest.value = null;
      this.showsTally.value = false;
    });
  }

  forgetAll() {
    this.#stored.set("{}");
    this.#latest.value = null;
  }

  /** @param {Mark} mark */
  #enter(mark) {
    const { chapters, playback } = this.#workspace;
    const position = playback.upcoming.peek()?.position;
    if (!position) return null;
    const answer = { chapter: chapters.outline.peek().current, position, mark };
    let counts = false;
    this.#change((answers) => {
      counts = !answers.some((each) => isAt(each, answer.chapter, position));
      return counts ? [...answers, answer] : answers;
    });
    return { ...answer, counts };
  }

  /** @param {(answers: Answer[]) => Answer[]} change */
  #change(change) {
    // Read afresh, since another tab may have answered meanwhile.
    const all = parse(preference(STORED_NAME).get() ?? this.#stored.get());
    const { [this.#lesson.peek()]: answers = [], ...others } = all;
    const entries = [...Object.entries(others), [this.#lesson.peek(), change(answers)]];
    this.#stored.set(JSON.stringify(Object.fromEntries(entries.slice(-MOST_LESSONS))));
  }
}

/** @type {(stored: string | null) => Record<string, Answer[]>} */
const parse = (stored) => v.parse(storedSchema, stored);

/** @type {(answer: Answer, chapter: number, position: Position) => boolean} */
const isAt = ({ chapter: own, position: at }, chapter, { track, step, substep }) =>
  own === chapter && at.track === track && at.step === step && at.substep === substep;
