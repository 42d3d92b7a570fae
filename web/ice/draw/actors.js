// Everything shaped like a cube, at one moment of a step's animation.

import { isStray, solidsOf } from "../solids.js";
import { clamp, marked, Part, unpack } from "../types.js";
import { VARIANTS } from "./cube.js";
import { fade } from "./palette.js";
import { scatter } from "./pen.js";

/** @import { Camera } from "../camera.js" */
/** @import { Block, Cell, Flood, MarkKind } from "../types.js" */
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
 * @property {boolean[]} [covered] By axis: the faces that lie against a neighbour.
 * @property {(string | undefined)[]} [tints] By axis.
 * @property {string} [label]
 * @property {number} [lift] Levels above its cell.
 * @property {boolean} [pointedAt] It must show even through the blocks before it.
 */

const GLASS = 0.26;
const DOOR_HEIGHT = 2;
/** When a falling piece meets the ground, as a share of the step's animation. */
export const IMPACT = 0.6;

/** @type {(palette: Palette) => Partial<Record<MarkKind, Outline>>} */
const outlines = (palette) => ({
  added: { colour: palette.accent, wash: 0.06 },
  taken: { colour: palette.accent, wash: 0.08, dashed: true },
  fallen: { colour: palette.bad, wash: 0.13, dashed: true },
  refused: { colour: palette.bad, wash: 0.22, crossed: true },
  blocker: { colour: palette.bad, wash: 0.22 },
  support: { colour: palette.good, wash: 0.16 },
  lacking: { colour: palette.warn, wash: 0.16, dashed: true },
  exposed: { colour: palette.bad, wash: 0.3 },
  door: { colour: palette.good, wash: 0.2 },
  room: { colour: palette.glow, wash: 0.16 },
});

/** @type {(palette: Palette, block: Block, colour?: string) => Look} */
function iceLook(palette, { cell: [row, column, height], part }, colour = palette.parts[part]) {
  const varies = part === Part.WALL || part === Part.ROOF;
  const variant = varies ? Math.floor(scatter(row * 71 + column * 13 + height * 5) * VARIANTS) : 0;
  return { colour, part, variant };
}

/**
 * Which blocks are see-through. A stage of the roof unveils whatever it points at under it.
 * @type {(shot: Shot) => (part: number, height: number) => boolean}
 */
export function glassBlocks({ view, picture: { roof, effect }, aim }) {
  let veiledFrom = Infinity;
  if (roof && roof.stage > 1 && !aim) {
    if (effect.marks.length > 0 || roof.doors) veiledFrom = roof.height;
    if (effect.marks.some(({ kind }) => kind === "exposed")) veiledFrom = DOOR_HEIGHT;
  }
  return (part, height) => !isStray(part) && (view.glass || height >= veiledFrom);
}

/** The cells against the three faces that the camera sees. @type {(camera: Camera, cell: Cell) => Cell[]} */
function cellsBefore({ toViewer }, [row, column, height]) {
  return [
    [row + Math.sign(toViewer[0]), column, height],
    [row, column + Math.sign(toViewer[1]), height],
    [row, column, height + 1],
  ];
}

/** From back to front. @type {(pen: Pen, shot: Shot) => Actor[]} */
export function castActors(pen, shot) {
  const { camera, palette } = pen;
  const standing = shot.flood
    ? floodActors(pen, shot, shot.flood)
    : [...blockActors(pen, shot), ...markActors(pen, shot)];
  return [
    ...standing.filter(({ cell }) => cell[2] < shot.view.layers),
    ...handActors(palette, shot),
  ].sort(
    (a, b) =>
      a.cell[2] - b.cell[2] || camera.nearness(a.cell[0] - b.cell[0], a.cell[1] - b.cell[1]),
  );
}

