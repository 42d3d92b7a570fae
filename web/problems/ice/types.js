// The ice house's own records, as py/frostboard/ice/picture.py and report.py send them.

/** @import { Host, Moment, Text } from "../../base/types.js" */

/** @typedef {[row: number, column: number]} Square */
/** @typedef {[row: number, column: number, height: number]} Cell */
/** @typedef {[x: number, y: number]} Point In CSS pixels. */
/** @typedef {{ top: number, left: number, rows: number, columns: number }} Footprint */
/** @typedef {{ size: number, heightLimit: number, footprint: Footprint }} Site */
/** @typedef {Footprint & { rim: number, depth: number, close: boolean }} Area What the camera frames. */
/** @typedef {{ cell: Cell, part: number }} Block */

/**
 * @typedef {"added" | "taken" | "fallen" | "refused" | "blocker" | "support" | "lacking"
 *   | "exposed" | "door" | "room" | "frozen" | "full" | "gathered" | "footprint"} MarkKind
 */
/** @typedef {{ kind: MarkKind, cells: Uint8Array }} Mark */
/** @typedef {{ start: Square, step: Square, squares: number }} Arrow */
/** @typedef {{ marks: Mark[], arrow: Arrow | null }} Effect */
/** @typedef {{ cell: Cell | null, arrow: Arrow | null }} Aim */
/** @typedef {{ effect: Effect, command: string, more: number, title: Text, refused: boolean }} Ghost */

/** @typedef {"chosen" | "too-dear" | "smaller" | "dearer" | "tied"} Standing */
/** @typedef {{ square: Square, gaps: number, exposed: Cell[], bill: number, standing: Standing }} Candidate */
/** @typedef {{ holes: number, stock: number, candidates: Candidate[] }} Doors */

/**
 * @typedef {object} RoofReport
 * @property {number} substep From 1.
 * @property {number} height
 * @property {boolean} laid
 * @property {Text[]} titles
 * @property {number} openingStock
 * @property {{ paid: number, gained: number, stock: number, failed: boolean }[]} entries
 * @property {Doors | null} doors
 * @property {{ label: Text, met: boolean }[]} checklist
 * @property {Square | null} door From the door stage on.
 * @property {boolean} perfect Whether this is the verdict on a perfect house.
 * @property {{ reading: Text, ours: string[], theirs: string[] }[]} alternatives
 */

/**
 * @typedef {object} Picture
 * @property {Site} site
 * @property {Uint8Array} zones Row by row, with the values of the first four Parts.
 * @property {Uint8Array} frost
 * @property {Uint8Array} blocks Row, column, height and Part of each.
 * @property {number} stock
 * @property {number} stockBefore
 * @property {Cell[]} frostBefore Row, column and former frost, where this step changed it.
 * @property {Effect} effect
 * @property {Aim} aim
 * @property {RoofReport | null} roof
 */

/** @typedef {{ skyline: Uint8Array }} Scene */
/** @typedef {Host<Scene | null, Picture>} IceHost */
/** @typedef {Moment<Scene | null, Picture>} IceMoment */

/**
 * The flood fill from the ground, as far as it has spread.
 * @typedef {object} Flood
 * @property {Int16Array} cells Row, column, height and distance of each; -1 if never reached.
 * @property {number} wave The greatest distance shown.
 * @property {number} last The wave at which nothing more is found.
 */

export const Part = Object.freeze({ OUTSIDE: 0, INSIDE: 1, WALL: 2, CORNER: 3, ROOF: 4 });

/**
 * @param {Uint8Array | Int16Array} packed Four numbers for each block.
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
