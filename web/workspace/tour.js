// Going through a whole lesson with two buttons. While it is presented, embedded or guessed at,
// a step off either end of a chapter turns to the next, and a step off the lesson shows the tally.

import { effect } from "@preact/signals";
import { stopOf } from "./stops.js";

/** @import { Position } from "../base/types.js" */
/** @import { Workspace } from "./workspace.js" */

/** Python treats any step past the end as the end. */
const PAST_THE_END = 2 ** 30;

export class Tour {
  #workspace;
  /** @type {Promise<void> | null} Until the chapter that was turned to has run. */
  #turning = null;

  /**
   * @param {Pick<Workspace, "busyWith" | "chapters" | "embedded" | "evaluation" | "input" | "playback"
   *   | "presenting" | "quiz">} workspace
   */
  constructor(workspace) {
    this.#workspace = workspace;
    const { evaluation, playback, quiz } = workspace;
    effect(() => {
      void [evaluation.version.value, playback.stop.value, playback.track.value];
      void playback.guessing.value;
      quiz.showsTally.value = false;
    });
  }

  /** Whether the next step forward leaves the chapter. One that cannot run has no steps. */
  get isAtEnd() {
    const { evaluation, playback } = this.#workspace;
    if (evaluation.fault.value || evaluation.halted.value) return true;
    return evaluation.current.value && playback.stop.value === playback.lastStop.value;
  }

  forward = () => this.#move(1, this.#workspace.playback.forward);
  back = () => this.#move(-1, this.#workspace.playback.back);
  /** @param {1 | -1} direction */
  toNotable = async (direction) => {
    const { playback } = this.#workspace;
    await playback.notePlaces.placed();
    this.#move(direction, () => playback.toNotable(direction));
  };

  /** Goes to homework's next question; else to the next note, if there are any; else one step. */
  nextQuestion = () => {
    const { playback, quiz } = this.#workspace;
    if (quiz.next.peek()) this.resumeHomework();
    else if (quiz.questions.peek()) quiz.showsTally.value = true;
    else if (playback.notedStops.peek().some((stop) => stop > 0)) this.toNotable(1);
    else this.forward();
  };

  /**
   * Asks the first question that has no answer, wherever it is.
   * @param {Promise<void>} [answersFound]
   */
  resumeHomework(answersFound) {
    const { chapters, evaluation, input, playback, quiz } = this.#workspace;
    const { document } = input;
    const ask = async () => {
      await answersFound;
      const next = quiz.next.peek();
      if (!next || input.document !== document) return;
      const before = { ...next.position, step: next.position.step - 1, substep: 0 };
      if (next.chapter !== chapters.outline.peek().current) chapters.goTo(next.chapter, before);
      await evaluation.settled();
      if (input.document === document) playback.askAbout(next.position);
    };
    this.#turn(ask());
  }

  /**
   * @param {number} chapter
   * @param {Position} [position] To be shown, not asked about. By default, where the chapter opens.
   */
  turnTo(chapter, position) {
    const { chapters, evaluation, playback, quiz } = this.#workspace;
    const next = playback.guessing.peek() && quiz.next.peek();
    if (next && chapter > next.chapter) return this.resumeHomework();
    chapters.goTo(chapter, position);
    if (position) playback.seek(position);
    this.#turn(evaluation.settled());
  }

  startAgain = () => {
    const { chapters, playback, quiz } = this.#workspace;
    const [first] = quiz.answers.peek();
    quiz.clear();
    if (quiz.questions.peek()) this.resumeHomework();
    else if (chapters.isLesson.peek()) this.turnTo(0);
    else if (first) playback.askAbout(first.position);
  };

  /** @param {Promise<unknown>} arrival */
  #turn(arrival) {
    this.#turning = this.#workspace.busyWith(arrival).then(() => {
      this.#turning = null;
    });
  }

  /**
   * @param {1 | -1} direction
   * @param {() => void} withinChapter
   */
  #move(direction, withinChapter) {
    const { embedded, playback, presenting, quiz } = this.#workspace;
    // The timeline is still the last chapter's, and a quick second click is meant for the new one.
    if (this.#turning) this.#turning.then(() => this.#move(direction, withinChapter));
    else if (quiz.showsTally.peek()) quiz.showsTally.value = direction > 0;
    else {
      if (direction > 0) quiz.skip();
      const isTouring = embedded || presenting.peek() || playback.guessing.peek();
      const hasLeft = isTouring && (direction > 0 ? this.#leaveForward() : this.#leaveBack());
      if (!hasLeft) withinChapter();
    }
  }

  #leaveForward() {
    const { chapters, playback, quiz } = this.#workspace;
    if (!this.isAtEnd) return false;
    const outline = chapters.outline.peek();
    if (outline.current + 1 < outline.chapters.length) this.turnTo(outline.current + 1);
    else if (playback.guessing.peek() && quiz.next.peek()) this.resumeHomework();
    else quiz.showsTally.value = playback.guessing.peek() && quiz.isTaken;
    return true;
  }

  #leaveBack() {
    const { chapters, current } = this.#workspace.chapters.snapshot();
    if (current === 0 || !this.#isAtStart(chapters[current].state.position)) return false;
    const { track } = chapters[current - 1].state.position;
    this.turnTo(current - 1, { track, step: PAST_THE_END, substep: 0 });
    return true;
  }

  /** @param {Position} opening The chapter's own start. A step back from there also leaves it. */
  #isAtStart(opening) {
    const { evaluation, playback } = this.#workspace;
    const track = playback.track.peek();
    if (!track || !evaluation.current.peek()) return !evaluation.working.peek();
    const stop = playback.stop.peek();
    return stop === 0 || (track.id === opening.track && stop === stopOf(track, opening));
  }
}
