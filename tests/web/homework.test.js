import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { earlierAnswers } from "../../web/workspace/answers.js";
import { makeBackup, restoreBackup } from "../../web/workspace/backup.js";
import { lessonOf, Student, stop } from "./student.js";
import { memoryStore } from "./tabs.js";

const TEXT = "1 a\n2 b\n3 c\n4 d\n5 e\n6 f\n";
const asking = (...steps) => steps.map((step) => ({ chapter: 0, position: stop(step) }));
const HOMEWORK = lessonOf([TEXT], asking(1, 4, 6));

async function answering(lesson, choices, store = memoryStore()) {
  const student = new Student(store);
  await student.open(lesson);
  for (const choice of choices) {
    await student.does(({ quiz }) => quiz.choose(choice));
    await student.does(({ tour }) => tour.nextQuestion());
  }
  return student;
}

test("a move is tried in a copy, and Undo returns to the homework and its marks", async () => {
  const student = await answering(HOMEWORK, [0, 1]);
  const { input, playback, quiz } = student.workspace;
  await student.does(() => input.apply([{ start: 0, end: 0, insert: "0 z\n" }]));
  assert.deepEqual([input.text(), quiz.questions.value], [`0 z\n${TEXT}`, undefined]);
  assert.ok(input.homework.value && !playback.guessing.value);
  await student.does(input.undo);
  assert.deepEqual([input.text(), student.marks], [TEXT, ["right", "wrong"]]);
  assert.deepEqual(student.asked, HOMEWORK.questions[2]);
});

test("other homework on the same input has marks of its own, and a backup keeps both", async () => {
  const student = await answering(HOMEWORK, [0]);
  await student.open(lessonOf([TEXT], asking(1, 2)));
  assert.deepEqual(student.marks, []);
  const elsewhere = new Student(memoryStore());
  await restoreBackup(elsewhere.library, new Blob([await makeBackup(student.library)]));
  await elsewhere.open(HOMEWORK);
  assert.deepEqual(elsewhere.marks, ["right"]);
});

test("stepping asks only the list, and no move passes over a question", async () => {
  const student = await answering(HOMEWORK, []);
  const asked = [];
  for (let press = 0; press < 9; press++) {
    if (student.asked) asked.push(student.asked);
    await student.does(({ tour }) => tour.forward());
  }
  assert.deepEqual([asked, student.marks], [HOMEWORK.questions, Array(3).fill("skipped")]);
  await student.does(({ tour }) => tour.startAgain());
  await student.does(({ playback }) => playback.toEnd());
  assert.deepEqual(student.asked, HOMEWORK.questions[0]);
});

test("two tabs share one set of marks, in which the first try counts", async () => {
  const store = memoryStore();
  const [first, second] = [
    await answering(HOMEWORK, [], store),
    await answering(HOMEWORK, [], store),
  ];
  await first.does(({ quiz }) => quiz.choose(1));
  await second.does(({ quiz }) => quiz.choose(0));
  assert.deepEqual([second.marks, (await first.library.cards()).length], [["wrong"], 1]);
});

test("answers of release 1.1 come back with its link, and with no later homework", async () => {
  const frozen = (name) =>
    JSON.parse(readFileSync(new URL(`../released/1.1/${name}.json`, import.meta.url), "utf-8"));
  earlierAnswers.set(frozen("browser").storage.localStorage["frostboard-answers-1"]);
  const texts = frozen("links").homework.lesson.chapters.map(({ text }) => text);
  const lesson = lessonOf(texts, [...asking(1, 2), { chapter: 1, position: stop(2) }]);
  assert.deepEqual((await answering(lesson, [])).marks, []);
  lesson.chapters[0].state.view = { guess: true };
  const student = await answering(lesson, []);
  assert.deepEqual(student.marks, ["wrong", "right", "skipped"]);
  await student.does(({ tour }) => tour.startAgain());
  await student.open(lesson);
  assert.deepEqual(student.marks, []);
});

test("a chapter's start follows its command, through undo and a reload", async () => {
  const store = memoryStore();
  const teacher = await answering(lessonOf([TEXT], [], stop(3)), [], store);
  const start = ({ workspace }) => workspace.chapters.snapshot().chapters[0].state.position.step;
  const insert = ({ input }) => input.apply([{ start: 0, end: 0, insert: "0 y\n0 z\n" }]);
  await teacher.does(insert);
  assert.equal(start(teacher), 5);
  const again = new Student(store);
  await again.does((workspace) => workspace.openSaved(teacher.workspace.chapters.id));
  await again.does(({ input }) => input.undo());
  assert.equal(start(again), 3);
  await again.does(({ input }) => input.paste(`0 z\n${TEXT}`));
  assert.equal(start(again), 4);
});
