// The real workspace without a browser or Python. Each line of an input is a step.
import { setImmediate as later } from "node:timers/promises";
import { signal } from "@preact/signals";
import { START } from "../../web/base/types.js";
import { Workspace } from "../../web/workspace/workspace.js";
import { createView, Page, words } from "./tabs.js";

export const stop = (step, track = "input") => ({ track, step, substep: 0 });

export const lessonOf = (texts, questions = [], start = START) => ({
  title: words("Week 1"),
  chapters: texts.map((text) => ({
    title: words(""),
    state: { problem: "chess", text, position: start, view: {}, notes: [] },
  })),
  current: 0,
  at: null,
  questions,
});

function lineEngine() {
  let text = "";
  const stepAt = (offset) => text.slice(0, offset).split("\n").length;
  const steps = () => stepAt(text.length) - 1;
  const frame = (position, cursor = null) => {
    const step = Math.min(cursor === null ? position.step : stepAt(cursor), steps());
    const lines = text.split("\n").slice(0, step);
    const end = lines.join("\n").length;
    const source = step ? [end - lines.at(-1).length, end] : null;
    return { position: stop(step, position.track), source };
  };
  const track = (id) => ({ id, tones: new Uint8Array(steps()), innerStops: {} });
  const calls = {
    "live.load"(_problem, given, ...place) {
      text = given;
      return {
        progress: 1,
        frame: frame(...place),
        summary: { tracks: ["input", "plan"].map(track) },
      };
    },
    "live.seek": (...place) => ({ progress: 1, frame: frame(...place) }),
    "live.frame": frame,
    "live.question": () => ({ choices: [words("Right"), words("Wrong")], answer: 0 }),
    "live.note_steps": (notes) =>
      notes.map((it) => (it.waiting === null ? stepAt(it.start) : null)),
  };
  return {
    status: signal({ phase: "ready" }),
    call: (name, ...args) => later().then(() => calls[name](...args)),
  };
}

export class Student extends Page {
  constructor(store) {
    super(store);
    const platform = { store: this.store, createView };
    this.workspace = new Workspace([{ id: "chess" }], lineEngine(), false, platform);
    this.start(this.workspace.library);
  }

  /** Does something, and waits for all that follows from it. */
  async does(action) {
    await action(this.workspace);
    for (let round = 0; round < 3; round++) {
      await this.workspace.saved();
      await this.workspace.evaluation.settled();
      await later();
    }
  }

  open = (lesson) => this.does((workspace) => workspace.show({ lesson }));

  /** The question in view. */
  get asked() {
    const { chapters, playback } = this.workspace;
    const position = playback.upcoming.value?.position;
    return position && { chapter: chapters.outline.value.current, position };
  }

  get marks() {
    return this.workspace.quiz.answers.value.map(({ mark }) => mark);
  }
}
