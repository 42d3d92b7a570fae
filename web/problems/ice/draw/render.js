import { clamp } from "../../../base/numbers.js";
import { fill, setFont } from "../../../stage/canvas.js";
import { fade } from "../../../stage/colours.js";
import { castActors } from "./actors.js";
import { drawBackdrop } from "./backdrop.js";
import { byDepth, glassFrom, STACK } from "./blocks.js";
import { facesOf } from "./cube.js";
import { drawFrost, drawFrostDigits, drawGains, drawSquareMarks, frostAt } from "./ground.js";
import { drawCut, drawFlight, drawGathering, drawSplinters, drawTopHeights } from "./overlays.js";
import { patch, stroke } from "./pen.js";
import { drawProgramLabels, drawProgramSquares, programActors } from "./program.js";
import { drawCelebration, drawDoors, drawLamplight } from "./roof.js";
import { pointOutOnRulers } from "./rulers.js";
import { drawShadows } from "./shadows.js";
import { isStray, solidsOf } from "./solids.js";
import { createStamper } from "./stamps.js";

/** @import { Size } from "../../../base/types.js" */
/** @import { Aim, Area, Candidate, Cell, Effect, Flood, Picture } from "../types.js" */
/** @import { View } from "../view-state.js" */
/** @import { Actor } from "./actors.js" */
/** @import { Pen } from "./pen.js" */

/**
 * All that decides one image.
 * @typedef {object} Shot
 * @property {Picture} picture
 * @property {View} view
 * @property {number} progress Of the step's animation, from 0 to 1.
 * @property {Area} area
 * @property {boolean} [thumbnail]
 * @property {boolean} [turning] The camera is on its way, so fine detail would not be seen.
 * @property {boolean} [scrubbing] Likewise, the steps are flying by.
 * @property {Cell | null} [pointed] Picked out on the rulers.
 * @property {Cell | null} [cursor] Outlined.
 * @property {Effect} [ghost]
 * @property {Aim} [aim] Of the next command, while a class guesses.
 * @property {Candidate | null} [spotlight]
 * @property {Flood | null} [flood]
 * @property {import("../../../base/view.js").ProgramWorld | null} [program]
 */

const MOST_SHADED_IN_MOTION = 300;
// Looking through the blocks for each marked cell is only worth it, and legible, for a few.
const MOST_SEEN_THROUGH = 150;

/** @type {(pen: Pen, size: Size, shot: Shot) => void} */
export function render(pen, size, shot) {
  const { context } = pen;
  context.save();
  drawBackdrop(pen, size, shot);
  drawGround(pen, shot);
  drawCubes(pen, size, shot);
  drawOverlays(pen, size, shot);
  drawProgramLabels(pen, size, shot);
  context.restore();
}

/** @type {(pen: Pen, shot: Shot) => void} */
function drawGround(pen, shot) {
  const { picture, view, progress, area, pointed = null } = shot;
  const { site } = picture;
  const frost = frostAt(picture, progress);
  // Close up, the rulers stand where frost would be.
  if (!area.close) drawFrost(pen, site, frost);
  const hurried =
    (shot.turning || shot.scrubbing) && picture.blocks.length / 4 > MOST_SHADED_IN_MOTION;
  if (!hurried) drawShadows(pen, picture, view.layers);
  if (picture.roof?.perfect && picture.roof.door)
    drawLamplight(pen, picture, picture.roof.door, progress);
  if (!shot.aim) drawSquareMarks(pen, picture.effect);
  if (!shot.aim && !shot.flood && progress === 1) drawGains(pen, picture.effect);
  if (pointed) {
    patch(pen, [pointed[0], pointed[1]]);
    fill(pen.context, fade(pen.palette.accent, 0.14));
    stroke(pen, pen.palette.accent, 1.5);
  }
  drawSplinters(pen, picture, progress);
  if (!shot.thumbnail && !hurried && !area.close) drawFrostDigits(pen, site, frost);
  drawProgramSquares(pen, shot);
}

/** @type {(pen: Pen, size: Size, shot: Shot) => void} */
function drawCubes(pen, size, shot) {
  const { context, camera, palette } = pen;
  const stamp = createStamper(pen);
  const faces = facesOf(camera);
  const reach = STACK * camera.scale;
  let alpha = 1;

  /** @type {(actor: Actor, strength: number) => void} */
  function draw(actor, strength) {
    const { cell, covered = 0, tinted = 0, label } = actor;
    const centre = camera.project(cell[0] + 0.5, cell[1] + 0.5, cell[2] + 0.5 + (actor.lift ?? 0));
    const x = centre[0];
    const y = centre[1];
    if (x < -reach || y < -reach || x > size.width + reach || y > size.height + reach) return;
    if (alpha !== actor.alpha * strength) context.globalAlpha = alpha = actor.alpha * strength;
    for (const face of faces) {
      if (covered & (1 << face.axis)) continue;
      stamp(face, actor, x, y, tinted & (1 << face.axis) ? actor.tint : undefined);
      if (!label || camera.scale < 18) continue;
      context.fillStyle = palette.deep;
      context.fillText(label, x + face.centre[0], y + face.centre[1]);
    }
  }

  if (shot.flood) setFont(pen, clamp(camera.scale * 0.32, 9, 22));
  const { bodies, outlines } = programActors(pen, shot);
  const actors = [...castActors(pen, shot), ...bodies]
    .filter((actor) => actor.alpha > 0)
    .sort(byDepth(camera));
  for (const actor of actors) draw(actor, 1);

  const solids = solidsOf(shot.picture);
  const veil = glassFrom(shot);
  /** @type {(part: number, height: number) => boolean} */
  const isOpaque = (part, height) => height < veil || isStray(part);
  const pointedAt = actors.filter((actor) => actor.pointedAt);
  for (const actor of pointedAt.length > MOST_SEEN_THROUGH ? [] : pointedAt) {
    if (solids.hides(camera, actor.cell, shot.view.layers, isOpaque)) draw(actor, 0.85);
  }
  for (const actor of outlines) draw(actor, 1);
  context.globalAlpha = 1;
}

/** @type {(pen: Pen, size: Size, shot: Shot) => void} */
function drawOverlays(pen, size, shot) {
  const { picture, progress, ghost, aim } = shot;
  const { palette, camera } = pen;
  if (shot.pointed) pointOutOnRulers(pen, shot.area, shot.pointed);
  drawCut(pen, shot);
  if (camera.fromAbove && !shot.thumbnail && !shot.flood) drawTopHeights(pen, shot);
  if (ghost) drawSquareMarks(pen, ghost);
  if (ghost?.arrow) drawFlight(pen, ghost.arrow, 1, palette.accent);
  if (aim?.arrow) drawFlight(pen, aim.arrow, 1, palette.warn);
  if (aim || shot.flood) return;
  if (picture.effect.arrow && !ghost?.arrow)
    drawFlight(pen, picture.effect.arrow, progress, palette.accent);
  drawGathering(pen, picture, progress);
  if (picture.roof) drawDoors(pen, size, shot, picture.roof);
  if (picture.roof?.perfect) drawCelebration(pen, picture, picture.roof, progress);
}
