// What both stages share in drawing the world of the user's program over the true one.

import { say } from "../base/language.js";
import { clamp } from "../base/numbers.js";
import { fill, outline, roundBox, setFont } from "./canvas.js";
import { fade } from "./colours.js";

/** @import { Size } from "../base/types.js" */
/** @import { ProgramWorld } from "../base/view.js" */
/** @import { Point } from "./canvas.js" */

/** @typedef {ReturnType<typeof import("./colours.js").pageInks> & { weight: number }} Inks */
/** @typedef {{ context: CanvasRenderingContext2D, palette: Inks }} Pen */
/** @typedef {{ sign: string, words: string }} LegendEntry */

/** The signs of what only the program has, and of what it lacks. */
export const [EXTRA, LACKING] = ["+", "−"];
const SAME = "=";
const LEGEND_MARGIN = 6;
const LEGEND_ROOM = 22;

/**
 * The room left under a fitted scene. It is left at every step, so the scene never jumps.
 * @param {ProgramWorld | null | undefined} world
 */
export const roomForLegend = (world) => (world ? LEGEND_ROOM : 0);

/** @type {(world: ProgramWorld | null | undefined, quantity: string) => ProgramWorld["held"][number] | undefined} */
export const heldIn = (world, quantity) => world?.held.find((each) => each.quantity === quantity);

/**
 * The cell of the first drift, if it differs now.
 * @type {(world: ProgramWorld, quantity: string) => number[] | undefined}
 */
export function driftIn(world, quantity) {
  if (world.drift?.quantity !== quantity) return;
  const cells = heldIn(world, quantity)?.differing.map(({ cell }) => cell);
  return cells?.find((cell) => String(cell) === String(world.drift?.cell));
}

/**
 * The words after one of the program's numbers. Part of the way through a step it is not yet wrong.
 * @type {(world: ProgramWorld, what: string, ours: number) => string}
 */
export const againstOurs = ({ line }, what, ours) =>
  line ? what : say(`${what}, not ${ours}`, `${what}（应为 ${ours}）`);

/**
 * A sign or a number of the program's, on a disc. That of something lacking is hollow.
 * @type {(pen: Pen, at: Point, sign: string, radius: number) => void}
 */
export function drawSign(pen, [x, y], sign, radius) {
  const { context, palette } = pen;
  const [paper, ink] =
    sign === LACKING || sign === SAME
      ? [palette.panel, palette.program]
      : [palette.program, palette.panel];
  context.save();
  setFont(pen, 1.45 * radius, 700);
  const half = Math.max(radius, (context.measureText(sign).width + 0.7 * radius) / 2);
  roundBox(context, [x, y], 2 * half, 2 * radius);
  fill(context, paper);
  outline(context, ink, radius / 6);
  context.fillStyle = ink;
  // Drawn, since a font's plus and minus are thin and off centre.
  const [long, short] = [radius, 0.26 * radius];
  if (sign === EXTRA) context.fillRect(x - short / 2, y - long / 2, short, long);
  if (sign === EXTRA || sign === LACKING)
    context.fillRect(x - long / 2, y - short / 2, long, short);
  else if (sign === SAME)
    for (const by of [-1.3, 0.5]) context.fillRect(x - long / 2, y + by * short, long, 0.8 * short);
  else context.fillText(sign, x, y + 0.08 * radius);
  context.restore();
}

/**
 * A label on a stem that begins `reach` pixels above a point, or below it if there is no room.
 * The label is at least `clearance` away.
 * @type {(pen: Pen, size: Size, world: ProgramWorld, at: Point, reach: number, clearance?: number) => void}
 */
export function drawDriftFlag(pen, size, { drift }, [x, y], reach, clearance = 0) {
  const { context, palette } = pen;
  if (x < 0 || y < 0 || x > size.width || y > size.height) return;
  const words = drift?.unwatched.length
    ? say("First drift we can see", "可见的最早偏离")
    : say("First drift", "最早偏离");
  const pixels = 12 * palette.weight;
  context.save();
  setFont(pen, pixels);
  const width = Math.min(context.measureText(words).width + 1.3 * pixels, size.width - 4);
  const height = 1.8 * pixels;
  const raised = Math.max(14, Math.min(clearance + 4, y - height - 2) - reach);
  const [way, stem] = y - reach - raised - height < 0 ? [1, 14] : [-1, raised];
  const middle = y + way * (reach + stem + height / 2);
  const centre = clamp(x, width / 2 + 2, size.width - width / 2 - 2);
  roundBox(context, [centre, middle], width, height);
  context.rect(x - 1, Math.min(middle, y + way * reach), 2, stem + height / 2);
  outline(context, palette.panel, 3);
  fill(context, palette.program);
  context.fillStyle = palette.panel;
  context.fillText(words, centre, middle + 0.5, width - pixels);
  context.restore();
}

/**
 * On the canvas, so that exported pictures have it too: along the foot.
 * @type {(pen: Pen, size: Size, world: ProgramWorld, entries: LegendEntry[]) => void}
 */
export function drawLegend(pen, size, { held, line }, differences) {
  if (!held.length) return;
  const entries = differences.length
    ? differences
    : [{ sign: SAME, words: say("no difference seen", "未见不同") }];
  const { context, palette } = pen;
  const pixels = (size.width < 480 ? 11 : 12) * palette.weight;
  const [height, gap, radius] = [1.85 * pixels, 0.85 * pixels, 0.62 * pixels];
  context.save();
  const whose = line
    ? say(`Yours so far, at line ${line}`, `你的程序，执行到第 ${line} 行`)
    : say("Your program", "你的程序");
  const title = { sign: "", words: whose };
  let [x, row, right] = [gap, 0, 0];
  const placed = [title, ...entries].map(({ sign, words }) => {
    setFont(pen, pixels, sign ? 400 : 600, "left");
    const badge = sign ? 2 * radius + (sign.length - 1) * 1.1 * radius : 0;
    const indent = sign ? badge + 0.4 * pixels : 0;
    const width = indent + context.measureText(words).width + gap;
    if (x + width > size.width - 2 * LEGEND_MARGIN) [x, row] = [gap, row + 1];
    const left = LEGEND_MARGIN + x;
    x += width;
    right = Math.max(right, x);
    return { sign, words, left, badge, indent, row };
  });
  const top = size.height - 2 - (row + 1) * height;
  context.beginPath();
  context.roundRect(LEGEND_MARGIN, top, right, (row + 1) * height, height / 2);
  fill(context, fade(palette.panel, 0.92));
  for (const { sign, words, left, badge, indent, row } of placed) {
    const y = top + (row + 0.5) * height;
    if (sign) drawSign(pen, [left + badge / 2, y], sign, radius);
    setFont(pen, pixels, sign ? 400 : 600, "left");
    context.fillStyle = sign ? palette.ink : palette.program;
    context.fillText(words, left + indent, y + 0.5);
  }
  context.restore();
}
