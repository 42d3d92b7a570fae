// Where the user's program has another house than the true one.

import { say } from "../../../base/language.js";
import { clamp } from "../../../base/numbers.js";
import { fill, setFont } from "../../../stage/canvas.js";
import { fade, mix } from "../../../stage/colours.js";
import {
  againstOurs,
  drawDriftFlag,
  drawLegend,
  drawSign,
  driftIn,
  EXTRA,
  heldIn,
  LACKING,
} from "../../../stage/program.js";
import { Part } from "../types.js";
import { facesWhere } from "./blocks.js";
import { patch, stroke } from "./pen.js";
import { solidsOf } from "./solids.js";

/** @import { Size } from "../../../base/types.js" */
/** @import { ProgramWorld } from "../../../base/view.js" */
/** @import { Cell } from "../types.js" */
/** @import { Actor } from "./actors.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Shot } from "./render.js" */

// More signs than this would hide what they are about.
const MOST_SIGNS = 24;
const SMALLEST_WITH_DIGITS = 12;

/** @type {(world: ProgramWorld | null | undefined, quantity: string) => ProgramWorld["held"][number]["differing"]} */
const differing = (world, quantity) => heldIn(world, quantity)?.differing ?? [];

/** @param {ProgramWorld | null | undefined} world */
export function blocksOf(world) {
  const all = differing(world, "blocks");
  const [lacking, extra] = [0, 1].map((has) =>
    all
      .filter(({ theirs }) => Number(theirs !== 0) === has)
      .map(({ cell }) => /** @type {Cell} */ (cell)),
  );
  return { lacking, extra };
}

/**
 * `bodies` stand among the true blocks. `outlines` go over everything, so that none is hidden.
 * @type {(pen: Pen, shot: Shot) => { bodies: Actor[], outlines: Actor[] }}
 */
export function programActors({ camera, palette }, { program, picture, view }) {
  const { extra, lacking } = blocksOf(program);
  const solids = solidsOf(picture);
  const colour = palette.program;
  /** @type {(cells: Cell[], look: Actor["look"], alpha: number, amongBlocks?: boolean) => Actor[]} */
  const cast = (cells, look, alpha, amongBlocks) => {
    const together = new Set(cells.map(String));
    /** @param {Cell} other */
    const covers = (other) =>
      amongBlocks
        ? other[2] < view.layers && (together.has(String(other)) || solids.partAt(other) >= 0)
        : together.has(String(other));
    return cells
      .filter((cell) => !amongBlocks || cell[2] < view.layers)
      .map((cell) => ({ cell, look, alpha, covered: facesWhere(camera, cell, covers) }));
  };
  const ice = { colour: mix(colour, palette.light, 0.2), part: Part.WALL, variant: 0 };
  const pale = mix(palette.light, colour, 0.14);
  return {
    bodies: [...cast(extra, ice, 1, true), ...cast(lacking, { colour: pale, wash: 0.72 }, 1, true)],
    outlines: [
      ...cast(extra, { colour, wash: 0.2 }, 0.85),
      ...cast(lacking, { colour, wash: 0.06, dashed: true }, 1),
    ],
  };
}

/** @type {(pen: Pen, shot: Shot) => void} */
export function drawProgramSquares(pen, { program }) {
  const { context, palette } = pen;
  for (const { cell, ours } of differing(program, "frost")) {
    patch(pen, cell, 0.06);
    // Opaque, since the true digit moves aside for the program's.
    fill(context, mix(palette.frost[ours], palette.program, 0.14));
    stroke(pen, palette.program, 1.5);
  }
}

/** @type {(pen: Pen, size: Size, shot: Shot) => void} */
export function drawProgramLabels(pen, size, { program, picture }) {
  if (!program) return;
  const { camera } = pen;
  const { extra, lacking } = blocksOf(program);
  const radius = clamp(camera.scale * 0.2, 5.5, 13);
  const cell = driftIn(program, "blocks") ?? driftIn(program, "frost");
  if (cell) {
    const at = camera.project(cell[0] + 0.5, cell[1] + 0.5, (cell[2] ?? -0.5) + 0.5);
    // The label clears the blocks that stand on this one.
    const stacked = [...extra, ...lacking].filter(
      ([row, column]) => row === cell[0] && column === cell[1],
    );
    const solids = solidsOf(picture);
    let height = Math.max(0, ...stacked.map((each) => each[2] + 1));
    while (solids.partAt([cell[0], cell[1], height]) >= 0) height++;
    const [, top] = camera.project(cell[0] + 0.5, cell[1] + 0.5, height);
    drawDriftFlag(pen, size, program, at, radius + 1, at[1] - top + 0.5 * camera.scale);
  }
  // After the flag, whose stem would make a plus look like a minus.
  if (camera.scale >= SMALLEST_WITH_DIGITS) drawDigits(pen, program, radius);
  if (extra.length + lacking.length <= MOST_SIGNS) {
    for (const each of extra) drawSign(pen, camera.centreOf(each), EXTRA, radius);
    for (const each of lacking) drawSign(pen, camera.centreOf(each), LACKING, radius);
  }
  drawLegend(pen, size, program, legendOf(program));
}

/** The true frost, and the program's beside it. @type {(pen: Pen, world: ProgramWorld, radius: number) => void} */
function drawDigits(pen, world, radius) {
  const { context, camera, palette } = pen;
  for (const { cell, theirs, ours } of differing(world, "frost")) {
    const [x, y] = camera.project(cell[0] + 0.5, cell[1] + 0.5);
    setFont(pen, 1.6 * radius);
    Object.assign(context, { strokeStyle: fade(palette.snow, 0.8), lineWidth: 2.5 });
    context.setLineDash([]);
    context.strokeText(String(ours), x - 1.1 * radius, y + 0.5);
    context.fillStyle = palette.frostInk;
    context.fillText(String(ours), x - 1.1 * radius, y + 0.5);
    drawSign(pen, [x + 0.75 * radius, y], String(theirs), radius);
  }
}

/** @param {ProgramWorld} world */
function legendOf(world) {
  const { extra, lacking } = blocksOf(world);
  const [[frost, ...more], [stock]] = [differing(world, "frost"), differing(world, "stock")];
  return [
    extra.length && {
      sign: EXTRA,
      words: say(`${extra.length} too many`, `多了 ${extra.length} 块`),
    },
    lacking.length && {
      sign: LACKING,
      words: say(`${lacking.length} missing`, `少了 ${lacking.length} 块`),
    },
    frost && {
      sign: String(frost.theirs),
      words: more.length
        ? say(`frost differs on ${more.length + 1} squares`, `${more.length + 1} 格冷冻度不同`)
        : againstOurs(world, say("frost", "冷冻度"), frost.ours),
    },
    stock && {
      sign: String(stock.theirs),
      words: againstOurs(world, say("in stock", "库存"), stock.ours),
    },
  ].flatMap((entry) => entry || []);
}
