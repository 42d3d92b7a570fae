import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as promisesToSettle } from "node:timers/promises";
import { EngineStopped, Refusal } from "../../web/engine/client.js";
import { Evaluation } from "../../web/workspace/evaluation.js";

const at = (step) => ({ track: "input", step, substep: 0 });
const frame = (step) => ({ position: at(step) });
const finished = (scene, step = 0) => ({ progress: 1, frame: frame(step), summary: { scene } });
const partly = (progress, shown = null) => ({ progress, frame: shown, summary: null });
const refusal = () => new Refusal({ message: { en: "No", zh: "不" }, span: [0, 1], fix: null });

/** Answers each call only when the test says so. */
class ScriptedEngine {
  waiting = [];
  restarts = 0;

  call(method, ...args) {
    const call = { method, args, ...Promise.withResolvers() };
    this.waiting.push(call);
    return call.promise;
  }

  restart() {
    this.restarts++;
    for (const call of this.waiting.splice(0)) call.reject(new EngineStopped());
  }

  /** Settles the oldest call, which must be of this method, and gives its arguments. */
  async answer(method, reply) {
    const call = this.waiting.shift();
    assert.equal(call?.method, `live.${method}`);
    (reply instanceof Error ? call.reject : call.resolve)(reply);
    await promisesToSettle();
    return call.args;
  }
}

function fresh() {
  const engine = new ScriptedEngine();
  const evaluation = new Evaluation(engine);
  const load = (text, step = 0, problem = "ice") =>
    evaluation.load({ problem, opening: 1, text }, { position: at(step), cursor: null, motion: 0 });
  const shown = () => {
    const moment = evaluation.moment.value;
    return moment && [moment.scene, moment.frame.position.step];
  };
  return { engine, evaluation, load, shown };
}

async function showingFirstText() {
  const parts = fresh();
  parts.load("first", 2);
  await parts.engine.answer("load", finished("first", 2));
  return parts;
}

test("a long text shows its frame early, and is current only once it has all run", async () => {
  const { engine, evaluation, load, shown } = fresh();
  load("long", 5);
  await engine.answer("load", partly(0.1));
  assert.deepEqual(await engine.answer("advance", partly(0.5, frame(5))), [at(5), null]);
  assert.deepEqual(shown(), [null, 5]);
  assert.deepEqual([evaluation.progress.value, evaluation.current.value], [0.5, false]);
  const last = { ...finished("long"), frame: null };
  assert.deepEqual(await engine.answer("advance", last), [null, null]);
  assert.deepEqual(shown(), ["long", 5]);
  assert.equal(await evaluation.settled(), true);
});

test("results are outdated exactly while some of them are another text's", async () => {
  const { engine, evaluation, load } = await showingFirstText();
  load("first");
  assert.equal(evaluation.outdated.value, false, "the same text runs again");
  await engine.answer("load", finished("first"));
  load("long", 5);
  await engine.answer("load", partly(0.5, frame(5)));
  evaluation.cancel();
  assert.equal(evaluation.outdated.value, true, "the output is still the first text's");
  await engine.answer("advance", partly(0.6));
  load("first");
  assert.equal(evaluation.outdated.value, true, "the frame is still the long text's");
  await engine.answer("load", finished("first"));
  assert.equal(evaluation.outdated.value, false);
});

test("a late reply is dropped, and only the newest text is asked about", async () => {
  const { engine, load, shown } = await showingFirstText();
  for (const text of ["second", "third", "fourth"]) load(text);
  await engine.answer("load", finished("second"));
  assert.deepEqual(shown(), ["first", 2]);
  assert.equal((await engine.answer("load", finished("fourth")))[1], "fourth");
  assert.deepEqual([shown(), engine.waiting], [["fourth", 0], []]);
});

