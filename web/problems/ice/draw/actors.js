// Everything shaped like a cube, at one moment of a step's animation.

import { clamp } from "../../../base/numbers.js";
import { Part, unpack } from "../types.js";
import { blockActors, facesWhere, iceLooks } from "./blocks.js";
import { isStray } from "./solids.js";

/** @import { Cell, Flood, MarkKind } from "../types.js" */
/** @import { Outline } from "./cube.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Shot } from "./render.js" */
/** @import { Look } from "./stamps.js" */

/**
 * @typedef {object} Actor
 * @property {Cell} cell
 * @property {Look} look
 * @property {number} alpha
 * @property {number} [covered] A bit for each axis whose face lies against a neighbour.
 * @property {number} [tinted] Likewise for the faces under an overhang, which get `tint`.
 * @property {string} [tint]
 * @property {Look[]} [above] The blocks on top of it that are drawn with it.
 * @property {string} [label]
 * @property {number} [lift] Levels above its cell.
 * @property {boolean} [pointedAt] It must show even through the blocks before it.
 */

const UNREACHED_ALPHA = 0.3;
/** When a falling piece meets the ground, as a share of the step's animation. */
export const IMPACT = 0.6;

/** @type {(palette: Palette) => Partial<Record<MarkKind, Outline>>} */
const outlines = (palette) => ({
  added: { colour: palette.marks.plain, wash: 0.06 },
  taken: { colour: palette.marks.plain, wash: 0.08, dashed: true },
  fallen: { colour: palette.marks.bad, wash: 0.13, dashed: true },
  refused: { colour: palette.marks.bad, wash: 0.22, crossed: true },
  blocker: { colour: palette.marks.bad, wash: 0.22 },
  support: { colour: palette.marks.good, wash: 0.16 },
  lacking: { colour: palette.marks.warn, wash: 0.16, dashed: true },
  exposed: { colour: palette.marks.bad, wash: 0.3 },
  door: { colour: palette.marks.good, wash: 0.2 },
  room: { colour: palette.glow, wash: 0.16 },
});

/** @type {(pen: Pen, shot: Shot) => Actor[]} */
export function castActors(pen, shot) {
  const marks = () => markActors(pen, shot).filter(({ cell }) => cell[2] < shot.view.layers);
  const scene = shot.flood
    ? floodActors(pen, shot, shot.flood)
    : [...blockActors(pen, shot), ...marks()];
  return [...scene, ...handActors(pen.palette, shot)];
}

/** @type {(pen: Pen, shot: Shot) => Actor[]} */
function markActors({ camera, palette }, { picture, progress, aim }) {
  if (aim) return [];
  const looks = outlines(palette);
  const lookOf = iceLooks(palette);
  const settled = clamp((progress - IMPACT) / (1 - IMPACT), 0, 1);
  // Marked cells show as one shape, without the faces between them.
  const shaped = picture.effect.marks.filter(({ kind }) => looks[kind] && kind !== "support");
  const together = new Set(
    shaped.flatMap(({ cells }) => unpack(cells).map(({ cell }) => String(cell))),
  );
  return picture.effect.marks.flatMap(({ kind, cells }) => {
    const look = looks[kind];
    const blocks = unpack(cells);
    // A whole roof in outline would hide how handsome it is.
    if (!look || (kind === "added" && blocks[0].part === Part.ROOF)) return [];
    const lowest = blocks.reduce((least, { cell }) => Math.min(least, cell[2]), Infinity);
    const moves = kind === "added" || kind === "taken" || kind === "fallen";
    return blocks.flatMap((block) => {
      const { cell } = block;
      /** @type {Actor[]} */
      const actors = [];
      const ice = lookOf(block);
      if (kind === "taken" && progress < 1) {
        actors.push({ cell, look: ice, alpha: 0.8 * (1 - progress), lift: 1.2 * progress });
      }
      if (kind === "taken" && picture.roof && isStray(block.part)) {
        actors.push({
          cell,
          look: ice,
          alpha: (block.part === Part.INSIDE ? 0.9 : 0.6) * settled,
          pointedAt: true,
        });
      }
      if (kind === "fallen" && progress < IMPACT + 0.15) {
        const lift = Math.max(-cell[2], -lowest * (progress / IMPACT) ** 2);
        actors.push({
          cell,
          look: ice,
          alpha: clamp((IMPACT + 0.15 - progress) / 0.15, 0, 1),
          lift,
        });
      }
      const shake = kind === "refused" ? 0.08 * Math.sin(progress * 4 * Math.PI) : 0;
      const covered = facesWhere(camera, cell, (other) => together.has(String(other)));
      const pointedAt = kind !== "room";
      return [
        ...actors,
        { cell, look, alpha: moves ? settled : 1, covered, lift: shake, pointedAt },
      ];
    });
  });
}

/** Previews: of a gesture, of the cursor, of a command being guessed, and of a door's site.
 * @type {(palette: Palette, shot: Shot) => Actor[]}
 */
function handActors(palette, { ghost, cursor, aim, spotlight }) {
  const looks = outlines(palette);
  const lookOf = iceLooks(palette);
  /** @type {Actor[]} */
  const actors = [];
  /** @type {(cell: Cell, look: Look | undefined, alpha?: number) => unknown} */
  const add = (cell, look, alpha = 1) =>
    look && actors.push({ cell, look, alpha, pointedAt: true });
  const chosen = { colour: palette.marks.plain, wash: 0.35 };
  const previews = { ...looks, fallen: looks.exposed, taken: chosen };
  for (const { kind, cells } of ghost?.marks ?? []) {
    for (const block of unpack(cells)) {
      if (kind === "added") add(block.cell, lookOf(block), 0.55);
      add(block.cell, previews[kind]);
    }
  }
  if (cursor) add(cursor, { colour: palette.ink, wash: 0.08 });
  if (aim?.cell) add(aim.cell, { colour: palette.marks.warn, wash: 0.25, dashed: true });
  if (spotlight) {
    for (const height of [0, 1]) add([...spotlight.square, height], chosen);
    for (const cell of spotlight.exposed) add(cell, looks.exposed);
  }
  return actors;
}

/** @type {(pen: Pen, shot: Shot, flood: Flood) => Actor[]} */
function floodActors({ camera, palette }, { view }, { cells, wave, last }) {
  const blocks = unpack(cells).filter(({ cell }) => cell[2] < view.layers);
  const distances = new Map(blocks.map(({ cell, part }) => [String(cell), part]));
  return blocks.map(({ cell, part: distance }) => {
    const reached = distance >= 0 && distance <= wave;
    const lost = distance < 0 && wave >= last;
    const dry = lost ? palette.broken : palette.parts[Part.WALL];
    const colour = reached ? (distance === wave ? palette.glow : palette.reached) : dry;
    const look = { colour, part: lost ? Part.OUTSIDE : Part.WALL, variant: 0 };
    const covered = facesWhere(camera, cell, (other) => {
      const beside = distances.get(String(other));
      return beside !== undefined && (!(reached || lost) || (beside >= 0 && beside <= wave));
    });
    const label = reached ? String(distance) : undefined;
    return { cell, look, covered, label, alpha: reached || lost ? 1 : UNREACHED_ALPHA };
  });
}
