// A piece seen from close by: a numbered token with some thickness.

import { disc, fill, outline, roundBox, setFont } from "../../../stage/canvas.js";
import { fade } from "../../../stage/colours.js";
import { isMissed } from "../types.js";
import { shapeOf } from "./palette.js";

/** @import { Point } from "./camera.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./pen.js" */

const SMALLEST_LABEL = 7;
const MOST_SPRITES = 300;
const SPRITE_MARGIN = 1.3;

/** @type {Map<string, OffscreenCanvas>} */
const sprites = new Map();

/**
 * Many pieces of one size. Fonts and sprites are costly to switch, so they are set up once.
 * @type {(pen: Pen, pieces: { colour: number, at: Point }[], diameter: number) => void}
 */
export function drawPieces(pen, pieces, diameter) {
  const { context, palette, ratio } = pen;
  const side = 2 * Math.ceil((diameter * ratio * SPRITE_MARGIN) / 2);
  /** @type {OffscreenCanvas[]} */
  const used = [];
  /** @param {number} centre */
  const corner = (centre) => (Math.round(centre * ratio) - side / 2) / ratio;
  for (const { colour, at } of pieces) {
    const [paint, shape] = [pen.paintOf(colour), shapeOf(colour)];
    const look = paint + shape * palette.paints.length;
    used[look] ??= spriteOf(palette.paints[paint], shape, side);
    context.drawImage(used[look], corner(at[0]), corner(at[1]), side / ratio, side / ratio);
  }
  labelPieces(pen, pieces, diameter, (colour) => palette.paints[pen.paintOf(colour)].label);
  if (pen.tint !== "pair" && diameter >= 28) tagPieces(pen, pieces, diameter);
}

/**
 * The outline of a piece that has gone, or is not there yet.
 * @type {(pen: Pen, colour: number, at: Point) => void}
 */
export function drawGhost(pen, colour, at) {
  const { context, palette, focusDiameter } = pen;
  const { face } = palette.paints[pen.paintOf(colour)];
  traceShape(context, shapeOf(colour), at, 0.46 * focusDiameter);
  fill(context, palette.board);
  outline(context, face, Math.max(1.5, focusDiameter / 18), [focusDiameter / 8, focusDiameter / 8]);
  fill(context, fade(face, 0.16));
  const lowered = /** @type {Point} */ ([at[0], at[1] + 0.03 * focusDiameter]);
  labelPieces(pen, [{ colour, at: lowered }], 0.92 * focusDiameter, () => palette.inkSoft);
}

/**
 * @param {Pen} pen
 * @param {{ colour: number, at: Point }[]} pieces
 * @param {number} diameter
 * @param {(colour: number) => string} inkOf
 */
function labelPieces(pen, pieces, diameter, inkOf) {
  const { context } = pen;
  for (let digits = 1; digits <= 7; digits++) {
    // Whole sizes keep the glyph cache warm while zooming.
    const roomy = Math.round(diameter * Math.min(0.5, 1.28 / (digits + 0.8)));
    const height = Math.max(roomy, SMALLEST_LABEL);
    if (roomy < height && diameter < Math.max(11, 5.5 * digits)) return;
    const [low, high] = [10 ** (digits - 1), 10 ** digits];
    const group = pieces.filter(({ colour }) => colour >= low && colour < high);
    if (group.length) setFont(pen, height, 700, "center", "alphabetic");
    for (const { colour, at } of group) {
      context.fillStyle = inkOf(colour);
      context.fillText(String(colour), at[0], at[1] + 0.36 * height - 0.035 * diameter);
    }
  }
}

/**
 * Says in a corner of each piece what its tint says.
 * @type {(pen: Pen, pieces: { colour: number, at: Point }[], diameter: number) => void}
 */
function tagPieces({ context, palette, scene, tint }, pieces, diameter) {
  const height = Math.round(Math.max(9, diameter * 0.22));
  setFont({ context, palette }, height, 700, "center", "alphabetic");
  for (const { colour, at } of pieces) {
    if (tint === "missed" && !isMissed(scene, colour)) continue;
    const tag = tint === "missed" ? "!" : String(scene.rounds[colour] || "×");
    const width = height * (0.8 + 0.6 * tag.length);
    const [middle, top] = [at[0] + 0.56 * diameter - width / 2, at[1] - 0.58 * diameter];
    roundBox(context, [middle, top + 0.7 * height], width, 1.4 * height);
    fill(context, palette.ink);
    context.fillStyle = palette.panel;
    context.fillText(tag, middle, top + 1.06 * height);
  }
}

/**
 * @param {Palette["paints"][number]} paint
 * @param {number} shape
 * @param {number} side In device pixels.
 */
function spriteOf(paint, shape, side) {
  const key = `${paint.face} ${shape} ${side}`;
  const known = sprites.get(key);
  if (known) return known;
  if (sprites.size > MOST_SPRITES) sprites.clear();
  const sprite = new OffscreenCanvas(side, side);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (sprite.getContext("2d"));
  const [middle, radius] = [side / 2, side / 2 / SPRITE_MARGIN];
  const face = context.createLinearGradient(0, middle - radius, 0, middle + 0.5 * radius);
  face.addColorStop(0, paint.shine);
  face.addColorStop(1, paint.face);
  /** @type {[string | CanvasGradient, number, number][]} */
  const layers = [
    ["rgb(8 20 40 / 7%)", 0.17, 1.06],
    ["rgb(8 20 40 / 12%)", 0.14, 1],
    [paint.side, 0.06, 0.98],
    [face, -0.07, 0.98],
  ];
  for (const [colour, drop, share] of layers) {
    traceShape(context, shape, [middle, middle + drop * radius], share * radius);
    fill(context, colour);
  }
  traceShape(context, shape, [middle, middle - 0.07 * radius], 0.84 * radius);
  outline(context, "rgb(255 255 255 / 24%)", 0.05 * radius);
  sprites.set(key, sprite);
  return sprite;
}

/**
 * A disc, a rounded square or a rounded hexagon.
 * @param {import("../../../stage/canvas.js").Context} context
 * @param {number} shape
 * @param {Point} at
 * @param {number} radius
 */
function traceShape(context, shape, at, radius) {
  if (shape === 0) return disc(context, at, radius);
  if (shape === 1) return roundBox(context, at, 1.86 * radius, 1.86 * radius, 0.4 * radius);
  /** @type {(index: number) => Point} */
  const corner = (index) => [
    at[0] + 1.1 * radius * Math.cos((index * Math.PI) / 3),
    at[1] + 1.1 * radius * Math.sin((index * Math.PI) / 3),
  ];
  context.beginPath();
  context.moveTo(at[0], corner(-1)[1]);
  for (let side = -1; side < 5; side++)
    context.arcTo(...corner(side), ...corner(side + 1), 0.3 * radius);
  context.closePath();
}
