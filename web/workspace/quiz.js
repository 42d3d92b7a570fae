// What is asked in the open document, and how it was answered. Homework asks a fixed list in
// order; anything else asks about any step. Only the first try at a step counts.

import { batch, computed, signal } from "@preact/signals";
import { inputsOf, isSameQuestion, joined } from "./answers.js";

/** @import { Position, Question } from "../base/types.js" */
/** @import { Answer } from "./answers.js" */
/** @import { Workspace } from "./workspace.js" */

export class Quiz {
  /** Whether the tally has taken the place of the step's words. */
  showsTally = signal(false);

  #workspace;
  #latest = signal(
    /** @type {{ answer: Answer, question: Question, choice: number, opening: number, counts: boolean } | null} */ (
      null
    ),
  );
  #inputs = computed(() => inputsOf(this.#workspace.input.content.value));

  /** Undefined unless this is homework. */
  questions = computed(() => this.#workspace.input.content.value.questions);
  answers = computed(() => {
    const { list } = this.#workspace.input.opened.value.answers.value;
    return list.filter(({ inputs }) => inputs === this.#inputs.value);
  });
  /** Homework's first question without an answer. */
  next = computed(() =>
    this.questions.value?.find((one) => !this.answers.value.some((it) => isSameQuestion(it, one))),
  );
  /** Its stop, if that is in the open chapter. */
  nextHere = computed(() => {
    const next = this.next.value;
    return next?.chapter === this.#chapter ? next.position : undefined;
  });
  /** How the step on the stage was just answered. */
  marking = computed(() => {
    const { evaluation, opening } = this.#workspace;
    const latest = this.#latest.value;
    if (latest?.opening !== opening.value || latest.answer.inputs !== this.#inputs.value)
      return null;
    const here = { chapter: this.#chapter, position: evaluation.position.value };
    return isSameQuestion(latest.answer, here) ? latest : null;
  });

  /** @param {Pick<Workspace, "chapters" | "evaluation" | "input" | "opening" | "playback">} workspace */
  constructor(workspace) {
    this.#workspace = workspace;
  }

  /** Whether there is a tally to show. Only revealing the answers, as a teacher does, makes none. */
  get isTaken() {
    return Boolean(this.questions.value) || this.answers.value.some((it) => it.mark !== "skipped");
  }

  get #chapter() {
    return this.#workspace.chapters.outline.value.current;
  }

  /** @param {Position} position Homework asks its next question, and those before it once more. */
  mayAsk(position) {
    if (!this.questions.value) return true;
    const here = { chapter: this.#chapter, position };
    return [...this.answers.value, this.next.value].some((it) => it && isSameQuestion(it, here));
  }

  /** @param {number} choice Answers the open question, which reveals the step. */
  choose(choice) {
    const { playback, opening } = this.#workspace;
    const question = playback.question.peek();
    if (!question?.choices[choice]) return;
    const answer = this.#enter(choice === question.answer ? "right" : "wrong");
    const counts = this.answers.peek().some((each) => each === answer);
    this.#latest.value = answer && { answer, question, choice, counts, opening: opening.peek() };
    playback.forward();
  }

  /** Stepping past the open question, if there is one, uses up its first try. */
  skip() {
    const question = this.#workspace.playback.question.peek();
    if (question && (question.choices.length || this.questions.peek())) this.#enter("skipped");
  }

  clear() {
    const { input } = this.#workspace;
    batch(() => {
      input.setAnswers({ round: input.document.answers.peek().round + 1, list: [] });
      this.#latest.value = null;
      this.showsTally.value = false;
    });
  }

  /** @param {Answer["mark"]} mark */
  #enter(mark) {
    const { input, playback } = this.#workspace;
    const position = playback.upcoming.peek()?.position;
    if (!position) return null;
    const answer = { chapter: this.#chapter, position, mark, inputs: this.#inputs.peek() };
    const earlier = input.document.answers.peek();
    input.setAnswers(joined(earlier, { ...earlier, list: [answer] }));
    return answer;
  }
}
