// Puts the layers of a picture together, for the stage and for pictures away from it.

import { tintOf } from "../view-state.js";
import { cellsOfStep, frameCells, freeBox, savedCamera } from "./camera.js";
import { drawCrowd } from "./crowd.js";
import { gridOf } from "./grid.js";
import { createSheet } from "./sheet.js";
import { drawAim, drawStep, shadeLines } from "./step.js";
import { drawStory } from "./story.js";
import { drawRulers, drawTable } from "./table.js";

/** @import { Size, Still } from "../../../base/types.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Cell, Picture, Scene, Story } from "../types.js" */

/**
 * By frame. A still cannot wait for Python, so it takes the chosen pair's story from the stage.
 * @type {WeakMap<object, Story | null>}
 */
export const storiesShown = new WeakMap();

/**
 * The cell that a step stands on.
 * @param {Picture} picture
 * @returns {Cell | null}
 */
export const standOf = ({ outcome }) => outcome && [outcome.move.x, outcome.move.y];

/** @param {Sheet} sheet */
export function drawBoard(sheet) {
  const { algorithm, outcome } = sheet.frame.picture;
  drawTable(sheet);
  if (algorithm?.kind === "try" && outcome) shadeLines(sheet, outcome.move);
  drawCrowd(sheet);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Size} size
 * @param {Still<Scene, Picture>} still
 */
export function paint(context, size, still) {
  const { scene, frame, upcoming, view, appearance, progress, thumbnail } = still;
  const grid = gridOf(scene, view.squeeze === true);
  const box = freeBox(size, grid, thumbnail ? "bare" : "rulers");
  const camera =
    view.follow === true
      ? frameCells(grid, box, cellsOfStep(scene, upcoming ?? frame))
      : savedCamera(view, grid, box);
  const sheet = createSheet(context, size, {
    scene,
    frame,
    grid,
    camera,
    tint: upcoming ? "pair" : tintOf(view),
    appearance,
  });
  context.save();
  drawBoard(sheet);
  const shown = storiesShown.get(frame);
  const story = shown?.colour === view.pair ? shown : null;
  if (upcoming?.picture.outcome) drawAim(sheet, upcoming.picture.outcome.move);
  else if (story) drawStory(sheet, story);
  else drawStep(sheet, progress);
  if (!thumbnail) drawRulers(sheet, story ? null : standOf((upcoming ?? frame).picture));
  context.restore();
}
