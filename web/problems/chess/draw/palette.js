// The board's colours, from the tokens in chess.css, and how each pair is told from the others.

import { oncePerObject } from "../../../base/caches.js";
import { blend, pageInks, parseHex } from "../../../base/colours.js";
import { isMissed } from "../types.js";

/** @import { Appearance } from "../../../base/appearance.js" */
/** @import { Rgb } from "../../../base/colours.js" */
/** @import { Scene } from "../types.js" */

/** @typedef {"pair" | "round" | "missed"} Tint What the colour of a piece shows. */
/** @typedef {ReturnType<typeof readPalette>} Palette */

const HUES = 12;
const SHAPES = 3;
const ROUND_STOPS = 5;
const ROUND_SHADES = 24;
// A piece is drawn with one of `Palette.paints`: the hues, then the rounds' shades, then these.
const GREY = HUES + ROUND_SHADES;
const MISSED = GREY + 1;

export const paletteOf = oncePerObject(readPalette);

/** @param {Appearance} appearance */
function readPalette({ token, projector }) {
  /** @param {string} name */
  const rgb = (name) => parseHex(token(name));
  const shades = Array.from({ length: ROUND_SHADES }, (_, shade) => {
    const along = (shade / (ROUND_SHADES - 1)) * (ROUND_STOPS - 1);
    const stop = Math.min(Math.floor(along), ROUND_STOPS - 2);
    return blend(rgb(`--round-${stop + 1}`), rgb(`--round-${stop + 2}`), along - stop);
  });
  const hues = Array.from({ length: HUES }, (_, hue) => rgb(`--piece-${hue + 1}`));
  return {
    stage: token("--stage"),
    board: token("--board"),
    rim: token("--board-rim"),
    well: token("--board-well"),
    line: token("--board-line"),
    ...pageInks(token),
    density: rgb("--accent"),
    paints: [...hues, ...shades, rgb("--piece-grey"), rgb("--piece-missed")].map(makePaint),
    /** Lines and labels are this much heavier. */
    weight: projector ? 1.35 : 1,
  };
}

/** @param {Rgb} rgb */
function makePaint(rgb) {
  const isLight = 0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2] > 150;
  return {
    rgb,
    face: css(rgb),
    shine: css(blend(rgb, [255, 255, 255], 0.26)),
    side: css(blend(rgb, [10, 20, 50], 0.34)),
    label: isLight ? css(blend(rgb, [8, 14, 30], 0.86)) : "#fff",
  };
}

/**
 * A function from a colour of the problem to an index into `Palette.paints`.
 * @param {Scene} scene
 * @param {Tint} tint
 * @returns {(colour: number) => number}
 */
export function paintChooser(scene, tint) {
  if (tint === "missed") return (colour) => (isMissed(scene, colour) ? MISSED : GREY);
  if (tint === "pair") return (colour) => (colour - 1) % HUES;
  const { rounds } = scene;
  const perRound = (ROUND_SHADES - 1) / Math.max(1, scene.lastRound - 1);
  return (colour) => (rounds[colour] ? HUES + Math.round((rounds[colour] - 1) * perRound) : GREY);
}

/**
 * When the hues run out they come round again on another shape.
 * @param {number} colour
 */
export const shapeOf = (colour) => Math.floor((colour - 1) / HUES) % SHAPES;

/** @param {Rgb} rgb */
const css = (rgb) => `rgb(${rgb.join(" ")})`;
