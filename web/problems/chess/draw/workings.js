// The algorithm's pseudocode and queue, beside the board in an exported picture.

import { localize, say } from "../../../base/language.js";
import { fill, roundBox } from "../../../stage/canvas.js";
import { markedCode } from "../types.js";
import { drawPieces } from "./pieces.js";

/** @import { Stop } from "../types.js" */
/** @import { Point } from "./camera.js" */
/** @import { Pen } from "./pen.js" */

export const WORKINGS_WIDTH = 320;
const MARGIN = 16;
const INNER_WIDTH = WORKINGS_WIDTH - 2 * MARGIN;
const LINE_HEIGHT = 25;
const INDENT = 16;
const PITCH = INNER_WIDTH / 8;
const MOST_PIECES = 16;

/**
 * To the right of the pen's own area.
 * @type {(pen: Pen, stop: Stop) => void}
 */
export function drawWorkings(pen, stop) {
  const { context, size, appearance } = pen;
  context.save();
  context.translate(size.width, 0);
  context.fillStyle = appearance.token("--panel-sunken");
  context.fillRect(0, 0, WORKINGS_WIDTH, size.height);
  context.translate(MARGIN, MARGIN);
  for (const line of markedCode(pen.scene, stop)) {
    drawCodeLine(pen, line);
    context.translate(0, LINE_HEIGHT);
  }
  context.translate(0, MARGIN);
  drawList(pen, say("Queue", "队列"), stop.queue);
  context.translate(0, LINE_HEIGHT + 2 * PITCH + MARGIN);
  drawList(pen, say("Still to try", "待尝试"), stop.toTry);
  context.restore();
}

/** @type {(pen: Pen, line: ReturnType<typeof markedCode>[number]) => void} */
function drawCodeLine(pen, { depth, words, mark }) {
  const { context, appearance } = pen;
  const ink = mark === "present" ? "--on-accent" : mark ? "--ink" : "--ink-soft";
  if (mark) {
    const height = LINE_HEIGHT - 1;
    roundBox(context, [INNER_WIDTH / 2, height / 2], INNER_WIDTH + MARGIN, height, 5);
    fill(context, appearance.token(mark === "present" ? "--accent" : "--accent-soft"));
  }
  write(pen, localize(words), [depth * INDENT, LINE_HEIGHT / 2], ink, "--font-mono");
}

/** @type {(pen: Pen, title: string, colours: number[]) => void} */
function drawList(pen, title, colours) {
  write(pen, title, [0, LINE_HEIGHT / 2], "--ink");
  /** @type {(place: number) => Point} */
  const middleOf = (place) => [
    ((place % 8) + 0.5) * PITCH,
    LINE_HEIGHT + (Math.floor(place / 8) + 0.5) * PITCH,
  ];
  const shown = colours.length > MOST_PIECES ? colours.slice(0, MOST_PIECES - 1) : colours;
  const pieces = shown.map((colour, place) => ({ colour, at: middleOf(place) }));
  drawPieces({ ...pen, tint: "pair" }, pieces, 0.85 * PITCH);
  const more = colours.length - shown.length;
  const rest = more ? `+${more}` : shown.length ? "" : say("Empty", "空");
  const [left, top] = middleOf(shown.length);
  write(pen, rest, [left - PITCH / 2, top], "--ink-soft");
}

/** @type {(pen: Pen, words: string, at: Point, ink: string, font?: string) => void} */
function write({ context, appearance: { token } }, words, [left, middle], ink, font = "--font") {
  Object.assign(context, { textAlign: "left", textBaseline: "middle", fillStyle: token(ink) });
  context.font = `15px ${token(font)}`;
  context.fillText(words, left, middle, WORKINGS_WIDTH - MARGIN - left);
}
