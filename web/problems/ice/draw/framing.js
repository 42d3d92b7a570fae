// How much of the field and its height the camera and the rulers take in.

import { clamp } from "../../../base/numbers.js";
import { depthOf, rimOf } from "./camera.js";
import { blocksOf } from "./program.js";
import { solidsOf } from "./solids.js";

/** @import { Area, Picture, Scene } from "../types.js" */

const CLOSE_RIM = 1.1;
// A smaller gain is not worth losing sight of the field.
const LEAST_GAIN = 1.25;

/**
 * Room around the scene, in which the axes are named.
 * @type {(size: import("../../../base/types.js").Size, view: { top: boolean }) => import("./camera.js").Insets}
 */
export function marginsOf({ width, height }, view) {
  const margin = clamp(0.04 * Math.min(width, height), 8, 26);
  const named = view.top ? 26 : margin;
  return { top: margin, side: named, bottom: named };
}

/**
 * How high the camera must look on each square, for the blocks that only the user's program has too.
 * @param {Picture} picture
 * @param {Scene | null} scene It can lag behind an edit.
 * @param {import("../../../base/view.js").ProgramWorld | null} [program]
 */
export function skylineOf(picture, scene, program) {
  const present = solidsOf(picture).skyline;
  const ever = scene?.skyline.length === present.length ? scene.skyline : present;
  const skyline = present.map((height, at) => Math.max(height, ever[at]));
  for (const [row, column, height] of blocksOf(program).extra) {
    const square = row * picture.site.size + column;
    skyline[square] = Math.max(skyline[square], height + 1);
  }
  return skyline;
}

/**
 * The whole field, except under the roof's stages: frost no longer counts there, so the camera
 * closes in on the house and the blocks, if that makes them much larger.
 * @type {(picture: Picture, skyline: Uint8Array) => Area}
 */
export function areaOf({ site: { size, footprint, heightLimit }, roof }, skyline) {
  const [rim, depth] = [rimOf(size), depthOf(size)];
  const levels = Math.max(Math.min(3, heightLimit), ...skyline);
  const field = { top: 0, left: 0, rows: size, columns: size, levels, rim, depth, close: false };
  if (!roof) return field;
  let [top, left] = [footprint.top, footprint.left];
  let [bottom, right] = [top + footprint.rows, left + footprint.columns];
  skyline.forEach((height, at) => {
    if (!height) return;
    const [row, column] = [Math.floor(at / size), at % size];
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row + 1)];
    [left, right] = [Math.min(left, column), Math.max(right, column + 1)];
  });
  const [rows, columns] = [bottom - top, right - left];
  if (size + 2 * rim < LEAST_GAIN * ((rows + columns) / 2 + 2 * CLOSE_RIM)) return field;
  return { top, left, rows, columns, levels, rim: CLOSE_RIM, depth: 0, close: true };
}

/**
 * A zoom that suited the field would overshoot the close-up, and the other way round.
 * @type {(picture: Picture, scene: Scene | null) => boolean}
 */
export const isCloseUp = (picture, scene) => areaOf(picture, skylineOf(picture, scene)).close;
