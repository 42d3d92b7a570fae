// Keeps the stage's picture of the program in step with the chosen line.

import { signal } from "@preact/signals";
import { INPUT_TRACK } from "../../../base/types.js";
import { askInTurn } from "./ask-in-turn.js";
import { endOf } from "./cursor.js";

/** @import { Position } from "../../../base/types.js" */
/** @import { Solving } from "../../../workspace/parts.js" */
/** @import { WorldSource } from "../../../workspace/program-worlds.js" */
/** @import { RunInView } from "./run-in-view.js" */

/** @param {Position} position */
const keyOf = ({ track, step, substep }) => (track === INPUT_TRACK ? `${step}.${substep}` : track);

/**
 * Puts the world of the latest run on the stage.
 * @param {Solving} workspace
 * @param {RunInView} run
 * @returns {() => void} Takes it off.
 */
export function showWorld(workspace, run) {
  const latest = run.latest.peek();
  if (!latest) return () => {};
  const isMatched = latest.matches.some(({ variable }) => variable);

  const midway = signal(/** @type {WorldSource["midway"]["value"]} */ (null));
  const stop = askInTurn(workspace, () => {
    const visit = isMatched && run.inspection.isInView.value ? run.cursor.visit.value : null;
    const line = visit ? run.cursor.lineNow(visit.line) : undefined;
    return async () => {
      const world = visit && (await run.ask("world_after", visit.moment));
      midway.value = visit && world && { key: keyOf(endOf(visit.step)), world: { ...world, line } };
    };
  });

  const { source } = workspace.programWorlds;
  /** @type {WorldSource} */
  const ours = {
    text: latest.input,
    keyOf,
    midway,
    read: async (position) => {
      const world = isMatched ? await run.ask("world_at", position) : null;
      return world && { ...world, line: world.line ? run.cursor.lineNow(world.line) : undefined };
    },
  };
  source.value = ours;
  return () => {
    stop();
    if (source.peek() === ours) source.value = null;
  };
}
