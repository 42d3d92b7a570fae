// How much of the height the camera and the rulers take in.

import { solidsOf } from "./solids.js";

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
