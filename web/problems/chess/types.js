// The records that py/frostboard/chess sends. As in the problem, x is a row and y a column.
// Colour k has the pieces 2k and 2k + 1; colour 0 stands for the edge.

/** @import { Host, Moment, Text } from "../../base/types.js" */

/** @typedef {[x: number, y: number]} Cell */
/** @typedef {"U" | "D" | "L" | "R"} Direction */
/** @typedef {{ x: number, y: number, first: Direction, second: Direction }} Move */
/** @typedef {{ direction: Direction, end: Cell, colour: number }} Ray */
/** @typedef {{ x: number, y: number, piece: number, rays: Ray[] }} Spot */
/** @typedef {{ move: Move, blockers: number[] }} Way */

/**
 * @typedef {object} Outcome
 * @property {Move} move
 * @property {"removed" | "off-board" | "same-direction" | "occupied" | "nothing-met"
 *   | "colours-differ"} result
 * @property {Ray[]} rays
 * @property {number} colour Of the pair removed, or of the piece underfoot.
 */

/**
 * @typedef {object} Scene
 * @property {number} rows
 * @property {number} columns
 * @property {number} fingerprint The same for the same pieces.
 * @property {Uint32Array} xs By piece.
 * @property {Uint32Array} ys By piece.
 * @property {Uint32Array} order The pieces in reading order.
 * @property {Uint32Array} rounds By colour; 0 if it can never go.
 * @property {Record<string, Uint32Array>} goneAt By track and colour: a step, or 0.
 * @property {number} lastRound
 * @property {number} moves
 * @property {number} score
 * @property {number} best
 */

/**
 * A step of the usual algorithm.
 * @typedef {object} Stop
 * @property {"start" | "try" | "remove" | "end"} kind
 * @property {number[]} queue
 * @property {number[]} toTry
 * @property {number} colour
 * @property {Move[]} places
 * @property {boolean} works
 * @property {number[]} row Pieces.
 * @property {number[]} column Pieces.
 * @property {{ origin: Cell, ray: Ray }[]} neighbours
 */

/** @typedef {{ removed: number, outcome: Outcome | null, algorithm: Stop | null }} Picture */

/**
 * @typedef {object} Story
 * @property {number} colour
 * @property {"gone" | "free" | "blocked" | "touching" | "ring" | "waiting"} status
 * @property {Text} title
 * @property {Text} words
 * @property {Way[]} ways
 * @property {number[]} chain Stuck colours, each with the next in its way.
 * @property {number | null} ringStart Where the last of the chain leads back to.
 * @property {number} touching The touching pair that the chain ends in, or 0.
 */

/** @typedef {Host<Scene, Picture>} BoardHost */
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
