// What the player is in the middle of: pointing, choosing directions, or placing a piece.

import { clamp } from "../../../base/numbers.js";
import { cellOf, cellsOf, colourCount, DIRECTIONS } from "../types.js";
import { pointOf } from "./camera.js";
import {
  coversMet,
  drawBadge,
  drawCellFrame,
  drawLine,
  drawRing,
  faded,
  liftPiece,
  rayEnd,
  shifted,
} from "./marks.js";
import { drawGhost } from "./pieces.js";

/** @import { Interaction } from "../input/interaction.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Direction, Spot } from "../types.js" */

/** @type {(pen: Pen, interaction: Interaction) => void} */
export function drawInteraction(pen, interaction) {
  const { palette, scene } = pen;
  const ink = palette.accent;
  const [aim, spot, cursor] = [
    interaction.aim.value,
    interaction.spot.value,
    interaction.cursor.value,
  ];
  if (interaction.editing.value) drawPlacing(pen, interaction);
  else if (aim) drawChoice(pen, aim.spot, aim.first, interaction.pointedDirection.value);
  else if (spot && !spot.piece) {
    faded(pen, 0.75, () => drawRays(pen, spot, []));
    liftMet(pen, spot, []);
  }
  if (spot?.piece && !aim) {
    for (const cell of cellsOf(scene, spot.piece >> 1)) {
      liftPiece(pen, spot.piece >> 1, cell, { ink, thin: true });
    }
  }
  if (cursor) drawCellFrame(pen, cursor, palette.ink);
}

/**
 * @param {Pen} pen
 * @param {Spot} spot
 * @param {Direction} direction
 */
export function arrowAt(pen, { x, y }, direction) {
  return shifted(pointOf(pen, [x, y]), direction, Math.max(0.44 * pen.camera.scale, 26));
}

/**
 * An arrow that would cover a piece nearby shrinks back into its own cell. Null for any other.
 * @param {Pen} pen
 * @param {Spot} spot
 * @param {Direction} direction
 */
export function tuckedArrow(pen, spot, direction) {
  if (!coversMet(pen, arrowAt(pen, spot, direction), spot.rays)) return null;
  const at = shifted(pointOf(pen, [spot.x, spot.y]), direction, 0.33 * pen.camera.scale);
  return { at, radius: clamp(0.2 * pen.camera.scale, 5, 10) };
}

/** @type {(pen: Pen, colour: number) => string} */
const inkOf = ({ palette, paintOf }, colour) =>
  colour ? palette.paints[paintOf(colour)].face : palette.inkSoft;

/** @type {(pen: Pen, spot: Spot, strong: (Direction | null)[]) => void} */
function drawRays(pen, { x, y, rays }, strong) {
  const from = pointOf(pen, [x, y]);
  for (const ray of rays) {
    const thin = !strong.includes(ray.direction);
    drawLine(pen, from, rayEnd(pen, ray), { ink: inkOf(pen, ray.colour), thin, dashed: thin });
  }
  drawCellFrame(pen, [x, y], pen.palette.accent);
}

/**
 * The pieces to be compared, which nothing may cover.
 * @type {(pen: Pen, spot: Spot, strong: (Direction | null)[]) => void}
 */
function liftMet(pen, { rays }, strong) {
  for (const { colour, end, direction } of rays) {
    const thin = !strong.includes(direction);
    if (colour) liftPiece(pen, colour, end, { ink: inkOf(pen, colour), thin });
  }
}

/** @type {(pen: Pen, spot: Spot, chosen: Direction | null, pointed: Direction | null) => void} */
function drawChoice(pen, spot, chosen, pointed) {
  const ink = pen.palette.accent;
  drawRays(pen, spot, [chosen, pointed]);
  if (!spot.piece)
    drawBadge(pen, pointOf(pen, [spot.x, spot.y]), {
      ink,
      radius: clamp(0.1 * pen.camera.scale, 2, 6),
    });
  for (const glyph of DIRECTIONS) {
    const look = { ink, glyph, hollow: glyph !== chosen, radius: glyph === pointed ? 14 : 12 };
    const tucked = tuckedArrow(pen, spot, glyph);
    if (tucked) drawBadge(pen, tucked.at, { ...look, radius: tucked.radius });
    else drawBadge(pen, arrowAt(pen, spot, glyph), look);
  }
  liftMet(pen, spot, [chosen, pointed]);
}

/** @type {(pen: Pen, interaction: Interaction) => void} */
function drawPlacing(pen, interaction) {
  const { scene, palette } = pen;
  const [held, half, spot] = [
    interaction.held.value,
    interaction.halfPair.value,
    interaction.spot.value,
  ];
  const colour = held ? held >> 1 : colourCount(scene) + 1;
  if (spot && !spot.piece) drawGhost(pen, colour, pointOf(pen, [spot.x, spot.y]));
  if (half) liftPiece(pen, colour, half, { ink: palette.accent, dashed: true });
  if (!held) return;
  liftPiece(pen, colour, cellOf(scene, held), { ink: palette.accent });
  drawRing(pen, pointOf(pen, cellOf(scene, held ^ 1)), { ink: palette.accent, thin: true });
}
