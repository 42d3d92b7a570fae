// The variables at the cursor, as far as the user has unfolded them.

import { signal } from "@preact/signals";
import { askInTurn } from "./ask-in-turn.js";

/** @import { Seen, Visit } from "../../../base/generated/bridge.js" */
/** @import { Solving } from "../../../workspace/parts.js" */
/** @import { RunInView } from "./run-in-view.js" */

export class Inspection {
  /** By key, each with the axis that a grid's layers follow, if the user chose one. */
  opened = signal(/** @type {Record<string, number | null>} */ ({}));
  /** The latest answer, and where it was seen from. It stays until the next has come. */
  shown = signal(/** @type {(Seen & { step: number, visit: Visit | null }) | null} */ (null));
  /** Whether the variables are in view. The stage then follows the chosen line too. */
  isInView = signal(false);

  #run;

  /** @param {RunInView} run */
  constructor(run) {
    this.#run = run;
  }

  /** @param {string} key */
  toggle(key) {
    const { [key]: axis, ...others } = this.opened.peek();
    this.opened.value = axis === undefined ? { ...others, [key]: null } : others;
  }

  /**
   * @param {Solving} workspace
   * @returns {() => void} Stops following the cursor.
   */
  follow(workspace) {
    const { cursor } = this.#run;
    this.isInView.value = true;
    const stop = askInTurn(workspace, () => {
      const [at, visit, opened] = [cursor.at.value, cursor.visit.value, this.opened.value];
      return async () => {
        const seen = at && (await this.#run.ask("look", at, opened));
        this.shown.value = at && seen && { ...seen, step: at.step, visit };
      };
    });
    return () => {
      stop();
      this.isInView.value = false;
      this.shown.value = null;
    };
  }
}
