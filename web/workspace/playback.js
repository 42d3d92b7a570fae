import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { reducedMotion } from "../base/appearance.js";
import { placeNotes } from "./note-places.js";
import { lastStop, notableStop, positionAt, stopOf } from "./stops.js";

/** @import { Evaluation } from "./evaluation.js" */
/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Frame, Note, Position, Question } from "../base/types.js" */

export const SPEEDS = [0.5, 1, 2, 4, 16, 256, 4096];
const STEP_MILLISECONDS = 800;
const SUBSTEP_MILLISECONDS = 2000;
const MOTION_MILLISECONDS = 520;
const SHORTEST_TICK_MILLISECONDS = 32;

export const stepMotion = () => (reducedMotion.peek() ? 0 : MOTION_MILLISECONDS);

/** Moving along the timeline: by hand, by the clock, or with a class guessing each step. */
export class Playback {
  playing = signal(false);
  speed = signal(1);
  /** "What happens next?": stepping forward first shows the command, and then its outcome. */
  guessing = signal(false);
  /** The frame whose outcome is being held back. */
  upcoming = signal(/** @type {Frame | null} */ (null));
  /** What is asked about that frame. */
  question = signal(/** @type {Question | null} */ (null));
  /** Whether a question is being asked. True even before Python supplies the two fields above. */
  asking = computed(
    () =>
      this.guessing.value &&
      this.#askingAt.value === this.stop.value &&
      this.#mayAskAfter(this.stop.value),
  );

