// What is drawn over the blocks: barrages, splinters, the cut and the heights.

import { clamp } from "../../../base/numbers.js";
import { fill, setFont } from "../../../stage/canvas.js";
import { fade, mix } from "../../../stage/colours.js";
import { marked, Part } from "../types.js";
import { IMPACT } from "./actors.js";
import { arrow, patch, polygon, scatter, sparkle, stroke } from "./pen.js";
import { solidsOf } from "./solids.js";

/** @import { Arrow, Picture } from "../types.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Shot } from "./render.js" */

const MOST_SPLINTERED = 60;

/** @type {(pen: Pen, flight: Arrow, progress: number, colour: string) => void} */
export function drawFlight(pen, { start, step, squares }, progress, colour) {
  if (!squares) return;
  const { context, camera, palette } = pen;
  /** @param {number} along */
  const at = (along) =>
    camera.project(start[0] + 0.5 + step[0] * along, start[1] + 0.5 + step[1] * along, 0.4);
  const head = -0.3 + (squares - 0.3) * progress;
  arrow(pen, at(-0.3), at(head + 0.01), colour, clamp(camera.scale / 20, 1.25, 3));
  if (progress >= 1) return;
  context.beginPath();
  for (let flake = 0; flake < 7; flake++) {
    const [x, y] = at(Math.max(-0.3, head - flake * 0.3));
    const drift = (scatter(flake) - 0.5) * camera.scale * 0.5;
    sparkle(context, [x, y + (flake ? drift : 0)], camera.scale * (0.34 - 0.04 * flake));
  }
  fill(context, palette.light);
  stroke(pen, colour, 0.75);
}

/** What is left of fallen blocks. @type {(pen: Pen, picture: Picture, progress: number) => void} */
export function drawSplinters(pen, { effect }, progress) {
  if (progress < IMPACT) return;
  const { context, camera, palette } = pen;
  const flown = (progress - IMPACT) / (1 - IMPACT);
  marked(effect, "fallen")
    .slice(0, MOST_SPLINTERED)
    .forEach(({ cell, part }, index) => {
      for (let piece = 0; piece < 4; piece++) {
        const [turn, far, large] = [0, 1, 2].map((salt) => scatter(index * 17 + piece * 3 + salt));
        const [angle, reach] = [turn * 2 * Math.PI, (0.15 + 0.6 * far) * flown];
        const hop = (0.4 + far) * Math.sin(flown * Math.PI);
        const [x, y] = camera.project(
          cell[0] + 0.5 + reach * Math.sin(angle),
          cell[1] + 0.5 + reach * Math.cos(angle),
          hop,
        );
        const radius = camera.scale * (0.08 + 0.1 * large);
        polygon(
          context,
          [0, 2, 3.7].map((corner) => {
            const spun = angle + corner + 3 * flown;
            return [x + radius * Math.cos(spun), y + 0.75 * radius * Math.sin(spun)];
          }),
        );
        fill(context, mix(palette.parts[part], palette.light, 0.5 * far));
        stroke(pen, fade(palette.deep, 0.4), 0.5);
      }
    });
}

/** Gathered squares rise as little blocks. @type {(pen: Pen, picture: Picture, progress: number) => void} */
export function drawGathering(pen, { effect }, progress) {
  if (progress >= 1) return;
  const { context, palette } = pen;
  for (const { cell } of marked(effect, "gathered")) {
    patch(pen, [cell[0], cell[1], 1.6 * progress ** 2], 0.06 + 0.3 * progress);
    fill(context, fade(palette.frost[4], 1 - progress ** 3));
    stroke(pen, fade(palette.light, 1 - progress), 1);
  }
}

/** The undersides of cut-away blocks that hang over an empty cell. @type {(pen: Pen, shot: Shot) => void} */
export function drawCut(pen, { picture, view: { layers } }) {
  const solids = solidsOf(picture);
  for (const { cell } of solids.blocks) {
    if (cell[2] !== layers || solids.partAt([cell[0], cell[1], layers - 1]) >= 0) continue;
    patch(pen, cell, 0.08);
    fill(pen.context, fade(pen.palette.parts[Part.WALL], 0.25));
    stroke(pen, pen.palette.inkSoft, 1, true);
  }
}

/** From above, a column shows only its top, so it says how high that is. @type {(pen: Pen, shot: Shot) => void} */
export function drawTopHeights(pen, { picture, view }) {
  const { context, camera, palette } = pen;
  if (camera.scale < 22) return;
  /** @type {Map<number, number[]>} */
  const tops = new Map();
  for (const { cell } of solidsOf(picture).blocks) {
    const square = cell[0] * picture.site.size + cell[1];
    if (cell[2] < view.layers && cell[2] > (tops.get(square)?.[2] ?? -1)) tops.set(square, cell);
  }
  setFont(pen, clamp(camera.scale * 0.22, 9, 14));
  context.fillStyle = palette.deep;
  for (const [row, column, height] of tops.values()) {
    const [x, y] = camera.project(row + 0.5, column + 0.5);
    context.fillText(`H${height}`, x, y + camera.scale * 0.3);
  }
}
