// The board's colours, from the tokens in chess.css, and how each pair is told from the others.

import { oncePerObject } from "../../../base/caches.js";
import { mix, pageInks, parseHex } from "../../../stage/colours.js";
import { isMissed } from "../types.js";

/** @import { Appearance } from "../../../base/appearance.js" */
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
  const shades = Array.from({ length: ROUND_SHADES }, (_, shade) => {
    const along = (shade / (ROUND_SHADES - 1)) * (ROUND_STOPS - 1);
    const stop = Math.min(Math.floor(along), ROUND_STOPS - 2);
    return mix(token(`--round-${stop + 1}`), token(`--round-${stop + 2}`), along - stop);
  });
  const hues = Array.from({ length: HUES }, (_, hue) => token(`--piece-${hue + 1}`));
  return {
    board: token("--board"),
    rim: token("--board-rim"),
    well: token("--board-well"),
    line: token("--board-line"),
    ...pageInks(token),
    paints: [...hues, ...shades, token("--piece-grey"), token("--piece-missed")].map(makePaint),
    /** Lines and labels are this much heavier. */
    weight: projector ? 1.35 : 1,
  };
}

/** @param {string} face */
function makePaint(face) {
  const [red, green, blue] = parseHex(face);
  const isLight = 0.3 * red + 0.59 * green + 0.11 * blue > 150;
  return {
    face,
    shine: mix(face, "#ffffff", 0.26),
    side: mix(face, "#0a1432", 0.34),
    label: isLight ? mix(face, "#080e1e", 0.86) : "#fff",
  };
}

/** @type {(view: import("../../../base/types.js").ViewState) => Tint} */
export const tintOf = ({ tint }) => (tint === "round" || tint === "missed" ? tint : "pair");

/** @param {number} colour */
export const hueOf = (colour) => (colour - 1) % HUES;

/**
 * A function from a colour of the problem to an index into `Palette.paints`.
 * @param {Scene} scene
 * @param {Tint} tint
 * @returns {(colour: number) => number}
 */
export function paintChooser(scene, tint) {
  if (tint === "missed") return (colour) => (isMissed(scene, colour) ? MISSED : GREY);
  if (tint === "pair") return hueOf;
  const { rounds } = scene;
  const perRound = (ROUND_SHADES - 1) / Math.max(1, scene.lastRound - 1);
  return (colour) => (rounds[colour] ? HUES + Math.round((rounds[colour] - 1) * perRound) : GREY);
}

/**
 * When the hues run out they come round again on another shape.
 * @param {number} colour
 */
export const shapeOf = (colour) => Math.floor((colour - 1) / HUES) % SHAPES;
