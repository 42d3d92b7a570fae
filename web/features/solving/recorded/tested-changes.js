// After a wrong run, small changes to the solution are tried in the background.

import { computed, effect, signal, untracked } from "@preact/signals";
import { text } from "../../../base/language.js";
import { drive } from "../build/driver.js";
import { solvingEngine } from "../build/engine.js";
import { explainFailure } from "../build/failures.js";

/** @import { ChangesProgress } from "../../../base/generated/bridge.js" */
/** @import { Text } from "../../../base/types.js" */
/** @import { Recorded, RunInView } from "./run-in-view.js" */
/** @typedef {Partial<Pick<ChangesProgress, "share" | "offers" | "lines">> & { note?: Text | null, isWorking: boolean }} Tested */

const STOPPED = text("Stopped before the changes were tested.", "小改动还没试完，就被停止了。");

export class TestedChanges {
  /** Of the latest run. Null if that is not wrong. */
  latest = computed(
    /** @returns {Tested | null} */ () => {
      const [recorded, known] = [this.#run.latest.value, this.#known.value];
      if (!recorded?.isWrong || !recorded.isFinal) return null;
      return known?.subject === subjectOf(recorded) ? known.tested : { isWorking: true };
    },
  );

  #known = signal(/** @type {{ subject: string, tested: Tested } | null} */ (null));
  #underWay = new AbortController();
  #run;

  /** @param {RunInView} run */
  constructor(run) {
    this.#run = run;
    effect(() => {
      const recorded = run.latest.value;
      untracked(() => this.#follow(recorded));
    });
  }

  stop() {
    const known = this.#known.peek();
    this.#underWay.abort();
    if (!known?.tested.isWorking) return;
    this.#known.value = { ...known, tested: { isWorking: false, note: STOPPED } };
  }

  /** A second run on the same input keeps what was found. @param {Recorded | null} recorded */
  #follow(recorded) {
    const known = this.#known.peek();
    const isKnown = recorded && known?.subject === subjectOf(recorded);
    if (isKnown && known?.tested.note !== STOPPED) return;
    this.#underWay.abort();
    this.#known.value = null;
    if (recorded?.isWrong && recorded.isFinal) this.#experiment(recorded);
  }

  /** @param {Recorded} recorded */
  async #experiment(recorded) {
    this.#underWay = new AbortController();
    const [{ signal }, engine] = [this.#underWay, solvingEngine()];
    const [{ build, request }, subject] = [recorded, subjectOf(recorded)];
    /** @param {Tested} tested */
    const show = (tested) => {
      if (!signal.aborted) this.#known.value = { subject, tested };
    };
    let handle = 0;
    show({ isWorking: true });
    try {
      const leads = recorded.leads.map(({ kind, line }) => ({ kind, line }));
      await drive(build, {
        start: () => engine.call("changes.start", request, leads),
        resume: (handle, results) => engine.call("changes.resume", handle, results),
        onProgress(progress) {
          handle = progress.handle;
          signal.throwIfAborted();
          show({ ...progress, isWorking: progress.jobs.length > 0 });
        },
        signal,
      });
    } catch (error) {
      if (!signal.aborted) show({ isWorking: false, note: explainFailure(error) });
      engine.call("changes.stop", handle).catch(() => {});
    }
  }
}

/** @param {Recorded} recorded */
const subjectOf = ({ request }) => JSON.stringify([request.build, request.input, request.finding]);
