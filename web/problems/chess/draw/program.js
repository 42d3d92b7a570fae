// Where the user's program has another board than the true one.

import { say } from "../../../base/language.js";
import { INPUT_TRACK } from "../../../base/types.js";
import {
  againstOurs,
  drawDriftFlag,
  drawLegend,
  drawSign,
  driftIn,
  EXTRA,
  heldIn,
  LACKING,
} from "../../../stage/program.js";
import { cellsOf } from "../types.js";
import { pointOf } from "./camera.js";
import { badgeRadius, drawRing, faded } from "./marks.js";
import { drawPieces } from "./pieces.js";

/** @import { ProgramWorld } from "../../../base/view.js" */
/** @import { Pen } from "./pen.js" */

/** The quantity that says which pairs are gone. @type {Record<string, string | undefined>} */
const QUANTITY_OF_TRACK = { [INPUT_TRACK]: "gone", plan: "cleared" };

/** @type {(pen: Pen, world: ProgramWorld) => void} */
export function drawProgram(pen, world) {
  const { track } = pen.frame.position;
  const quantity = QUANTITY_OF_TRACK[track];
  if (!quantity) return;
  const offset = 0.44 * pen.focusDiameter;
  for (const { cell, theirs } of heldIn(world, quantity)?.differing ?? []) {
    const colour = cell[0] + 1;
    for (const at of cellsOf(pen.scene, colour).map((each) => pointOf(pen, each))) {
      const alpha = pen.isLeft(colour) ? 1 : 0.45;
      faded(pen, alpha, () => drawPieces(pen, [{ colour, at }], pen.focusDiameter));
      drawRing(pen, at, { ink: pen.palette.program, dashed: theirs !== 0 });
      // At the top left, since the step's own badge is at the top right.
      const sign = theirs ? LACKING : EXTRA;
      drawSign(pen, [at[0] - offset, at[1] - offset], sign, 0.8 * badgeRadius(pen));
    }
  }
  const drift = driftIn(world, quantity);
  if (drift) {
    const [first] = cellsOf(pen.scene, drift[0] + 1);
    drawDriftFlag(pen, pen.size, world, pointOf(pen, first), 0.6 * pen.focusDiameter);
  }
}

/** @type {(pen: Pen, world: ProgramWorld) => void} */
export const drawProgramLegend = (pen, world) =>
  drawLegend(pen, pen.size, world, legendOf(world, pen.frame.position.track));

/** @type {(world: ProgramWorld, track: string) => import("../../../stage/program.js").LegendEntry[]} */
function legendOf(world, track) {
  const differing = heldIn(world, QUANTITY_OF_TRACK[track] ?? "")?.differing ?? [];
  const gone = differing.filter(({ theirs }) => theirs).length;
  const kept = differing.length - gone;
  const [score] = heldIn(world, "score")?.differing ?? [];
  /** @param {number} count */
  const pairs = (count) => (count === 1 ? "1 pair" : `${count} pairs`);
  return [
    kept && {
      sign: EXTRA,
      words:
        track !== INPUT_TRACK
          ? say(`${pairs(kept)} never taken`, `${kept} 对始终没有消去`)
          : world.line
            ? say(`${pairs(kept)} still there`, `${kept} 对还在`)
            : say(`${pairs(kept)} wrongly kept`, `${kept} 对该消未消`),
    },
    gone && { sign: LACKING, words: say(`${pairs(gone)} wrongly removed`, `${gone} 对不该消去`) },
    score && {
      sign: String(score.theirs),
      words: againstOurs(world, say("counted", "计数"), score.ours),
    },
  ].flatMap((entry) => entry || []);
}
