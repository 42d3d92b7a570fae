// A picture away from the stage: a thumbnail, a PNG or a frame of a GIF.

import { FITTED, readView } from "../view-state.js";
import { Camera, fitPose, panAndZoom } from "./camera.js";
import { areaOf, isCloseUp, marginsOf, skylineOf } from "./framing.js";
import { paletteOf } from "./palette.js";
import { render } from "./render.js";

/** @import { ProblemView } from "../../../base/view.js" */
/** @import { Picture, Scene } from "../types.js" */

/** @type {ProblemView<Scene | null, Picture>["paint"]} */
export function paint(context, size, still) {
  const { frame, upcoming, scene, program, progress, thumbnail } = still;
  const { picture } = frame;
  const skyline = skylineOf(picture, scene, program);
  const area = areaOf(picture, skyline);
  const reframed =
    still.frameOnStage && isCloseUp(still.frameOnStage.picture, scene) !== area.close;
  const view = { ...readView(still.view), ...(reframed && FITTED) };
  const insets =
    (thumbnail && thumbnailInsets(size, view.top, area.close)) || marginsOf(size, view);
  const pose = fitPose(picture.site, area, skyline, view, size, insets);
  const camera = new Camera(panAndZoom(pose, view, size));
  const shot = { picture, view, progress, area, thumbnail, program, aim: upcoming?.picture.aim };
  render({ context, camera, palette: paletteOf(still.appearance) }, size, shot);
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
