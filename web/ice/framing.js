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
  const margin = thumbnail ? 6 : 26;
  const pose = fitPose(picture.site, skyline, view, size, {
    top: margin,
    side: margin,
    bottom: margin,
  });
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
