// The snow field, with the footprint, the frost and the marks that lie flat on it.

import { clamp } from "../../../base/numbers.js";
import { disc, fill, line, setFont } from "../../../stage/canvas.js";
import { fade, mix } from "../../../stage/colours.js";
import { marked, Part } from "../types.js";
import { depthOf, rimOf } from "./camera.js";
import { levelCorners, patch, polygon, scatter, stroke } from "./pen.js";

/** @import { Size } from "../../../base/types.js" */
/** @import { Effect, MarkKind, Picture, Site } from "../types.js" */
/** @import { Pen } from "./pen.js" */

const PIXELS_PER_FLAKE = 12_000;
const SMALLEST_WITH_DIGITS = 12;
// On smaller squares, many dashes and labels run together.
const SMALLEST_WITH_DETAIL = 30;

/** A still sky with a little snow in it. @type {(pen: Pen, size: Size) => void} */
export function drawSky({ context, palette }, { width, height }) {
  context.fillStyle = palette.stage;
  context.fillRect(0, 0, width, height);
  for (let flake = 0; flake < (width * height) / PIXELS_PER_FLAKE; flake++) {
    const [x, y, near] = [0, 1, 2].map((salt) => scatter(3 * flake + salt));
    disc(context, [x * width, y * height], 1 + 1.8 * near);
    fill(context, palette.flake);
  }
}

/** @type {(pen: Pen, site: Site) => void} */
export function drawField(pen, { size }) {
  const { context, camera, palette } = pen;
  const corners = levelCorners(camera, [0, 0], -rimOf(size), size, size);
  const drop = camera.offset(0, 0, -depthOf(size))[1];
  corners.forEach((from, at) => {
    const to = corners[(at + 1) % 4];
    if (to[0] >= from[0]) return;
    const facingRight = 0.5 + (to[1] - from[1]) / Math.hypot(to[0] - from[0], to[1] - from[1]);
    polygon(context, [from, to, [to[0], to[1] + drop], [from[0], from[1] + drop]]);
    fill(context, mix(palette.bank, palette.deep, 0.18 * clamp(facingRight, 0, 1)));
  });
  polygon(context, corners);
  fill(context, palette.snow);
  stroke(pen, palette.grid, 1);
}

/** @type {(pen: Pen, picture: Picture) => void} */
export function drawPlan(pen, { site, zones }) {
  const { context, camera, palette } = pen;
  const { size, footprint } = site;
  patch(pen, [footprint.top, footprint.left], 0, footprint.rows, footprint.columns);
  fill(context, mix(palette.snow, palette.footprint, 0.2));
  if (zones.includes(Part.INSIDE)) {
    patch(pen, [footprint.top, footprint.left], 1, footprint.rows, footprint.columns);
    fill(context, mix(palette.snow, palette.footprint, 0.04));
    stroke(pen, fade(palette.footprint, 0.6), 1, true);
  }
  for (let at = zones.indexOf(Part.CORNER); at >= 0; at = zones.indexOf(Part.CORNER, at + 1)) {
    patch(pen, [Math.floor(at / size), at % size]);
    fill(context, mix(palette.snow, palette.footprint, 0.38));
  }
  // One stroke each: a single path of crossing lines is far slower to fill.
  const width = Math.min(1, camera.scale / 14);
  for (let at = 0; at <= size; at++) {
    line(context, camera.project(at, 0), camera.project(at, size));
    stroke(pen, palette.grid, width);
    line(context, camera.project(0, at), camera.project(size, at));
    stroke(pen, palette.grid, width);
  }
  patch(pen, [footprint.top, footprint.left], 0, footprint.rows, footprint.columns);
  stroke(pen, palette.footprint, 1.5);
}

/**
 * The frost as it stands part of the way through a step: a barrage freezes as it flies.
 * @type {(picture: Picture, progress: number) => Uint8Array}
 */
export function frostAt({ frost, frostBefore, site, effect: { arrow } }, progress) {
  if (progress >= 1) return frost;
  const shown = frost.slice();
  for (const [row, column, before] of frostBefore) {
    const flown =
      arrow && Math.max(Math.abs(row - arrow.start[0]), Math.abs(column - arrow.start[1]));
    const changesAt = arrow ? Number(flown) / arrow.squares : 0.2;
    if (progress < changesAt) shown[row * site.size + column] = before;
  }
  return shown;
}

/** @type {(pen: Pen, site: Site, frost: Uint8Array) => void} */
export function drawFrost(pen, { size }, frost) {
  const { context, palette } = pen;
  frost.forEach((level, at) => {
    if (!level) return;
    patch(pen, [Math.floor(at / size), at % size], 0.06);
    fill(context, palette.frost[level]);
    if (level === 4) stroke(pen, palette.light, 1);
  });
}

/** @type {(pen: Pen, site: Site, frost: Uint8Array) => void} */
export function drawFrostDigits(pen, { size }, frost) {
  const { context, camera, palette } = pen;
  if (camera.scale < SMALLEST_WITH_DIGITS || !frost.some(Boolean)) return;
  setFont(pen, clamp(camera.scale * (camera.fromAbove ? 0.42 : 0.34), 9, 26));
  context.fillStyle = palette.frostInk;
  frost.forEach((level, at) => {
    if (!level) return;
    const [x, y] = camera.project(Math.floor(at / size) + 0.5, (at % size) + 0.5);
    context.fillText(String(level), x, y + 0.5);
  });
}

/** @type {(pen: Pen, effect: Effect) => void} */
export function drawSquareMarks(pen, effect) {
  const { context, palette } = pen;
  /** @type {[MarkKind, string, number, boolean][]} */
  const styles = [
    ["frozen", palette.accent, 0, false],
    ["full", palette.warn, 0.12, true],
    ["gathered", palette.good, 0.1, true],
    ["footprint", palette.accent, 0.3, false],
  ];
  for (const [kind, colour, wash, dashed] of styles) {
    for (const { cell } of marked(effect, kind)) {
      patch(pen, cell, 0.06);
      if (wash) fill(context, fade(colour, wash));
      const broken = dashed && pen.camera.scale >= SMALLEST_WITH_DETAIL;
      stroke(pen, colour, broken ? 1.75 : 1.25, broken);
    }
  }
}

/** @type {(pen: Pen, effect: Effect) => void} */
export function drawGains(pen, effect) {
  const { context, camera, palette } = pen;
  if (camera.scale < SMALLEST_WITH_DETAIL) return;
  setFont(pen, clamp(camera.scale * 0.3, 9, 20));
  context.fillStyle = palette.good;
  for (const { cell } of marked(effect, "gathered")) {
    context.fillText("+1", ...camera.project(cell[0] + 0.5, cell[1] + 0.5));
  }
}
