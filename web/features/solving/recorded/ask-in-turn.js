import { effect, untracked } from "@preact/signals";

/** @import { Solving } from "../../../workspace/parts.js" */

/**
 * An effect that asks one question at a time, so that dragging the timeline builds no queue.
 * @param {Solving} workspace
 * @param {() => () => unknown} question Reads signals, and returns the asking.
 */
export function askInTurn(workspace, question) {
  /** @type {(() => unknown) | null} */
  let waiting = null;
  let isAsking = false;
  const work = async () => {
    isAsking = true;
    try {
      while (waiting) {
        const ask = waiting;
        waiting = null;
        await ask();
      }
    } finally {
      isAsking = false;
    }
  };
  return effect(() => {
    waiting = question();
    if (!isAsking) untracked(() => workspace.busyWith(work()));
  });
}