  track = computed(() => {
    const tracks = this.#evaluation.summary.value?.tracks ?? [];
    return tracks.find(({ id }) => id === this.#evaluation.position.value.track) ?? tracks[0];
  });
  stop = computed(() =>
    this.track.value ? stopOf(this.track.value, this.#evaluation.position.value) : 0,
  );
  lastStop = computed(() => (this.track.value ? lastStop(this.track.value) : 0));

  notedStops = computed(() => {
    const track = this.track.value;
    const here = this.notePlaces.positions.value.filter((at) => at.track === track?.id);
    return track ? here.map((at) => stopOf(track, at)) : [];
  });

  #evaluation;
  #quiz;
  /** The stop at which the class is being asked about the next one. */
  #askingAt = signal(-1);
  #timer = 0;
  /** Whether to ask once the text has run. A seek meanwhile says otherwise. */
  #asksOnceRun = false;

  /**
   * @param {Evaluation} evaluation
   * @param {ReadonlySignal<Note[]>} notes
   * @param {Pick<import("./quiz.js").Quiz, "mayAsk" | "nextHere">} quiz
   */
  constructor(evaluation, notes, quiz) {
    this.#evaluation = evaluation;
    this.#quiz = quiz;
    // Choosing a line or opening a chapter can reach a question without a seek.
    effect(() => {
      const question = this.#questionBefore(evaluation.position.value);
      if (question) untracked(() => this.askAbout(question));
    });
    this.notePlaces = placeNotes(evaluation, notes);
    effect(() => {
      const track = this.track.value;
      const stop = this.stop.value;
      this.upcoming.value = this.question.value = null;
      if (!track || !this.asking.value) return;
      let wanted = true;
      const next = positionAt(track, stop + 1);
      Promise.all([evaluation.ask("frame", next), evaluation.ask("question", next)]).then(
        ([frame, question]) =>
          wanted &&
          batch(() => {
            this.upcoming.value = frame;
            this.question.value = question;
          }),
      );
      return () => {
        wanted = false;
      };
    });
  }

  /**
   * @param {Position} position
   * @param {number} [motion]
   */
  seek = (position, motion = 0) => {
    const question = this.#questionBefore(position);
    if (question) return this.askAbout(question);
    batch(() => {
      this.pause();
      this.#askingAt.value = -1;
      this.#asksOnceRun = false;
      this.#evaluation.seek(position, motion);
    });
  };

  /** @param {number} stop */
  goTo(stop) {
    const track = this.track.peek();
    if (track) this.seek(positionAt(track, stop), stop === this.stop.peek() + 1 ? stepMotion() : 0);
  }

  forward = () => {
    const stop = this.stop.peek();
    if (stop === this.lastStop.peek()) return;
    const asks = this.guessing.peek() && this.#askingAt.peek() !== stop && this.#mayAskAfter(stop);
    if (asks) this.#askAt(stop);
    else this.goTo(stop + 1);
  };

  back = () => this.goTo(this.stop.peek() - 1);
  toStart = () => this.goTo(0);
  toEnd = () => this.goTo(this.lastStop.peek());

  /** @param {1 | -1} direction */
  toNotable(direction) {
    const track = this.track.peek();
    if (!track) return;
    const from = this.stop.peek();
    const stop = notableStop(track, from, direction, this.notedStops.peek());
    if (stop === from) return;
    const asked = this.#askingAt.peek() === stop - 1 || !this.#mayAskAfter(stop - 1);
    if (this.guessing.peek() && direction > 0 && !asked) this.#askAt(stop - 1);
    else this.seek(positionAt(track, stop), stepMotion());
  }

  toggleGuessing = () => {
    batch(() => {
      this.guessing.value = !this.guessing.peek();
      if (this.guessing.peek()) this.#askAt(this.stop.peek());
    });
  };

  /**
   * @param {Position} position
   * @returns {void}
   */
  askAbout(position) {
    const track = this.#evaluation.summary.peek()?.tracks.find(({ id }) => id === position.track);
    if (!track) return;
    const stop = stopOf(track, position) - 1;
    batch(() => {
      this.seek(positionAt(track, stop));
      this.#askingAt.value = stop;
    });
  }

  /**
   * For a link that was shared as a question, and for each further chapter.
   * @param {boolean} mustAsk At the very end, this goes back to ask about the last step.
   */
  async guessOnceRun(mustAsk) {
    this.#askingAt.value = -1;
    this.guessing.value = this.#asksOnceRun = true;
    await this.#evaluation.settled();
    if (!this.guessing.peek() || !this.#asksOnceRun) return;
    const latest = Math.max(0, this.lastStop.peek() - Number(mustAsk));
    this.#askAt(Math.min(this.stop.peek(), latest));
  }

  pause() {
    clearTimeout(this.#timer);
    this.playing.value = false;
  }

  toggle = () => {
    if (this.playing.peek() || !this.lastStop.peek()) return this.pause();
    const again = this.stop.peek() === this.lastStop.peek();
    if (again) this.toStart();
    this.playing.value = true;
    this.#timer = window.setTimeout(() => this.#tick(), again ? MOTION_MILLISECONDS : 0);
  };

  #tick() {
    const track = this.track.peek();
    const from = this.stop.peek();
    if (!track) return this.pause();
    const speed = this.speed.peek();
    const stride = Math.ceil((SHORTEST_TICK_MILLISECONDS * speed) / STEP_MILLISECONDS);
    const position = positionAt(track, from + stride);
    if (this.#questionBefore(position)) return this.seek(position);
    const pause = ((position.substep ? SUBSTEP_MILLISECONDS : STEP_MILLISECONDS) * stride) / speed;
    this.#evaluation.seek(position, speed > 4 ? 0 : Math.min(stepMotion(), 0.8 * pause));
    if (this.stop.peek() === from || this.stop.peek() === this.lastStop.peek()) return this.pause();
    this.#timer = window.setTimeout(() => this.#tick(), pause);
  }

  /** @param {number} stop */
  #askAt(stop) {
    batch(() => {
      if (stop === this.stop.peek()) this.pause();
      else this.goTo(stop);
      this.#askingAt.value = this.stop.peek();
    });
  }

  /** @param {number} stop */
  #mayAskAfter(stop) {
    const track = this.track.value;
    return Boolean(
      track && stop < lastStop(track) && this.#quiz.mayAsk(positionAt(track, stop + 1)),
    );
  }

  /** @param {Position} position Homework's next question, if going there would pass over it. */
  #questionBefore(position) {
    const { current, summary } = this.#evaluation;
    const next = this.guessing.value && current.value && this.#quiz.nextHere.value;
    if (!next || next.track !== position.track) return null;
    const track = summary.value?.tracks.find(({ id }) => id === next.track);
    return track && stopOf(track, position) >= Math.max(1, stopOf(track, next)) ? next : null;
  }
}
