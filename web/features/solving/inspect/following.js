// Keeps the variables and the stage's picture of the program in step with the chosen line.

import { effect, signal, untracked } from "@preact/signals";
import { INPUT_TRACK } from "../../../base/types.js";
import { inspectionOf } from "./inspection.js";

/** @import { Position } from "../../../base/types.js" */
/** @import { Solving } from "../../../workspace/parts.js" */
/** @import { WorldSource } from "../../../workspace/program-worlds.js" */
/** @import { TraceSession } from "../trace/session.js" */

/**
 * An effect that asks one question at a time, so that a scrub leaves no queue behind.
 * @param {Solving} workspace
 * @param {() => () => unknown} question Reads signals, and returns the asking.
 */
function askInTurn(workspace, question) {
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

/**
 * @param {Solving} workspace
 * @param {TraceSession} session
 * @returns {() => void} Stops that.
 */
export function followVariables(workspace, session) {
  const inspection = inspectionOf(session);
  inspection.isInView.value = true;
  const stop = askInTurn(workspace, () => {
    const [place, opened, { step }] = [session.place.value, inspection.opened.value, inspection];
    const isRecorded = session.report.value?.moments;
    return async () => {
      inspection.notice.value = null;
      const [look, extent] =
        isRecorded && step !== null
          ? await Promise.all([
              session.call("look", step, place?.moment ?? null, opened),
              session.call("extent", step),
            ])
          : [];
      inspection.shown.value =
        extent && step !== null ? { look: look ?? null, place, step, extent } : null;
    };
  });
  return () => {
    stop();
    inspection.isInView.value = false;
    inspection.shown.value = null;
  };
}

/** @param {Pick<Position, "track" | "step">} position */
const keyOf = ({ track, step }) => (track === INPUT_TRACK ? String(step) : track);

/**
 * Puts the world of the session's present report on the stage.
 * @param {Solving} workspace
 * @param {TraceSession} session
 * @returns {() => void} Takes it off.
 */
export function showWorld(workspace, session) {
  const [run, report] = [session.run.peek(), session.report.peek()];
  if (!run || !report) return () => {};
  const { drift } = report;
  const isMatched = report.matches.some(({ choice }) => choice);
  /** @param {Pick<Position, "track" | "step">} position */
  const driftAt = ({ track, step }) =>
    drift?.position.track === track && (track !== INPUT_TRACK || step === drift.position.step)
      ? drift
      : null;

  const midway = signal(/** @type {WorldSource["midway"]["value"]} */ (null));
  const stop = askInTurn(workspace, () => {
    const place = isMatched && inspectionOf(session).isInView.value ? session.place.value : null;
    const line = place && session.solution.code.lineNow(place.line, run.source);
    return async () => {
      const held = place && (await session.call("world_after", place.moment));
      if (!held || !line) {
        midway.value = null;
        return;
      }
      const position = { track: INPUT_TRACK, step: place.step };
      // Until the step is over, a difference may be only work that is still to be done.
      const hasDrifted = place.moment >= (drift?.write?.moment ?? Infinity);
      const world = { held, line, drift: hasDrifted ? driftAt(position) : null };
      midway.value = { key: keyOf(position), world };
    };
  });

  const { source } = workspace.programWorlds;
  /** @type {WorldSource} */
  const ours = {
    text: run.input,
    keyOf,
    midway,
    async read(position) {
      if (!isMatched) return null;
      const isLater = position.track !== INPUT_TRACK;
      const view = await session.call("step", isLater ? 0 : position.step, isLater);
      return view && { held: view.world, drift: driftAt(position) };
    },
  };
  source.value = ours;
  return () => {
    stop();
    if (source.peek() === ours) source.value = null;
  };
}
