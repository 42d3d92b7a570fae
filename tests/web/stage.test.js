import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as turn } from "node:timers/promises";
import { signal } from "@preact/signals";
import { SHORTCUTS as boardKeys } from "../../web/problems/chess/input/keyboard.js";
import { SHORTCUTS as iceKeys } from "../../web/problems/ice/input/keyboard.js";
import { keepAsking } from "../../web/stage/asking.js";
import { createClock } from "../../web/stage/clock.js";
import { beginDrag } from "../../web/stage/drag.js";
import { inTurn, isBusy } from "../../web/stage/gestures.js";
import { createGlide } from "../../web/stage/glide.js";
import { listenToKeys } from "../../web/stage/keys.js";
import { forSeeds } from "./chance.js";

const newHost = () => ({ moment: signal({ opening: 1 }) });
const mix = (from, to, share) => ({ at: from.at + (to.at - from.at) * share });

test("a step's animation runs from its first drawing, and only quick steps are a scrub", () => {
  const clock = createClock();
  const [first, second, third] = [400, 400, 0].map((motion) => ({ frame: {}, motion }));
  assert.deepEqual(clock(first, 10), { now: 10, progress: 0, scrubbing: false });
  assert.equal(clock({ ...first }, 110).progress, 0.25);
  assert.equal(clock(first, 900).progress, 1);
  assert.deepEqual(clock(second, 1000), { now: 1000, progress: 0, scrubbing: false });
  assert.deepEqual(clock(third, 1020), { now: 1020, progress: 1, scrubbing: true });
  assert.equal(clock(third, 1100).scrubbing, false);
});

test("a glide never jumps or overshoots when it is interrupted, and lands exactly", () =>
  forSeeds(100, (between) => {
    const glide = createGlide(mix, 200, signal(false));
    let [now, to] = [0, { at: 0 }];
    glide.towards(to, now);
    for (let leg = 0; leg < 5; leg++) {
      const from = glide.shown().at;
      to = { at: between(-500, 500) };
      glide.start(now);
      assert.equal(glide.towards(to, now).at, from);
      now += between(1, 300);
      const { at } = glide.towards(to, now);
      assert.ok(Math.min(from, to.at) <= at && at <= Math.max(from, to.at));
    }
    assert.equal(glide.towards(to, now + 200), to);
    assert.equal(glide.isMoving(), false);
  }));

test("a glide jumps under reduced motion, and once stopped", () => {
  const reduced = signal(true);
  const glide = createGlide(mix, 200, reduced);
  glide.towards({ at: 0 }, 0);
  glide.start(0);
  assert.equal(glide.towards({ at: 5 }, 1).at, 5);
  reduced.value = false;
  glide.start(1);
  assert.equal(glide.isMoving(), true);
  glide.stop();
  assert.equal(glide.towards({ at: 9 }, 2).at, 9);
});

test("gestures run in order, each to its end, however slow they are and if some fail", () =>
  forSeeds(50, async (between) => {
    const [host, log, expected, results] = [newHost(), [], [], []];
    globalThis.reportError = (error) => log.push(error.message);
    for (let index = 0; index < 12; index++) {
      const [waits, fails] = [between(0, 3), between(0, 4) === 0];
      expected.push(`begin ${index}`, `${fails ? "fail" : "end"} ${index}`);
      const gesture = async () => {
        log.push(`begin ${index}`);
        for (let left = waits; left > 0; left--) await turn();
        if (fails) throw new Error(`fail ${index}`);
        log.push(`end ${index}`);
        return index;
      };
      results.push([inTurn(host, gesture), fails ? undefined : index]);
      if (between(0, 1)) await turn();
    }
    for (const [result, value] of results) assert.equal(await result, value);
    assert.deepEqual(log, expected);
    assert.equal(isBusy(host), false);
  }));

test("a gesture begins at once if it can, and never reaches another document", async () => {
  const [host, log] = [newHost(), []];
  inTurn(host, () => log.push("first"));
  assert.deepEqual(log, ["first"]);
  inTurn(host, () => log.push("for the old one"));
  host.moment.value = { opening: 2 };
  await inTurn(host, () => log.push("for the new one"));
  assert.deepEqual(log, ["first", "for the new one"]);
});

