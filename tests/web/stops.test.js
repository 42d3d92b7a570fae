import assert from "node:assert/strict";
import { test } from "node:test";
import { lastStop, notableStop, positionAt, stopOf } from "../../web/workspace/stops.js";

const [PLAIN, GOOD, NOTABLE, REFUSED] = [0, 1, 2, 3];
const track = (tones, innerStops = {}) => ({ id: "input", tones, innerStops });
const plain = (steps, innerStops) => track(Array(steps).fill(PLAIN), innerStops);

test("every stop is one position, and a step's substeps come just before it", () => {
  for (const inner of [{}, { 1: 2 }, { 4: 3 }, { 2: 1, 3: 2 }, { 1: 1, 2: 1, 3: 1, 4: 1 }]) {
    const steps = plain(4, inner);
    const positions = [0, 1, 2, 3, 4].flatMap((step) => {
      const substeps = Array.from({ length: inner[step] ?? 0 }, (_, index) => index + 1);
      return [...substeps, 0].map((substep) => ({ track: "input", step, substep }));
    });
    assert.equal(lastStop(steps), positions.length - 1);
    positions.forEach((position, stop) => {
      assert.deepEqual(positionAt(steps, stop), position);
      assert.equal(stopOf(steps, position), stop);
    });
  }
});

test("what is out of range goes to the nearest stop", () => {
  const steps = plain(3, { 2: 2 });
  assert.equal(positionAt(steps, -1).step, 0);
  assert.deepEqual(positionAt(steps, 99), { track: "input", step: 3, substep: 0 });
  assert.equal(stopOf(steps, { step: 99, substep: 0 }), 5);
  assert.equal(stopOf(steps, { step: 2, substep: 9 }), 4);
  assert.equal(stopOf(steps, { step: 1, substep: 9 }), 1);
  assert.equal(lastStop(plain(0)), 0);
});

test("jumps pause at notable steps, refusals and substeps, and then at the ends", () => {
  const steps = track([GOOD, NOTABLE, PLAIN, REFUSED, PLAIN, PLAIN], { 6: 1 });
  const jumps = (from, direction) => from.map((stop) => notableStop(steps, stop, direction, []));
  assert.deepEqual(jumps([0, 2, 4, 6, 7], 1), [2, 4, 6, 7, 7]);
  assert.deepEqual(jumps([7, 6, 4, 2, 0], -1), [6, 4, 2, 0, 0]);
});

test("a teacher's notes replace the notable steps", () => {
  const steps = track([NOTABLE, PLAIN, PLAIN, REFUSED, PLAIN]);
  assert.equal(notableStop(steps, 0, 1, [3]), 3);
  assert.equal(notableStop(steps, 3, 1, [3]), 5);
  assert.equal(notableStop(steps, 3, -1, [3]), 0);
});
