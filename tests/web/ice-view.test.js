import assert from "node:assert/strict";
import { test } from "node:test";
import * as cameras from "../../web/problems/ice/draw/camera.js";
import { areaOf, skylineOf } from "../../web/problems/ice/draw/framing.js";
import { dragEnd, pick } from "../../web/problems/ice/input/picking.js";
import { Part } from "../../web/problems/ice/types.js";
import { readView } from "../../web/problems/ice/view-state.js";
import { assertNear, forSeeds } from "./chance.js";

const { blendPoses, Camera, fitPose, panAndZoom, transformOf, viewOf } = cameras;
const INSETS = { top: 60, side: 26, bottom: 30 };

/** A field with one pillar, away from the edges, as some camera sees it. */
function anyField(between, top = false) {
  const site = { size: between(4, 64), heightLimit: 8 };
  const [row, column] = [0, 1].map(() => between(1, site.size - 2));
  const pillar = Array.from({ length: between(2, 7) }, (_, height) => [row, column, height]);
  const picture = { site, blocks: Uint8Array.from(pillar.flatMap((cell) => [...cell, Part.WALL])) };
  const [zoom, x, y] = [between(5, 160) / 10, between(-9, 9) / 10, between(-9, 9) / 10];
  const view = readView({ turn: between(0, 3), top, zoom, x, y });
  const size = { width: between(300, 1900), height: between(250, 1000) };
  const skyline = skylineOf(picture, null);
  const pose = fitPose(site, areaOf(picture, skyline), skyline, view, size, INSETS);
  return { pillar, picture, view, size, pose, camera: new Camera(panAndZoom(pose, view, size)) };
}

const plus = (cell, step, times = 1) => cell.map((value, axis) => value + step[axis] * times);
const face = (camera, cell, outward) =>
  camera.project(...plus(plus(cell, [1, 1, 1], 0.5), outward, 0.5));

test("the fitted camera shows the field and all on it, clear of the insets", () =>
  forSeeds(200, (between) => {
    const { pillar, picture, pose, size } = anyField(between, between(0, 1) === 1);
    const [camera, side] = [new Camera(pose), picture.site.size];
    const corners = [0, side].flatMap((row) => [0, side].map((column) => [row, column, 0]));
    for (const place of [...corners, plus(pillar.at(-1), [0.5, 0.5, 1])]) {
      const [x, y] = camera.project(...place);
      assert.ok(INSETS.side < x && x < size.width - INSETS.side);
      assert.ok(INSETS.top < y && y < size.height - INSETS.bottom);
      assertNear(camera.unproject([x, y], place[2]), place);
    }
  }));

test("a view's pan and zoom is the transform that gestures work on, and comes back from it", () =>
  forSeeds(100, (between) => {
    const { pillar, view, size, pose, camera } = anyField(between);
    const { left, top, scale } = transformOf(view, size);
    const [x, y] = new Camera(pose).centreOf(pillar[0]);
    assertNear(camera.centreOf(pillar[0]), [left + scale * x, top + scale * y]);
    assertNear(view, viewOf({ left, top, scale }, size));
  }));

test("a turn goes the short way round", () => {
  const pose = (yaw) => ({ yaw, pitch: 0.5, scale: 10, x: 0, y: 0, middle: 2 });
  assertNear(blendPoses(pose(1.75 * Math.PI), pose(0.25 * Math.PI), 0.5), pose(0));
});

test("each tool picks the right cell by each visible face, in any turn, pan and zoom", () =>
  forSeeds(200, (between) => {
    const drawn = anyField(between);
    const { pillar, camera, view } = drawn;
    const [down, across] = camera.toViewer.map(Math.sign);
    const block = pillar[between(1, pillar.length - 1)];
    for (const [cell, outward] of [
      [pillar.at(-1), [0, 0, 1]],
      [block, [down, 0, 0]],
      [block, [0, across, 0]],
    ]) {
      const point = face(camera, cell, outward);
      for (const tool of ["look", "remove"]) assert.deepEqual(pick(drawn, tool, point), cell);
      assert.deepEqual(pick(drawn, "put", point), plus(cell, outward));
      assert.deepEqual(pick(drawn, "put", point, true), plus(cell, [0, 0, -1]));
    }
    const floor = face(camera, pillar[0], [0, 0, -1]);
    assert.deepEqual(pick(drawn, "barrage", floor), pillar[0]);
    assert.equal(pick(drawn, "barrage", camera.project(-1, -1)), null);
    const cut = { ...drawn, view: { ...view, layers: 1 } };
    assert.deepEqual(pick(cut, "look", face(camera, pillar[0], [0, 0, 1])), pillar[0]);
  }));

test("a drag follows one axis, and stops at the edge of the field", () =>
  forSeeds(200, (between) => {
    const drawn = anyField(between);
    const { camera, picture, pillar } = drawn;
    const [start, axis, by] = [pillar[1], between(0, 2), between(-70, 70)];
    const far = start.with(axis, start[axis] + by);
    const last = axis === 2 ? 7 : picture.site.size - 1;
    const end = dragEnd(drawn, "put", start, camera.centreOf(start), camera.centreOf(far));
    assert.deepEqual(end, far.with(axis, Math.max(0, Math.min(last, far[axis]))));
  }));