test("a scrub skips to the newest position, and takes Python's word for where it is", async () => {
  const { engine, evaluation, shown } = await showingFirstText();
  for (const step of [3, 4, 99]) evaluation.seek(at(step));
  await engine.answer("seek", partly(1, frame(3)));
  assert.deepEqual([shown(), evaluation.position.value], [["first", 3], at(99)]);
  assert.deepEqual(await engine.answer("seek", partly(1, frame(9))), [at(99), null]);
  assert.deepEqual([evaluation.position.value, evaluation.working.value], [at(9), false]);
});

test("a refused text keeps the last picture, which can still be explored", async () => {
  const { engine, evaluation, load, shown } = await showingFirstText();
  load("faulty", 7);
  await engine.answer("load", refusal());
  assert.deepEqual(evaluation.fault.value.span, [0, 1]);
  assert.deepEqual([evaluation.position.value, await evaluation.settled()], [at(2), false]);
  evaluation.seek(at(1));
  await engine.answer("seek", partly(1, frame(1)));
  assert.deepEqual(shown(), ["first", 1]);
  load("mended");
  await engine.answer("load", finished("mended"));
  assert.equal(evaluation.fault.value, null);
});

test("the picture of a text that Python no longer holds cannot be explored", async () => {
  const { engine, evaluation, load } = await showingFirstText();
  load("second");
  load("faulty");
  await engine.answer("load", finished("second"));
  await engine.answer("load", refusal());
  evaluation.seek(at(1));
  assert.deepEqual(engine.waiting, []);
});

test("a late refusal is not held against the newer text", async () => {
  const { engine, evaluation, load } = fresh();
  load("faulty");
  load("mended");
  await engine.answer("load", refusal());
  assert.equal(evaluation.fault.value, null);
  assert.equal((await engine.answer("load", finished("mended")))[1], "mended");
});

test("another problem's picture goes at once", async () => {
  const { load, shown } = await showingFirstText();
  load("board", 0, "chess");
  assert.equal(shown(), null);
});

test("cancelling replaces the worker only while it reads the text", async () => {
  const { engine, evaluation, load, shown } = fresh();
  load("long");
  await engine.answer("load", partly(0));
  evaluation.cancel();
  await engine.answer("advance", finished("long"));
  assert.deepEqual([engine.restarts, engine.waiting, shown()], [0, [], null]);
  const cancelled = evaluation.halted.value;
  assert.notEqual(cancelled, null);

  evaluation.reload();
  evaluation.cancel();
  assert.equal(await evaluation.settled(), false);
  assert.deepEqual([engine.restarts, evaluation.halted.value], [1, cancelled]);
});

test("after the worker dies, the same text runs again to the same position", async () => {
  const { engine, evaluation, shown } = await showingFirstText();
  evaluation.seek(at(4));
  await engine.answer("seek", new EngineStopped());
  assert.notEqual(evaluation.halted.value, null);
  assert.equal(await evaluation.ask("query"), null);
  evaluation.reload();
  assert.deepEqual(await engine.answer("load", finished("again", 4)), [
    "ice",
    "first",
    at(4),
    null,
  ]);
  assert.deepEqual([shown(), evaluation.halted.value], [["again", 4], null]);
});

test("a question waits for its text to run, and gets no answer about another text", async () => {
  const { engine, evaluation, load } = fresh();
  load("first");
  const early = evaluation.ask("query");
  await engine.answer("load", finished("first"));
  await engine.answer("query", "answer");
  assert.equal(await early, "answer");

  const overtaken = evaluation.ask("query");
  load("second");
  await engine.answer("query", "answer");
  assert.equal(await overtaken, null);
});

test("a gesture costs one call, and is dropped if the text changed meanwhile", async () => {
  const { engine, evaluation, load, shown } = await showingFirstText();
  const applied = evaluation.act("put", [], () => load("edited", 3));
  await engine.answer("act", [{}, finished("edited", 3)]);
  assert.deepEqual([await applied, shown(), engine.waiting], [true, ["edited", 3], []]);

  const overtaken = evaluation.act("put", [], assert.fail);
  load("typed");
  await engine.answer("act", [{}, finished("edited twice")]);
  await engine.answer("load", finished("typed"));
  assert.deepEqual([await overtaken, shown()], [false, ["typed", 0]]);
});
