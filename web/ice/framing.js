import { Camera, fitPose, panAndZoom } from "./camera.js";
import { paletteOf } from "./draw/palette.js";
import { render } from "./draw/render.js";
import { solidsOf } from "./solids.js";
import { readView } from "./view-state.js";

/** @import { ProblemView } from "../workspace/types.js" */
/** @import { Picture, Scene } from "./types.js" */

/**
 * How high the camera must look on each square. The scene can lag behind an edit.
 * @type {(picture: Picture, scene: Scene | null) => Uint8Array}
 */
export function skylineOf(picture, scene) {
  const present = solidsOf(picture).skyline;
  if (scene?.skyline.length !== present.length) return present;
  return present.map((height, at) => Math.max(height, scene.skyline[at]));
}

/** @type {(picture: Picture, skyline: Uint8Array) => number} */
export const rulerLevels = ({ site }, skyline) =>
  Math.max(Math.min(3, site.heightLimit), ...skyline);

/** @type {ProblemView<Scene | null, Picture>["paint"]} */
export function paint(
  context,
  size,
  { frame: { picture }, scene, appearance, thumbnail, ...still },
) {
  const view = readView(still.view);
  const skyline = skylineOf(picture, scene);
  // A thumbnail gives up the field's near and side corners for a larger house.
  const insets = thumbnail
    ? { top: 4, side: -0.1 * size.width, bottom: -0.16 * size.height }
    : { top: 26, side: 26, bottom: 26 };
  const pose = fitPose(picture.site, skyline, view, size, insets);
  const pen = {
    context,
    camera: new Camera(panAndZoom(pose, view, size)),
    palette: paletteOf(appearance),
  };
  render(pen, size, {
    picture,
    view,
    progress: still.progress,
    levels: rulerLevels(picture, skyline),
    thumbnail,
  });
}
