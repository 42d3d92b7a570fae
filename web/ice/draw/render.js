import { solidsOf } from "../solids.js";
import { clamp, unpack } from "../types.js";
import { castActors, glassParts } from "./actors.js";
import {
  drawField,
  drawFrost,
  drawFrostDigits,
  drawPlan,
  drawSquareMarks,
  frostAt,
} from "./ground.js";
import {
  drawCelebration,
  drawCut,
  drawDoors,
  drawFlight,
  drawGathering,
  drawSplinters,
  drawTopHeights,
} from "./overlays.js";
import { fade } from "./palette.js";
import { fill, patch, setFont, stroke } from "./pen.js";
import { drawEdgeRulers, drawHeightRuler } from "./rulers.js";
import { drawShadows } from "./shadows.js";
import { createStamper } from "./stamps.js";

/** @import { Size } from "../../workspace/types.js" */
/** @import { Aim, Candidate, Cell, Effect, Flood, Picture } from "../types.js" */
/** @import { View } from "../view-state.js" */
/** @import { Pen } from "./pen.js" */

/**
 * All that decides one image.
 * @typedef {object} Shot
 * @property {Picture} picture
 * @property {View} view
 * @property {number} progress Of the step's animation, from 0 to 1.
 * @property {number} levels How high the height ruler goes.
 * @property {boolean} [thumbnail]
 * @property {Cell | null} [pointed] Picked out on the rulers.
 * @property {Cell | null} [cursor] Outlined.
 * @property {Effect} [ghost]
 * @property {Aim} [aim] Of the next command, while a class guesses.
 * @property {Candidate | null} [spotlight]
 * @property {Flood | null} [flood]
 */

// Looking through the blocks for each marked cell is only worth it, and legible, for a few.
const MOST_SEEN_THROUGH = 150;

/** @type {(pen: Pen, size: Size, shot: Shot) => void} */
export function render(pen, size, shot) {
  const { context, palette } = pen;
  context.save();
  context.fillStyle = palette.sky;
  context.fillRect(0, 0, size.width, size.height);
  drawGround(pen, shot);
  drawCubes(pen, size, shot);
  drawOverlays(pen, shot);
  context.restore();
}

/** @type {(pen: Pen, shot: Shot) => void} */
function drawGround(pen, shot) {
  const { picture, view, progress, pointed = null } = shot;
  const { site } = picture;
  const frost = frostAt(picture, progress);
  drawField(pen, site);
  drawPlan(pen, picture);
  drawFrost(pen, site, frost);
  drawShadows(
    pen,
    site,
    solidsOf(picture).blocks.filter(({ cell }) => cell[2] < view.layers),
  );
  if (!shot.aim) drawSquareMarks(pen, picture.effect);
  if (pointed) {
    pen.context.beginPath();
    patch(pen, [pointed[0], pointed[1]]);
    fill(pen.context, fade(pen.palette.accent, 0.14));
    stroke(pen, pen.palette.accent, 1.5);
  }
  drawSplinters(pen, picture, progress);
  if (shot.thumbnail) return;
  drawFrostDigits(pen, site, frost);
  drawEdgeRulers(pen, site, pointed);
  drawHeightRuler(pen, site, shot.levels, pointed);
}

/** @type {(pen: Pen, size: Size, shot: Shot) => void} */
function drawCubes(pen, size, shot) {
  const { context, camera, palette } = pen;
  const stamp = createStamper(pen, size);
  const actors = castActors(pen, shot).filter(({ alpha }) => alpha > 0);
  const solids = solidsOf(shot.picture);
  const distances = new Map(
    shot.flood
      ? unpack(shot.flood.cells).map(({ cell, part }) => [solids.indexOf(cell), part])
      : [],
  );
  setFont(pen, clamp(camera.scale * 0.34, 9, 22));
  context.fillStyle = palette.deep;
  for (const { cell, look, alpha, lift = 0 } of actors) {
    const centre = camera.centreOf([cell[0], cell[1], cell[2] + lift]);
    stamp(look, centre, alpha);
    const distance = distances.get(solids.indexOf(cell)) ?? -1;
    if (distance >= 0 && alpha === 1 && camera.scale >= 16) {
      const side = camera.fromAbove ? 0 : camera.scale;
      context.fillStyle = palette.deep;
      for (const sign of side ? [-1, 1] : [0]) {
        context.fillText(String(distance), centre[0] + sign * 0.35 * side, centre[1] + 0.2 * side);
      }
    }
  }

  const isGlass = glassParts(shot);
  const pointedAt = actors.filter((actor) => actor.pointedAt);
  if (pointedAt.length > MOST_SEEN_THROUGH) return;
  for (const { cell, look, alpha } of pointedAt) {
    if (solids.hides(camera, cell, shot.view.layers, (part) => !isGlass(part))) {
      stamp(look, camera.centreOf(cell), 0.75 * alpha);
    }
  }
}

/** @type {(pen: Pen, shot: Shot) => void} */
function drawOverlays(pen, shot) {
  const { picture, progress, ghost, aim } = shot;
  const { palette, camera } = pen;
  drawCut(pen, shot);
  if (camera.fromAbove && !shot.thumbnail && !shot.flood) drawTopHeights(pen, shot);
  if (ghost) drawSquareMarks(pen, ghost);
  if (ghost?.arrow) drawFlight(pen, ghost.arrow, 1, palette.accent);
  if (aim?.arrow) drawFlight(pen, aim.arrow, 1, palette.warn);
  if (aim || shot.flood) return;
  if (picture.effect.arrow && !ghost?.arrow)
    drawFlight(pen, picture.effect.arrow, progress, palette.accent);
  drawGathering(pen, picture, progress);
  if (picture.roof) drawDoors(pen, shot, picture.roof);
  if (picture.roof?.perfect) drawCelebration(pen, picture, picture.roof, progress);
}
