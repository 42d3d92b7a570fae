// A chosen pair: its partner, where to stand, what is in the way, and why it may never go.

import { outline } from "../../../stage/canvas.js";
import { fade } from "../../../stage/colours.js";
import { cellOf, cellsOf } from "../types.js";
import { boardEdges } from "./board.js";
import { pointOf } from "./camera.js";
import { drawBadge, drawLine, drawShoulderBadge, liftPiece, lineWidth } from "./marks.js";
import { drawGhost } from "./pieces.js";

/** @import { Point } from "./camera.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Story } from "../types.js" */

/** @type {(pen: Pen, story: Story) => void} */
export function drawStory(pen, { colour, status, ways, chain, ringStart, touching }) {
  const { context, palette, scene } = pen;
  const { left, top, right, bottom } = boardEdges(pen);
  context.fillStyle = fade(palette.board, 0.62);
  context.fillRect(left, top, right - left, bottom - top);
  const cells = cellsOf(scene, colour);
  if (status === "gone") {
    for (const cell of cells) drawGhost(pen, colour, pointOf(pen, cell));
    return;
  }
  for (const { move, blockers } of ways) {
    const stroke = blockers.length
      ? { ink: palette.inkSoft, dashed: true, thin: true }
      : { ink: palette.good };
    for (const cell of cells) {
      drawLine(pen, pointOf(pen, [move.x, move.y]), pointOf(pen, cell), stroke);
    }
  }
  for (const { move, blockers } of ways) {
    const at = pointOf(pen, [move.x, move.y]);
    if (blockers.length) drawBadge(pen, at, { ink: palette.inkSoft, hollow: true, glyph: "cross" });
    else drawBadge(pen, at, { ink: palette.good, glyph: "check" });
  }
  for (const link of chain.slice(1)) drawSpan(pen, link);
  for (const link of chain.slice(1)) {
    for (const cell of cellsOf(scene, link)) liftPiece(pen, link, cell);
  }
  for (const piece of ways.flatMap((way) => way.blockers)) {
    liftPiece(pen, piece >> 1, cellOf(scene, piece), { ink: palette.bad });
  }
  for (const cell of cells) liftPiece(pen, colour, cell, { ink: palette.accent });
  const onwards = ringStart === null ? chain.slice(1) : [...chain.slice(1), chain[ringStart]];
  for (const [at, blocker] of onwards.entries()) drawWait(pen, chain[at], blocker);
  if (touching) {
    for (const cell of cellsOf(scene, touching))
      drawShoulderBadge(pen, pointOf(pen, cell), palette.bad, "cross");
  }
}

/**
 * Joins a pair's pieces along their rows and columns.
 * @type {(pen: Pen, colour: number) => void}
 */
function drawSpan(pen, colour) {
  const [one, other] = cellsOf(pen.scene, colour).map((cell) => pointOf(pen, cell));
  const stroke = { ink: pen.palette.paints[pen.paintOf(colour)].face, dashed: true, thin: true };
  /** @type {Point[]} */
  const corners = [
    [other[0], one[1]],
    [one[0], other[1]],
  ];
  const inLine = one[0] === other[0] || one[1] === other[1];
  for (const corner of corners.slice(0, inLine ? 1 : 2)) {
    drawLine(pen, one, corner, stroke);
    drawLine(pen, corner, other, stroke);
  }
}

/**
 * A bowed arrow from a pair to the one it waits for, between their two closest pieces.
 * @type {(pen: Pen, waiting: number, blocker: number) => void}
 */
function drawWait(pen, waiting, blocker) {
  const { context, palette, scene, focusDiameter } = pen;
  /** @param {number} colour */
  const points = (colour) => cellsOf(scene, colour).map((cell) => pointOf(pen, cell));
  /** @param {Point[]} ends */
  const length = ([from, to]) => Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [[from, to]] = points(waiting)
    .flatMap((one) => points(blocker).map((other) => [one, other]))
    .sort((a, b) => length(a) - length(b));
  const distance = length([from, to]);
  if (distance < 0.8 * focusDiameter) return;
  const width = 0.6 * lineWidth(pen);
  const [inset, rise] = [0.3 * focusDiameter, -0.5 * focusDiameter];
  const bow = rise - Math.min(0.25 * distance, focusDiameter);
  context.save();
  context.translate(...from);
  context.rotate(Math.atan2(to[1] - from[1], to[0] - from[0]));
  context.beginPath();
  context.moveTo(inset, rise);
  context.quadraticCurveTo(distance / 2, bow, distance - inset, rise);
  outline(context, palette.ink, width);
  context.translate(distance - inset, rise);
  context.rotate(Math.atan2(rise - bow, distance / 2 - inset));
  context.scale(width, width);
  context.fillStyle = palette.ink;
  context.fill(new Path2D("M1.6 0L-2.4-2.2V2.2z"));
  context.restore();
}