test("what a gesture hands on keeps its place, and the page shares the queue of every host", async () => {
  const [host, log] = [newHost(), []];
  inTurn(host, turn);
  inTurn(host, () => inTurn(host, () => log.push("handed on")));
  await inTurn({ moment: host.moment }, () => log.push("the page's"));
  assert.deepEqual(log, ["handed on", "the page's"]);
});

test("a drag that waits for its turn pans only if it then takes hold of nothing", async () => {
  for (const [found, panned] of [
    [7, []],
    [null, [[5, 1]]],
  ]) {
    const [host, pans] = [newHost(), []];
    inTurn(host, turn);
    const drag = beginDrag(
      host,
      [0, 0],
      async () => found,
      (...by) => pans.push(by),
    );
    drag.moveTo([5, 1]);
    assert.deepEqual([drag.keepsCamera(), pans], [true, []]);
    await inTurn(host, () => {});
    assert.deepEqual([drag.held(), pans], [found, panned]);
  }
});

test("only the newest question follows, and an overtaken answer needs the same topic", async () => {
  const [question, answer, asked] = [signal("a1"), signal(null), []];
  const send = (words) => () =>
    new Promise((resolve) => asked.push({ words, reply: () => resolve(words) }));
  const topic = () => question.value[0];
  keepAsking(newHost(), answer, () => send(question.value), topic);
  for (const [meanwhile, shown] of [
    [["a2", "a3"], "a1"],
    [["b1"], "a1"],
    [[], "b1"],
  ]) {
    for (const words of meanwhile) question.value = words;
    asked.at(-1).reply();
    await turn();
    assert.equal(answer.value, shown);
  }
  assert.equal(asked.map(({ words }) => words).join(), "a1,a3,b1");
});

/** Returns the way to press a key, which tells whether the stage took it. */
function keyboard(table, pageGets = () => {}) {
  globalThis.KeyboardEvent = class {
    constructor(_, { key }) {
      this.key = key;
    }
  };
  let listener;
  const canvas = { parentElement: { dispatchEvent: ({ key }) => pageGets(key) } };
  const on = (_, given) => {
    listener = given;
  };
  listenToKeys({ canvas, host: newHost(), on }, table, () => ({}));
  return (key, modifiers) => {
    const event = Object.assign(new Event("keydown", { cancelable: true }), { key, ...modifiers });
    listener(event);
    return event.defaultPrevented;
  };
}

test("the keys that a row lists are the ones that it takes", async () => {
  const log = [];
  const run = ({ key, index, shift }) => log.push(`${key}${index}${shift ? "!" : ""}`);
  const press = keyboard([{ keys: "Q / ↑", run }, { keys: "+ − Esc", run }, { keys: "Shift" }]);
  for (const key of ["x", "/", "Shift", "ArrowDown"]) assert.equal(press(key), false);
  assert.equal(press("q", { ctrlKey: true }), false);
  for (const key of ["q", "ArrowUp", "=", "-", "Escape"]) assert.equal(press(key), true);
  press("Q", { shiftKey: true });
  await turn();
  assert.equal(log.join(" "), "Q0 ↑1 +0 -1 Esc2 Q0!");
});

test("a key means what it does after the keys before it, or else goes to the page", async () => {
  const [log, slow] = [[], Promise.withResolvers()];
  let cursor = false;
  const toggle = async () => {
    await slow.promise;
    cursor = !cursor;
  };
  const table = [
    { keys: "Enter", run: toggle },
    { keys: "←", when: () => cursor, run: () => log.push("cursor") },
  ];
  const press = keyboard(table, (key) => log.push(`page ${key}`));
  assert.equal(press("ArrowLeft"), false);
  for (const key of ["Enter", "ArrowLeft", "Enter", "ArrowLeft"]) assert.equal(press(key), true);
  slow.resolve();
  await turn();
  assert.deepEqual(log, ["cursor", "page ArrowLeft"]);
});

test("no view lists a key twice, and each listed key but Shift does something", () => {
  for (const table of [boardKeys, iceKeys]) {
    const keys = table.flatMap((row) => row.keys.split(/[ /]+/));
    assert.equal(new Set(keys).size, keys.length);
    for (const row of table) assert.equal(Boolean(row.run), row.keys !== "Shift");
  }
});
