// A picture away from the stage: a thumbnail, a PNG or a frame of a GIF.

import { FITTED, readView } from "../view-state.js";
import { Camera, fitPose, panAndZoom } from "./camera.js";
import { areaOf, isCloseUp, marginsOf, rulerLevels, skylineOf } from "./framing.js";
import { paletteOf } from "./palette.js";
import { withProgram } from "./program.js";
import { render } from "./render.js";

/** @import { ProblemView } from "../../../base/view.js" */
/** @import { Picture, Scene } from "../types.js" */

/** @type {ProblemView<Scene | null, Picture>["paint"]} */
export function paint(
  context,
  size,
  { frame: { picture }, scene, appearance, thumbnail, ...still },
) {
  const skyline = withProgram(skylineOf(picture, scene), picture.site.size, still.program);
  const area = areaOf(picture, skyline);
  const reframed =
    still.frameOnStage && isCloseUp(still.frameOnStage.picture, scene) !== area.close;
  const view = { ...readView(still.view), ...(reframed && FITTED) };
  const insets =
    (thumbnail && thumbnailInsets(size, view.top, area.close)) || marginsOf(size, view);
  const pose = fitPose(picture.site, area, skyline, view, size, insets);
  const pen = {
    context,
    camera: new Camera(panAndZoom(pose, view, size)),
    palette: paletteOf(appearance),
  };
  render(pen, size, {
    picture,
    view,
    progress: still.progress,
    area,
    levels: rulerLevels(picture, skyline),
    thumbnail,
    program: still.program,
    aim: still.upcoming?.picture.aim,
  });
}

/**
 * A thumbnail has no rulers, and gives up the field's near and side corners for a larger house.
 * @param {{ width: number, height: number }} size
 * @param {boolean} fromTop
 * @param {boolean} isClose
 */
function thumbnailInsets({ width, height }, fromTop, isClose) {
  if (fromTop) return { top: 0, side: 0, bottom: 0 };
  return isClose ? null : { top: 4, side: -0.1 * width, bottom: -0.16 * height };
}
