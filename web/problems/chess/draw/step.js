// What one step did: the place stood on, the two rays, and the pair that went or the reason why not.

import { clamp } from "../../../base/numbers.js";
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

/** @import { Sheet } from "./sheet.js" */
/** @import { Move, Outcome, Stop } from "../types.js" */

// The rays travel for this share of the animation; the rest shows what came of them.
const ARRIVAL = 0.45;
const SPARKS = 8;

/**
 * @param {Sheet} sheet
 * @param {number} progress From 0 to 1.
 */
export function drawStep(sheet, progress) {
  const { outcome, algorithm } = sheet.frame.picture;
  const travel = clamp(progress / ARRIVAL, 0, 1);
  const after = clamp((progress - ARRIVAL) / (1 - ARRIVAL), 0, 1);
  if (algorithm) drawStop(sheet, algorithm, travel, after);
  else if (outcome?.result === "removed") drawRemoval(sheet, outcome, travel, after);
  else if (outcome) drawLook(sheet, outcome, false, travel, after);
}

/**
 * Where a move is aimed, and nothing of what it will meet.
 * @param {Sheet} sheet
 * @param {Move} move
 */
export function drawAim(sheet, move) {
  const ink = sheet.palette.accent;
  const at = pointOf(sheet, [move.x, move.y]);
  drawCellFrame(sheet, [move.x, move.y], ink);
  drawArrows(sheet, move, ink);
  drawBadge(sheet, at, { ink, radius: 0.55 * badgeRadius(sheet) });
}

/**
 * @param {Sheet} sheet
 * @param {Move} move
 * @param {string} ink
 */
function drawArrows(sheet, move, ink) {
  const at = pointOf(sheet, [move.x, move.y]);
  const radius = 0.8 * badgeRadius(sheet);
  for (const glyph of [move.first, move.second]) {
    drawBadge(sheet, shifted(at, glyph, 0.66 * sheet.focusDiameter), { ink, glyph, radius });
  }
}

/**
 * @param {Sheet} sheet
 * @param {Outcome} outcome
 * @param {number} travel
 * @param {number} after
 */
function drawRemoval(sheet, { move, rays, colour }, travel, after) {
  const { palette, focusDiameter, context } = sheet;
  const ink = palette.paints[sheet.paintOf(colour)].face;
  const stand = pointOf(sheet, [move.x, move.y]);
  for (const ray of rays) drawLine(sheet, stand, rayEnd(sheet, ray), { ink, share: travel });
  for (const ray of rays) {
    const at = rayEnd(sheet, ray);
    drawGhost(sheet, colour, at);
    if (after === 1) continue;
    const swell = 1 + 0.3 * Math.sin((after * Math.PI) / 2);
    faded(sheet, 1.6 * (1 - after) ** 2, () => {
      drawPieces(sheet, [{ colour, at }], focusDiameter * swell);
    });
    context.fillStyle = ink;
    for (let spark = 0; after && spark < SPARKS; spark++) {
      const [angle, reach] = [(2 * Math.PI * spark) / SPARKS, focusDiameter * (0.5 + 0.5 * after)];
      const radius = 0.09 * focusDiameter * (1 - after);
      context.beginPath();
      context.arc(at[0] + reach * Math.cos(angle), at[1] + reach * Math.sin(angle), radius, 0, 7);
      context.fill();
    }
  }
  drawStand(sheet, stand, rays, after ? { ink: palette.good, glyph: "check" } : null);
}

/**
 * The place stood on. Its verdict moves aside if it would hide a piece that a ray met.
 * @param {Sheet} sheet
 * @param {ReturnType<typeof pointOf>} stand
 * @param {Outcome["rays"]} rays
 * @param {{ ink: string, glyph: "check" | "cross" } | null} verdict Null until the rays arrive.
 */
function drawStand(sheet, stand, rays, verdict) {
  if (verdict && coversMet(sheet, stand, rays)) {
    drawShoulderBadge(sheet, stand, verdict.ink, verdict.glyph);
  } else drawBadge(sheet, stand, verdict ?? { ink: sheet.palette.accent });
}

/**
 * A look that removes nothing: a failed move, or one of the algorithm's tries.
 * @param {Sheet} sheet
 * @param {Outcome} outcome
 * @param {boolean} works
 * @param {number} travel
 * @param {number} after
 */
function drawLook(sheet, { move, rays, result, colour }, works, travel, after) {
  const { palette } = sheet;
  const isOpen = result === "off-board" || result === "same-direction";
  const verdict = works ? palette.good : isOpen ? palette.warn : palette.bad;
  const glyph = works ? "check" : "cross";
  const ink = after ? verdict : palette.accent;
  const stand = pointOf(sheet, [move.x, move.y]);
  for (const ray of rays) {
    drawLine(sheet, stand, rayEnd(sheet, ray), { ink, share: travel, dashed: !ray.colour });
  }
  for (const ray of rays) {
    if (ray.colour) liftPiece(sheet, ray.colour, ray.end, after ? { ink } : undefined);
    else if (after) {
      const radius = 0.7 * badgeRadius(sheet);
      drawBadge(sheet, rayEnd(sheet, ray), { ink, glyph: "cross", hollow: true, radius });
    }
  }
  if (!rays.length) faded(sheet, 0.75, () => drawArrows(sheet, move, palette.inkSoft));
  if (result === "occupied") {
    liftPiece(sheet, colour, [move.x, move.y], { ink });
    if (after) drawShoulderBadge(sheet, stand, ink, "cross");
  } else drawStand(sheet, stand, rays, after ? { ink, glyph } : null);
}

/**
 * @param {Sheet} sheet
 * @param {Stop} stop
 * @param {number} travel
 * @param {number} after
 */
function drawStop(sheet, stop, travel, after) {
  const { palette, scene } = sheet;
  const { outcome } = sheet.frame.picture;
  const ink = palette.accent;
  if (stop.kind === "remove" && outcome) {
    for (const { origin, ray } of stop.neighbours) {
      const pen = { ink, thin: true, dashed: true, share: after };
      faded(sheet, ray.colour ? 1 : 0.3, () => {
        drawLine(sheet, pointOf(sheet, origin), rayEnd(sheet, ray), pen);
      });
    }
    for (const { ray } of stop.neighbours) {
      if (ray.colour) liftPiece(sheet, ray.colour, ray.end, after === 1 ? { ink } : undefined);
    }
    drawRemoval(sheet, outcome, travel, after);
  } else if (stop.kind === "try") {
    for (const { x, y } of stop.places) faded(sheet, 0.6, () => drawCellFrame(sheet, [x, y], ink));
    for (const cell of cellsOf(scene, stop.colour)) drawRing(sheet, pointOf(sheet, cell), { ink });
    if (outcome) drawLook(sheet, outcome, stop.works, travel, after);
  }
  for (const cell of stop.queue.flatMap((colour) => cellsOf(scene, colour))) {
    drawShoulderBadge(sheet, pointOf(sheet, cell), palette.good, "check");
  }
}

/**
 * The row and the column whose ordered sets are being searched.
 * @param {Sheet} sheet
 * @param {Move} move
 */
export function shadeLines(sheet, { x, y }) {
  const { context, camera, grid, palette } = sheet;
  const [left, top] = pointOf(sheet, [x, y]).map((middle) => middle - camera.scale / 2);
  faded(sheet, 0.09, () => {
    context.fillStyle = palette.accent;
    context.fillRect(camera.left, top, grid.columns.slots * camera.scale, camera.scale);
    context.fillRect(left, camera.top, camera.scale, grid.rows.slots * camera.scale);
  });
}
