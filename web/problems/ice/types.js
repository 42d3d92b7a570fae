/** @import { PartMembers, Queries } from "../../base/generated/ice.js" */
/** @import { Host, Moment } from "../../base/view.js" */

/** @typedef {[row: number, column: number]} Square */
/** @typedef {[row: number, column: number, height: number]} Cell */
/** @typedef {import("../../stage/canvas.js").Point} Point */
/** @typedef {Footprint & { levels: number, rim: number, depth: number, close: boolean }} Area What the camera frames and the rulers number. */
/** @typedef {{ cell: Cell, part: number }} Block */
/** @typedef {import("../../base/generated/ice.js").Footprint} Footprint */
/** @typedef {import("../../base/generated/ice.js").Site} Site */
/** @typedef {import("../../base/generated/ice.js").Arrow} Arrow */
/** @typedef {import("../../base/generated/ice.js").Effect} Effect */
/** @typedef {import("../../base/generated/ice.js").Aim} Aim */
/** @typedef {import("../../base/generated/ice.js").Ghost} Ghost */
/** @typedef {import("../../base/generated/ice.js").Candidate} Candidate */
/** @typedef {import("../../base/generated/ice.js").Doors} Doors */
/** @typedef {import("../../base/generated/ice.js").RoofReport} RoofReport */
/** @typedef {import("../../base/generated/ice.js").Picture} Picture */
/** @typedef {import("../../base/generated/ice.js").Scene} Scene */
/** @typedef {Effect["marks"][number]["kind"]} MarkKind */
/** @typedef {Host<Scene | null, Picture, Queries>} IceHost */
/** @typedef {Moment<Scene | null, Picture>} IceMoment */

/**
 * The flood fill from the ground, as far as it has spread.
 * @typedef {object} Flood
 * @property {Int16Array} cells Row, column, height and distance of each; -1 if never reached.
 * @property {number} wave The greatest distance shown.
 * @property {number} last The wave at which nothing more is found.
 * @property {boolean} spreading By itself, until the user chooses a wave.
 */

/** @type {PartMembers} */
export const Part = { OUTSIDE: 0, INSIDE: 1, WALL: 2, CORNER: 3, ROOF: 4 };

/**
 * @param {ArrayLike<number>} packed Four numbers for each block.
 * @returns {Block[]}
 */
export function unpack(packed) {
  return Array.from({ length: packed.length / 4 }, (_, index) => {
    const at = 4 * index;
    return { cell: [packed[at], packed[at + 1], packed[at + 2]], part: packed[at + 3] };
  });
}

/**
 * @param {Effect | undefined} effect
 * @param {MarkKind} kind
 */
export function marked(effect, kind) {
  const mark = effect?.marks.find((each) => each.kind === kind);
  return mark ? unpack(mark.cells) : [];
}
