// Puts the layers of a picture together, for the stage and for pictures away from it.

import { drawAllPieces } from "./all-pieces.js";
import { drawBoard } from "./board.js";
import { drawInteraction } from "./interaction.js";
import { drawProgram, drawProgramLegend } from "./program.js";
import { drawRulers } from "./rulers.js";
import { drawAim, drawStep, shadeLines } from "./step.js";
import { drawStory } from "./story.js";

/**
 * @typedef {object} Shot
 * @property {number} progress Of the step's animation, from 0 to 1.
 * @property {import("./pen.js").Pen["frame"] | null} [upcoming]
 * @property {import("../types.js").Story | null} [story]
 * @property {import("../input/interaction.js").Interaction} [interaction]
 * @property {import("../../../base/view.js").ProgramWorld | null} [program]
 * @property {boolean} [thumbnail]
 */

/** @type {(pen: import("./pen.js").Pen, shot: Shot) => void} */
export function render(pen, { progress, upcoming, story, interaction, program, thumbnail }) {
  const { algorithm, outcome } = pen.frame.picture;
  const aimed = interaction?.aim.value?.spot;
  drawBoard(pen);
  if (algorithm?.kind === "try" && outcome) shadeLines(pen, outcome.move);
  drawAllPieces(pen);
  if (upcoming?.picture.outcome) drawAim(pen, upcoming.picture.outcome.move);
  else if (story) drawStory(pen, story);
  else if (!aimed) drawStep(pen, progress);
  if (program) drawProgram(pen, program);
  if (interaction) drawInteraction(pen, interaction);
  const pointed = aimed ? null : interaction?.pointed.value;
  const stand = aimed ?? (story ? null : (upcoming ?? pen.frame).picture.outcome?.move);
  if (!thumbnail) drawRulers(pen, pointed ?? (stand ? [stand.x, stand.y] : null));
  if (program) drawProgramLegend(pen, program);
}
