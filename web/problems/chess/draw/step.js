// What one step did: the place stood on, the two rays, and the pair that went or the reason why not.

import { clamp } from "../../../base/numbers.js";
import { disc, fill } from "../../../stage/canvas.js";
import { cellsOf } from "../types.js";
import { pointOf } from "./camera.js";
import {
  badgeRadius,
  coversMet,
  drawBadge,
  drawCellFrame,
  drawLine,
  drawRing,
  drawShoulderBadge,
  faded,
  liftPiece,
  rayEnd,
  shifted,
} from "./marks.js";
import { drawGhost, drawPieces } from "./pieces.js";

/** @import { Pen } from "./pen.js" */
/** @import { Move, Outcome, Stop } from "../types.js" */

// The rays travel for this share of the animation; the rest shows what came of them.
const ARRIVAL = 0.45;
const SPARKS = 8;

/**
 * @param {Pen} pen
 * @param {number} progress From 0 to 1.
 */
export function drawStep(pen, progress) {
  const { outcome, algorithm } = pen.frame.picture;
  const travel = clamp(progress / ARRIVAL, 0, 1);
  const after = clamp((progress - ARRIVAL) / (1 - ARRIVAL), 0, 1);
  if (algorithm) drawStop(pen, algorithm, travel, after);
  else if (outcome?.result === "removed") drawRemoval(pen, outcome, travel, after);
  else if (outcome) drawLook(pen, outcome, false, travel, after);
}

/**
 * Where a move is aimed, and nothing of what it will meet.
 * @type {(pen: Pen, move: Move) => void}
 */
export function drawAim(pen, move) {
  const ink = pen.palette.accent;
  const at = pointOf(pen, [move.x, move.y]);
  drawCellFrame(pen, [move.x, move.y], ink);
  drawArrows(pen, move, ink);
  drawBadge(pen, at, { ink, radius: 0.55 * badgeRadius(pen) });
}

/** @type {(pen: Pen, move: Move, ink: string) => void} */
function drawArrows(pen, move, ink) {
  const at = pointOf(pen, [move.x, move.y]);
  const radius = 0.8 * badgeRadius(pen);
  for (const glyph of [move.first, move.second]) {
    drawBadge(pen, shifted(at, glyph, 0.66 * pen.focusDiameter), { ink, glyph, radius });
  }
}

/** @type {(pen: Pen, outcome: Outcome, travel: number, after: number) => void} */
function drawRemoval(pen, { move, rays, colour }, travel, after) {
  const { palette, focusDiameter, context } = pen;
  const ink = palette.paints[pen.paintOf(colour)].face;
  const stand = pointOf(pen, [move.x, move.y]);
  for (const ray of rays) drawLine(pen, stand, rayEnd(pen, ray), { ink, share: travel });
  for (const ray of rays) {
    const at = rayEnd(pen, ray);
    drawGhost(pen, colour, at);
    if (after === 1) continue;
    const swell = 1 + 0.3 * Math.sin((after * Math.PI) / 2);
    faded(pen, 1.6 * (1 - after) ** 2, () => {
      drawPieces(pen, [{ colour, at }], focusDiameter * swell);
    });
    for (let spark = 0; after && spark < SPARKS; spark++) {
      const [angle, reach] = [(2 * Math.PI * spark) / SPARKS, focusDiameter * (0.5 + 0.5 * after)];
      const radius = 0.09 * focusDiameter * (1 - after);
      disc(context, [at[0] + reach * Math.cos(angle), at[1] + reach * Math.sin(angle)], radius);
      fill(context, ink);
    }
  }
  drawStand(pen, stand, rays, after ? { ink: palette.good, glyph: "check" } : null);
}

/**
 * The place stood on. Its verdict moves aside if it would hide a piece that a ray met.
 * @param {Pen} pen
 * @param {ReturnType<typeof pointOf>} stand
 * @param {Outcome["rays"]} rays
 * @param {{ ink: string, glyph: "check" | "cross" } | null} verdict Null until the rays arrive.
 */
function drawStand(pen, stand, rays, verdict) {
  if (verdict && coversMet(pen, stand, rays)) {
    drawShoulderBadge(pen, stand, verdict.ink, verdict.glyph);
  } else drawBadge(pen, stand, verdict ?? { ink: pen.palette.accent });
}

/**
 * A look that removes nothing: a failed move, or one of the algorithm's tries.
 * @type {(pen: Pen, outcome: Outcome, works: boolean, travel: number, after: number) => void}
 */
function drawLook(pen, { move, rays, result, colour }, works, travel, after) {
  const { palette } = pen;
  const isOpen = result === "off-board" || result === "same-direction";
  const verdict = works ? palette.good : isOpen ? palette.warn : palette.bad;
  const glyph = works ? "check" : "cross";
  const ink = after ? verdict : palette.accent;
  const stand = pointOf(pen, [move.x, move.y]);
  for (const ray of rays) {
    drawLine(pen, stand, rayEnd(pen, ray), { ink, share: travel, dashed: !ray.colour });
  }
  for (const ray of rays) {
    if (ray.colour) liftPiece(pen, ray.colour, ray.end, after ? { ink } : undefined);
    else if (after) {
      const radius = 0.7 * badgeRadius(pen);
      drawBadge(pen, rayEnd(pen, ray), { ink, glyph: "cross", hollow: true, radius });
    }
  }
  if (!rays.length) faded(pen, 0.75, () => drawArrows(pen, move, palette.inkSoft));
  if (result === "occupied") {
    liftPiece(pen, colour, [move.x, move.y], { ink });
    if (after) drawShoulderBadge(pen, stand, ink, "cross");
  } else drawStand(pen, stand, rays, after ? { ink, glyph } : null);
}

/** @type {(pen: Pen, stop: Stop, travel: number, after: number) => void} */
function drawStop(pen, stop, travel, after) {
  const { palette, scene } = pen;
  const { outcome } = pen.frame.picture;
  const ink = palette.accent;
  if (stop.kind === "remove" && outcome) {
    for (const { origin, ray } of stop.neighbours) {
      const stroke = { ink, thin: true, dashed: true, share: after };
      faded(pen, ray.colour ? 1 : 0.3, () => {
        drawLine(pen, pointOf(pen, origin), rayEnd(pen, ray), stroke);
      });
    }
    for (const { ray } of stop.neighbours) {
      if (ray.colour) liftPiece(pen, ray.colour, ray.end, after === 1 ? { ink } : undefined);
    }
    drawRemoval(pen, outcome, travel, after);
  } else if (stop.kind === "try") {
    for (const { x, y } of stop.places) faded(pen, 0.6, () => drawCellFrame(pen, [x, y], ink));
    for (const cell of cellsOf(scene, stop.colour)) drawRing(pen, pointOf(pen, cell), { ink });
    if (outcome) drawLook(pen, outcome, stop.works, travel, after);
  }
  for (const cell of stop.queue.flatMap((colour) => cellsOf(scene, colour))) {
    drawShoulderBadge(pen, pointOf(pen, cell), palette.good, "check");
  }
}

/**
 * The row and the column whose ordered sets are being searched.
 * @type {(pen: Pen, move: Move) => void}
 */
export function shadeLines(pen, { x, y }) {
  const { context, camera, grid, palette } = pen;
  const [left, top] = pointOf(pen, [x, y]).map((middle) => middle - camera.scale / 2);
  faded(pen, 0.09, () => {
    context.fillStyle = palette.accent;
    context.fillRect(camera.left, top, grid.columns.slots * camera.scale, camera.scale);
    context.fillRect(left, camera.top, camera.scale, grid.rows.slots * camera.scale);
  });
}
