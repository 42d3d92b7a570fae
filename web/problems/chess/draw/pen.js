// One picture in the making: everything that the drawing functions share.

import { colourCount } from "../types.js";
import { firstFromRow } from "./grid.js";
import { paintChooser, paletteOf } from "./palette.js";

/** @import { Appearance } from "../../../base/appearance.js" */
/** @import { Frame, Size } from "../../../base/types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Grid } from "./grid.js" */
/** @import { Tint } from "./palette.js" */
/** @import { Picture, Scene } from "../types.js" */

/**
 * @typedef {object} Subject
 * @property {Scene} scene
 * @property {Frame<Picture>} frame
 * @property {Grid} grid
 * @property {Camera} camera
 * @property {Tint} tint
 * @property {Appearance} appearance
 */

/** @typedef {ReturnType<typeof createPen>} Pen */

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Size} size
 * @param {Subject} subject
 */
export function createPen(context, size, subject) {
  const { scene, frame, grid, camera, tint, appearance } = subject;
  const palette = paletteOf(appearance);
  const legible = (20 + 3.5 * String(colourCount(scene)).length) * palette.weight;
  // On a sparse board a piece is drawn larger than its cell, or it would be too small to find.
  const diameter = Math.max(
    0.8 * camera.scale,
    Math.min(legible, 0.8 * grid.spacing * camera.scale),
  );
  // A track with no steps has no such table. It is at step 0, where all tables agree.
  const goneAt = scene.goneAt[frame.position.track] ?? scene.goneAt.input;
  const { step } = frame.position;
  return {
    ...subject,
    context,
    size,
    palette,
    /** Device pixels to a CSS pixel. */
    ratio: context.getTransform().a,
    /** Of an ordinary piece. */
    diameter,
    /** Of a piece that is being pointed out. */
    focusDiameter: camera.scale >= 16 ? diameter : Math.max(diameter, legible),
    goneAt,
    paintOf: paintChooser(scene, tint),
    /** @param {number} colour */
    isLeft: (colour) => goneAt[colour] === 0 || goneAt[colour] > step,
  };
}

/**
 * The stretch of `grid.pieces` whose rows are drawn between two heights.
 * @param {Pen} pen
 * @param {number} top
 * @param {number} bottom
 */
export function piecesBetween({ grid, camera }, top, bottom) {
  return [top, bottom].map((at) => firstFromRow(grid, (at - camera.top) / camera.scale + 0.5));
}
