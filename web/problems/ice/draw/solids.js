import { oncePerObject } from "../../../base/caches.js";
import { Part, unpack } from "../types.js";

/** @import { Camera } from "./camera.js" */
/** @import { Cell, Picture, Point } from "../types.js" */

/** @typedef {{ cell: Cell, before: Cell }} Hit A block, and the cell at the face that was met. */

export const solidsOf = oncePerObject((/** @type {Picture} */ picture) => new Solids(picture));

/** A picture's blocks, for looking up by cell and along a line of sight. */
class Solids {
  #size;
  #parts;

  /** @param {Picture} picture */
  constructor({ site, blocks }) {
    this.#size = site.size;
    this.blocks = unpack(blocks);
    this.skyline = new Uint8Array(site.size ** 2);
    this.#parts = new Int8Array(site.size ** 2 * (site.heightLimit + 1)).fill(-1);
    for (const { cell, part } of this.blocks) {
      this.#parts[this.indexOf(cell)] = part;
      const square = cell[0] * site.size + cell[1];
      this.skyline[square] = Math.max(this.skyline[square], cell[2] + 1);
    }
    this.height = Math.max(...this.skyline);
  }

  /** @param {Cell} cell */
  indexOf(cell) {
    return (cell[2] * this.#size + cell[0]) * this.#size + cell[1];
  }

  /** @type {(row: number, column: number) => boolean} */
  onField(row, column) {
    return Math.min(row, column) >= 0 && Math.max(row, column) < this.#size;
  }

  /** The Part of the block in a cell, or -1. @param {Cell} cell */
  partAt(cell) {
    return this.onField(cell[0], cell[1]) ? (this.#parts[this.indexOf(cell)] ?? -1) : -1;
  }

  /**
   * The first block under a point of the stage, walking down the line of sight cell by cell.
   * @param {Camera} camera
   * @param {Point} point
   * @param {number} layers Those above are cut away.
   * @param {(part: number, height: number) => boolean} [stops]
   * @param {number} [floor] The height at which to give up.
   * @returns {Hit | null}
   */
  cast(camera, point, layers, stops = () => true, floor = 0) {
    const start = camera.unproject(point, Math.min(layers, this.height));
    const heading = camera.toViewer.map((share) => -share || 1e-12);
    const cell = /** @type {Cell} */ (start.map(Math.floor));
    const next = heading.map((speed, axis) => (cell[axis] + +(speed > 0) - start[axis]) / speed);
    while (true) {
      const before = /** @type {Cell} */ ([...cell]);
      const axis = next.lastIndexOf(Math.min(...next));
      cell[axis] += Math.sign(heading[axis]);
      next[axis] += 1 / Math.abs(heading[axis]);
      if (cell[2] < floor) return null;
      const part = this.partAt(cell);
      if (part >= 0 && stops(part, cell[2])) return { cell, before };
    }
  }

  /**
   * Whether blocks cover the middle of each face that a cell turns to the viewer.
   * @type {(camera: Camera, cell: Cell, layers: number, stops: (part: number, height: number) => boolean) => boolean}
   */
  hides(camera, cell, layers, stops) {
    const [x, y] = camera.centreOf(cell);
    return camera.axes.every(([dx, dy], axis) => {
      const half = Math.sign(camera.toViewer[axis]) / 2;
      const hit = this.cast(camera, [x + dx * half, y + dy * half], layers, stops, cell[2]);
      if (!hit) return false;
      const ahead = hit.cell.map((value, along) => (value - cell[along]) * camera.toViewer[along]);
      return ahead[0] + ahead[1] + ahead[2] > 0;
    });
  }
}

/** @param {number} part */
export const isStray = (part) => part === Part.INSIDE || part === Part.OUTSIDE;
