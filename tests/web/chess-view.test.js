import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as turn } from "node:timers/promises";
import { signal } from "@preact/signals";
import { START } from "../../web/base/types.js";
import * as cameras from "../../web/problems/chess/draw/camera.js";
import { gridOf } from "../../web/problems/chess/draw/grid.js";
import { interactionOf } from "../../web/problems/chess/input/interaction.js";
import { pick, pieceAt } from "../../web/problems/chess/input/picking.js";
import { listenToPointer } from "../../web/problems/chess/input/pointer.js";
import { inTurn } from "../../web/stage/gestures.js";
import { assertNear, forSeeds } from "./chance.js";

const { blendCameras, cellAt, fitBoard, frameCells, freeBox, pointOf } = cameras;
let boards = 0;

/** Piece 2 is at the first cell, piece 3 at the second, and so on. */
function sceneOf(rows, columns, cells) {
  const [xs, ys] = [0, 1].map((axis) => Uint32Array.of(0, 0, ...cells.map((cell) => cell[axis])));
  const order = Uint32Array.from(cells, (_, index) => index + 2);
  order.sort((a, b) => xs[a] - xs[b] || ys[a] - ys[b]);
  return { rows, columns, xs, ys, order, fingerprint: ++boards };
}

function anyBoard(between) {
  const [rows, columns] = [0, 1].map(() => between(2, 10 ** between(1, 5)));
  const drawn = Array.from({ length: 12 }, () => [between(1, rows), between(1, columns)]);
  const cells = [...new Map(drawn.map((cell) => [String(cell), cell])).values()];
  const scene = sceneOf(rows, columns, cells);
  const grid = gridOf(scene, between(0, 1) === 1);
  const size = { width: between(300, 1900), height: between(250, 1000) };
  const box = freeBox(size, grid, between(0, 3) > 0);
  return { cells, scene, grid, box };
}

test("a camera shows the cells that it frames, and a cell is found where it is drawn", () =>
  forSeeds(200, (between) => {
    const { cells, grid, box } = anyBoard(between);
    const some = cells.slice(0, between(1, 3));
    for (const [camera, shown] of [
      [fitBoard(grid, box), cells],
      [cameras.fitPieces(grid, box), cells],
      [frameCells(grid, box, some), some],
    ]) {
      for (const cell of shown) {
        const [left, top] = pointOf({ grid, camera }, cell);
        assert.ok(box.left < left && left < box.left + box.width);
        assert.ok(box.top < top && top < box.top + box.height);
        assert.deepEqual(cellAt({ grid, camera }, [left, top]), cell);
      }
      assert.equal(cellAt({ grid, camera }, [camera.left - 1, camera.top + 1]), null);
    }
  }));

test("a saved camera comes back, and a damaged one shows the pieces", () =>
  forSeeds(200, (between) => {
    const { cells, grid, box } = anyBoard(between);
    const camera = frameCells(grid, box, [cells[0]]);
    const saved = cameras.saveCamera(camera, box);
    const restored = cameras.savedCamera(saved, grid, box);
    assertNear(
      pointOf({ grid, camera: restored }, cells[0]),
      pointOf({ grid, camera }, cells[0]),
      2,
    );
    for (const span of [0, "3", undefined]) {
      assert.deepEqual(
        cameras.savedCamera({ ...saved, span }, grid, box),
        cameras.fitPieces(grid, box),
      );
    }
  }));

test("a blend of two cameras keeps still the point that they share", () =>
  forSeeds(100, (between) => {
    const about = (scale) => ({ left: 300 - 7 * scale, top: 200 - 4 * scale, scale });
    const [from, to] = [about(between(1, 40)), about(between(41, 160))];
    assertNear(blendCameras(from, to, 0), from);
    assertNear(blendCameras(from, to, 1), to);
    assertNear(blendCameras(from, to, 0.5), about(Math.sqrt(from.scale * to.scale)));
  }));

test("a piece is picked while it is left, and its cell only if that can be aimed at", () =>
  forSeeds(200, (between) => {
    const { cells, scene, grid } = anyBoard(between);
    const scale = between(1, 60);
    const camera = { left: between(-900, 900), top: between(-900, 900), scale };
    const pen = { scene, grid, camera, diameter: 0.8 * scale, isLeft: (colour) => colour !== 1 };
    cells.forEach((cell, index) => {
      const point = pointOf(pen, cell).map((at) => at + (between(-4, 4) * scale) / 10);
      assert.equal(pieceAt(pen, point), index < 2 ? 0 : index + 2);
      assert.deepEqual(pick(pen, point), scale >= (index < 2 ? 6 : 5) ? cell : null);
    });
  }));

test("clicks that come faster than Python answers add the pairs that were meant", () =>
  forSeeds(30, async (between) => {
    const scene = sceneOf(4, 3, []);
    const camera = { left: 0, top: 0, scale: 40 };
    const pen = { scene, grid: gridOf(scene, false), camera, diameter: 32 };
    const [written, listeners] = [[], {}];
    const python = async () => {
      for (let left = between(0, 5); left > 0; left--) await turn();
    };
    const host = {
      moment: signal({ scene, frame: { position: START }, opening: 1 }),
      view: signal({}),
      viewOnly: signal(false),
      guessing: signal(false),
      standStill: python,
      ask: (_, x, y) => python().then(() => ({ x, y, piece: 0, rays: [] })),
      async act(...line) {
        await python();
        written.push(line.join(" "));
        host.moment.value = { ...host.moment.value, scene: { ...scene } };
      },
    };
    const interaction = interactionOf(host);
    interaction.watch();
    interaction.editing.value = true;
    const on = (name, listener) => Object.assign(listeners, { [name]: listener });
    const canvas = { setPointerCapture() {} };
    const stage = { canvas, host, on, onClose() {}, pointOf: ({ cell }) => pointOf(pen, cell) };
    listenToPointer(stage, interaction, {}, () => pen);
    const rows = [1, 2, 3, 4];
    for (const cell of rows.flatMap((x) => [1, 3].map((y) => [x, y]))) {
      listeners.pointerdown({ cell, isPrimary: true });
      listeners.pointerup({ cell });
      if (between(0, 1)) await turn();
    }
    await inTurn(host, () => {});
    assert.deepEqual(
      written,
      rows.map((x) => `add_pair ${x} 1 ${x} 3`),
    );
  }));

test("all that a saved camera showed is in view on a stage of any other shape", () =>
  forSeeds(200, (between) => {
    const { cells, grid, box } = anyBoard(between);
    const saved = cameras.saveCamera(frameCells(grid, box, [cells[0]]), box);
    const other = { left: 0, top: 0, width: between(200, 1200), height: between(200, 1200) };
    const [from, to] = [box, other].map((each) => cameras.savedCamera(saved, grid, each).scale);
    // The scale has a floor: half of that which shows the whole board.
    if (to <= cameras.fitBoard(grid, other).scale / 2) return;
    for (const side of ["width", "height"])
      assert.ok(other[side] / to >= (0.99 * box[side]) / from);
  }));
