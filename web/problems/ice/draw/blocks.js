// The blocks that stand: which of their faces show, and how each looks.

import { oncePerObject, rememberLast } from "../../../base/caches.js";
import { clamp } from "../../../base/numbers.js";
import { fade } from "../../../stage/colours.js";
import { marked, Part, unpack } from "../types.js";
import { VARIANTS } from "./cube.js";
import { scatter } from "./pen.js";
import { isStray, solidsOf } from "./solids.js";

/** @import { Camera } from "./camera.js" */
/** @import { Block, Cell } from "../types.js" */
/** @import { Actor } from "./actors.js" */
/** @import { Ice } from "./cube.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Shot } from "./render.js" */

export const STACK = VARIANTS;
const DOOR_HEIGHT = 2;
const lastActors = /** @type {ReturnType<typeof rememberLast<Actor[]>>} */ (rememberLast());

const looksOf = oncePerObject((/** @type {Palette} */ palette) =>
  palette.parts.map((colour, part) =>
    Array.from({ length: VARIANTS }, (_, variant) => ({ colour, part, variant })),
  ),
);

/** Blocks of one look share one object. @type {(palette: Palette) => (block: Block, plain?: boolean) => Ice} */
export function iceLooks(palette) {
  const looks = looksOf(palette);
  return ({ cell, part }, plain) => {
    const varies = !plain && (part === Part.WALL || part === Part.ROOF);
    // Looks repeat up a column, so that every stack of blocks is one of a few.
    const first = Math.floor(scatter(cell[0] * 71 + cell[1] * 13) * VARIANTS);
    return looks[part][varies ? (first + cell[2]) % VARIANTS : 0];
  };
}

const marksInsideStray = oncePerObject((/** @type {Shot["picture"]["effect"]} */ { marks }) =>
  marks.some(({ cells }) => unpack(cells).some(({ part }) => part === Part.INSIDE)),
);

/**
 * The height from which walls and roof are see-through. At a stage of the roof, that is
 * whatever would hide the marked cells.
 * @param {Shot} shot
 */
export function glassFrom({ view, picture: { roof, effect }, aim }) {
  if (view.glass) return 0;
  if (!roof || roof.substep === 1 || aim) return Infinity;
  // Over solid walls, a stray from inside would seem to be set in the front one.
  if (marksInsideStray(effect)) return 0;
  if (effect.marks.some(({ kind }) => kind === "exposed")) return DOOR_HEIGHT;
  return effect.marks.length > 0 || roof.doors ? roof.height : Infinity;
}

/**
 * One bit for each axis, set if `test` holds for the cell against the face that the camera sees.
 * @type {(camera: Camera, cell: Cell, test: (other: Cell) => boolean) => number}
 */
export function facesWhere({ toViewer }, cell, test) {
  const down = test([cell[0] + Math.sign(toViewer[0]), cell[1], cell[2]]) ? 1 : 0;
  const across = test([cell[0], cell[1] + Math.sign(toViewer[1]), cell[2]]) ? 2 : 0;
  return down | across | (test([cell[0], cell[1], cell[2] + 1]) ? 4 : 0);
}

/** Sorts from back to front. @type {(camera: Camera) => (a: Actor, b: Actor) => number} */
export function byDepth({ toViewer }) {
  const [down, across] = toViewer.map((share) => (share < 0 ? -1 : 1));
  return ({ cell: a }, { cell: b }) =>
    (a[0] - b[0]) * down || (a[1] - b[1]) * across || a[2] - b[2];
}

/** From back to front. @type {(pen: Pen, shot: Shot) => Actor[]} */
export function blockActors(pen, shot) {
  const { picture, progress, view, turning } = shot;
  const facing = pen.camera.toViewer.map(Math.sign);
  const inputs = [picture, progress, view.layers, glassFrom(shot), turning, pen.palette, ...facing];
  return lastActors(inputs, () => inStacks(castBlocks(pen, shot).sort(byDepth(pen.camera))));
}

/** Joins like blocks that stand on each other, since a stamp costs much the same at any size.
 * @type {(sorted: Actor[]) => Actor[]}
 */
function inStacks(sorted) {
  const actors = [];
  for (let at = 0; at < sorted.length; at++) {
    const base = sorted[at];
    const above = base.cell[2] % STACK === 0 ? sorted.slice(at + 1, at + STACK) : [];
    const alike = above.filter(
      ({ cell, look, covered, tinted, alpha }, index) =>
        cell[0] === base.cell[0] &&
        cell[1] === base.cell[1] &&
        cell[2] === base.cell[2] + index + 1 &&
        look.colour === base.look.colour &&
        covered !== undefined &&
        covered === base.covered &&
        tinted === base.tinted &&
        alpha === base.alpha,
    );
    if (alike.length === STACK - 1) at += alike.length;
    actors.push(
      alike.length === STACK - 1 ? { ...base, above: above.map(({ look }) => look) } : base,
    );
  }
  return actors;
}

/** @type {(pen: Pen, shot: Shot) => Actor[]} */
function castBlocks({ camera, palette }, shot) {
  const { picture, progress, view } = shot;
  const solids = solidsOf(picture);
  const lookOf = iceLooks(palette);
  const panes = palette.parts.map((colour) => ({ colour, wash: 0.26 }));
  const veil = glassFrom(shot);
  const added = progress < 1 ? marked(picture.effect, "added") : [];
  const turns = new Map(added.map(({ cell }, at) => [solids.indexOf(cell), at / added.length]));
  const tint = picture.roof?.perfect ? fade(palette.glow, 0.8) : fade(palette.deep, 0.3);

  /** @param {Cell} cell */
  const stands = (cell) =>
    cell[2] < view.layers && solids.partAt(cell) >= 0 && !turns.has(solids.indexOf(cell));
  /** @param {Cell} cell */
  const isOpaque = (cell) => stands(cell) && (cell[2] < veil || isStray(solids.partAt(cell)));
  /** @param {Cell} cell */
  const isSheltered = (cell) => {
    if (!solids.onField(cell[0], cell[1])) return false;
    const top = solids.skyline[cell[0] * picture.site.size + cell[1]] - 1;
    return top > cell[2] && isOpaque([cell[0], cell[1], top]);
  };

  /** @type {Actor[]} */
  const actors = [];
  for (const block of solids.blocks) {
    const { cell, part } = block;
    if (cell[2] >= view.layers) continue;
    // Every stamp is drawn afresh while the camera turns, so there are fewer looks then.
    const ice = lookOf(block, shot.turning);
    const glass = cell[2] >= veil && !isStray(part);
    const look = glass ? panes[part] : ice;
    const alpha = glass ? (part === Part.ROOF ? 0.3 : 0.5) : 1;
    const turn = turns.get(solids.indexOf(cell));
    if (turn === undefined) {
      const covered = facesWhere(camera, cell, glass ? stands : isOpaque);
      if (covered !== 7)
        actors.push({
          cell,
          look,
          alpha,
          covered,
          tint,
          tinted: facesWhere(camera, cell, isSheltered),
        });
    } else {
      const landed = clamp((progress - 0.45 * turn) / 0.55, 0, 1);
      // The first block is visible from the first frame: a click must show at once.
      const arrival = turn && !landed ? 0 : Math.min(1, 0.5 + 2 * landed);
      actors.push({ cell, look, alpha: alpha * arrival, lift: 0.7 * (1 - landed ** 2) });
    }
  }
  return actors;
}
