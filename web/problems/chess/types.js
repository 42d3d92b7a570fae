// As in the problem, x is a row and y a column.
// Colour k has the pieces 2k and 2k + 1; colour 0 stands for the edge.

/** @import { Queries } from "../../base/generated/chess.js" */
/** @import { Host, Moment } from "../../base/view.js" */

/** @typedef {import("../../base/generated/chess.js").Move} Move */
/** @typedef {import("../../base/generated/chess.js").Ray} Ray */
/** @typedef {import("../../base/generated/chess.js").Spot} Spot */
/** @typedef {import("../../base/generated/chess.js").Outcome} Outcome */
/** @typedef {import("../../base/generated/chess.js").Scene} Scene */
/** @typedef {import("../../base/generated/chess.js").AlgorithmStep} Stop */
/** @typedef {import("../../base/generated/chess.js").Picture} Picture */
/** @typedef {import("../../base/generated/chess.js").Story} Story */
/** @typedef {[x: number, y: number]} Cell */
/** @typedef {Ray["direction"]} Direction */
/** @typedef {Host<Scene, Picture, Queries>} BoardHost */
/** @typedef {Moment<Scene, Picture>} BoardMoment */

/** @type {Record<Direction, Cell>} */
export const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
export const DIRECTIONS = /** @type {Direction[]} */ (Object.keys(STEPS));

/** @param {Scene} scene */
export const colourCount = (scene) => scene.rounds.length - 1;

/**
 * @param {Scene} scene
 * @param {number} piece
 * @returns {Cell}
 */
export const cellOf = (scene, piece) => [scene.xs[piece], scene.ys[piece]];

/**
 * @param {Scene} scene
 * @param {number} colour
 */
export const cellsOf = (scene, colour) => [
  cellOf(scene, 2 * colour),
  cellOf(scene, 2 * colour + 1),
];

/**
 * Whether the best play removes a pair that the player's moves leave.
 * @param {Scene} scene
 * @param {number} colour
 */
export const isMissed = (scene, colour) => scene.rounds[colour] > 0 && !scene.goneAt.input[colour];

/**
 * The pseudocode, with the lines that this step is on marked.
 * @param {Scene} scene
 * @param {Stop} stop
 */
export const markedCode = (scene, { lines }) =>
  scene.pseudocode.map((line, at) => ({
    ...line,
    mark: /** @type {const} */ (["present", "caller"]).find((_, level) => lines[level] === at),
  }));