/** @type {(pen: Pen, shot: Shot) => Actor[]} */
function blockActors({ camera, palette }, shot) {
  const { picture, progress, view } = shot;
  const solids = solidsOf(picture);
  const isGlass = glassBlocks(shot);
  const added = progress < 1 ? marked(picture.effect, "added") : [];
  const turns = new Map(added.map(({ cell }, at) => [solids.indexOf(cell), at / added.length]));
  /** @type {(cell: Cell, evenGlass: boolean) => boolean} */
  const stands = (cell, evenGlass) => {
    const part = cell[2] < view.layers ? solids.partAt(cell) : -1;
    return part >= 0 && (evenGlass || !isGlass(part, cell[2])) && !turns.has(solids.indexOf(cell));
  };
  const underCover = picture.roof?.perfect ? fade(palette.glow, 0.8) : fade(palette.deep, 0.3);
  /** @param {Cell} cell */
  const tintIn = ([row, column, height]) => {
    const top = solids.onField(row, column)
      ? solids.skyline[row * picture.site.size + column] - 1
      : 0;
    return top > height && stands([row, column, top], false) ? underCover : undefined;
  };

  return solids.blocks.map((block) => {
    const { cell, part } = block;
    const look = iceLook(palette, block);
    const glass = isGlass(part, cell[2]);
    const alpha = glass ? GLASS * (part === Part.ROOF ? 0.6 : 1) : 1;
    const turn = turns.get(solids.indexOf(cell));
    if (turn === undefined) {
      const before = cellsBefore(camera, cell);
      return {
        cell,
        look,
        alpha,
        covered: before.map((other) => stands(other, glass)),
        tints: before.map(tintIn),
      };
    }
    const landed = clamp((progress - 0.45 * turn) / 0.55, 0, 1);
    // The first block is visible from the first frame: a click must show at once.
    const arrival = turn && !landed ? 0 : Math.min(1, 0.5 + 2 * landed);
    return { cell, look, alpha: alpha * arrival, lift: 0.7 * (1 - landed ** 2) };
  });
}

/** @type {(pen: Pen, shot: Shot) => Actor[]} */
function markActors({ camera, palette }, { picture, progress, aim }) {
  if (aim) return [];
  const looks = outlines(palette);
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
      const ice = iceLook(palette, block);
      if (kind === "taken" && progress < 1) {
        actors.push({ cell, look: ice, alpha: 0.8 * (1 - progress), lift: 1.2 * progress });
      }
      if (kind === "taken" && picture.roof && isStray(block.part)) {
        actors.push({ cell, look: ice, alpha: 0.5 * settled, pointedAt: true });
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
      const covered = cellsBefore(camera, cell).map((other) => together.has(String(other)));
      const pointedAt = kind !== "room";
      return [
        ...actors,
        { cell, look, alpha: moves ? settled : 1, covered, lift: shake, pointedAt },
      ];
    });
  });
}

/** What the pointer, the keyboard or a guessing class has in mind.
 * @type {(palette: Palette, shot: Shot) => Actor[]}
 */
function handActors(palette, { ghost, cursor, aim, spotlight }) {
  const looks = outlines(palette);
  /** @type {Actor[]} */
  const actors = [];
  /** @type {(cell: Cell, look: Look | undefined, alpha?: number) => unknown} */
  const add = (cell, look, alpha = 1) =>
    look && actors.push({ cell, look, alpha, pointedAt: true });
  for (const { kind, cells } of ghost?.marks ?? []) {
    for (const block of unpack(cells)) {
      if (kind === "added") add(block.cell, iceLook(palette, block), 0.55);
      if (kind === "fallen") add(block.cell, looks.exposed);
      else add(block.cell, kind === "taken" ? { colour: palette.accent, wash: 0.35 } : looks[kind]);
    }
  }
  if (cursor) add(cursor, { colour: palette.ink, wash: 0.08 });
  if (aim?.cell) add(aim.cell, { colour: palette.warn, wash: 0.25, dashed: true });
  if (spotlight) {
    for (const height of [0, 1])
      add([...spotlight.square, height], { colour: palette.accent, wash: 0.35 });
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
    const covered = cellsBefore(camera, cell).map((other) => {
      const beside = distances.get(String(other));
      return beside !== undefined && (!(reached || lost) || (beside >= 0 && beside <= wave));
    });
    const label = reached ? String(distance) : undefined;
    return { cell, look, covered, label, alpha: reached || lost ? 1 : GLASS };
  });
}
