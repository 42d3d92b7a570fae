// A picture away from the stage: a thumbnail, a PNG or a frame of a GIF.

import { roomForLegend } from "../../../stage/program.js";
import { cellsOfStep, frameCells, freeBox, savedCamera } from "./camera.js";
import { gridOf } from "./grid.js";
import { tintOf } from "./palette.js";
import { createPen } from "./pen.js";
import { render } from "./render.js";
import { drawWorkings, WORKINGS_WIDTH } from "./workings.js";

/** @import { ProblemView } from "../../../base/view.js" */
/** @import { Picture, Scene, Story } from "../types.js" */

/**
 * By frame. A still cannot wait for Python, so it takes the chosen pair's story from the stage.
 * @type {WeakMap<object, Story | null>}
 */
export const storiesShown = new WeakMap();

/** @type {ProblemView<Scene, Picture>["paint"]} */
export function paint(context, whole, still) {
  const { scene, frame, upcoming, view, appearance, thumbnail } = still;
  const stop = still.detailed ? frame.picture.algorithm : null;
  const size = stop ? { ...whole, width: whole.width - WORKINGS_WIDTH } : whole;
  const grid = gridOf(scene, view.squeeze === true);
  const height = size.height - roomForLegend(still.program);
  const box = freeBox({ ...size, height }, grid, !thumbnail);
  const camera =
    view.follow === true
      ? frameCells(grid, box, cellsOfStep(scene, upcoming ?? frame))
      : savedCamera(view, grid, box);
  const tint = upcoming ? "pair" : tintOf(view);
  const pen = createPen(context, size, { scene, frame, grid, camera, tint, appearance });
  const story = /** @type {Story | null} */ (still.answer) ?? storiesShown.get(frame);
  context.save();
  render(pen, { ...still, story: story?.colour === view.pair ? story : null });
  context.restore();
  if (stop) drawWorkings(pen, stop);
}
