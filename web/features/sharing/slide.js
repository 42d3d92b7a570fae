// A picture with its caption underneath, as exported.

import { appearance } from "../../base/appearance.js";
import { localize } from "../../base/language.js";

/** @import { Frame } from "../../base/types.js" */
/** @import { ProgramWorld } from "../../base/view.js" */
/** @import { Pictures } from "../../workspace/parts.js" */

/** @typedef {{ text: string, font: string, colour: string, height: number }} Line */

const PICTURE = { width: 800, height: 500 };
const MARGIN = 20;
const MOST_OUTPUT_LINES = 6;
/** Safari refuses a canvas much taller than this makes it. */
const MOST_PROSE_LINES = 150;
/** A Chinese character with its closing punctuation, or a word with the space after it. */
const UNBREAKABLE = /\p{Script=Han}[，。：；？！、）””]*\s*|[^\s\p{Script=Han}]{1,36}\s*/gu;

/**
 * @param {import("../../workspace/captions.js").CaptionText} caption
 * @returns {Line[]}
 */
export function layOutCaption(caption) {
  const { token } = appearance.peek();
  const measurer = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  /** @type {[string, string, string, number, number?][]} */
  const paragraphs = [
    [caption.title, `600 20px ${token("--font")}`, "--ink", 30],
    [caption.note, `500 16px ${token("--font")}`, "--accent", 24],
    [caption.explanation.replaceAll("`", ""), `16px ${token("--font")}`, "--ink", 24],
    [caption.command, `600 14px ${token("--font-mono")}`, "--ink", 22, MOST_OUTPUT_LINES],
    [caption.printed, `14px ${token("--font-mono")}`, "--ink-soft", 20, MOST_OUTPUT_LINES],
  ];
  return paragraphs.flatMap(([words, font, colour, height, most = MOST_PROSE_LINES]) => {
    measurer.font = font;
    const lines = words.split("\n").flatMap((paragraph) => wrap(measurer, paragraph));
    if (lines.length > most) lines.splice(most, Infinity, "…");
    return lines.map((text) => ({ text, font, colour: token(colour), height }));
  });
}

/**
 * @param {CanvasRenderingContext2D} measurer
 * @param {string} paragraph
 */
function wrap(measurer, paragraph) {
  /** @type {string[]} */
  const lines = [];
  for (const piece of paragraph.match(UNBREAKABLE) ?? []) {
    const longer = lines.length ? lines.at(-1) + piece : null;
    if (longer && measurer.measureText(longer.trimEnd()).width <= PICTURE.width - 2 * MARGIN) {
      lines[lines.length - 1] = longer;
    } else lines.push(piece);
  }
  return lines;
}

/**
 * A canvas tall enough for each of these captions.
 * @param {Line[][]} captions
 * @param {number} scale Pixels for each CSS pixel.
 */
export function createSlide(captions, scale) {
  const heights = captions.map((lines) => lines.reduce((total, line) => total + line.height, 0));
  const canvas = document.createElement("canvas");
  canvas.width = PICTURE.width * scale;
  canvas.height = (PICTURE.height + Math.max(...heights) + 1.5 * MARGIN) * scale;
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.scale(scale, scale);
  return context;
}

/**
 * @param {CanvasRenderingContext2D} context From `createSlide`.
 * @param {Pictures} workspace
 * @param {{ frame: Frame, upcoming?: Frame | null, program: ProgramWorld | null, caption: Line[],
 *   progress: number }} content
 */
export function paintSlide(context, workspace, { frame, upcoming, program, caption, progress }) {
  const look = appearance.peek();
  const problem = workspace.problem.peek();
  const scene = workspace.evaluation.summary.peek()?.scene;
  const view = workspace.view.peek();
  context.save();
  problem.paint(context, PICTURE, {
    frame,
    upcoming,
    program,
    scene,
    view,
    frameOnStage: workspace.evaluation.moment.peek()?.frame,
    appearance: look,
    progress,
    thumbnail: false,
    detailed: true,
  });
  context.restore();

  context.save();
  context.fillStyle = look.token("--panel");
  context.fillRect(0, PICTURE.height, PICTURE.width, context.canvas.height);
  context.textBaseline = "middle";
  let y = PICTURE.height + 0.75 * MARGIN;
  for (const { text, font, colour, height } of caption) {
    Object.assign(context, { font, fillStyle: colour });
    context.fillText(text, MARGIN, y + height / 2);
    y += height;
  }
  const steps = workspace.playback.track.peek()?.tones.length;
  const font = `12px ${look.token("--font")}`;
  Object.assign(context, { font, fillStyle: look.token("--ink-soft"), textAlign: "right" });
  const credit = `${frame.position.step} / ${steps} · ${localize(problem.credit)} · Frostboard`;
  context.fillText(credit, PICTURE.width - MARGIN, PICTURE.height + 0.5 * MARGIN + 2);
  context.restore();
}
