import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { currentToast } from "../../web/base/toasts.js";
import { makeBackup, restoreBackup } from "../../web/workspace/backup.js";
import { UNDO_CHARACTERS, UNDO_STEPS } from "../../web/workspace/content.js";
import { SHELF_ENTRIES } from "../../web/workspace/library.js";
import { isRecognisable } from "../../web/workspace/likeness.js";
import { namesOf } from "../../web/workspace/names.js";
import { openBesideOwn } from "../../web/workspace/solution-editors.js";
import { memoryStore, noteOn, reachable, Tab, words } from "./tabs.js";

const frozen = (path) => readFileSync(new URL(path, import.meta.url), "utf-8");
const input = (seed) => Array.from({ length: 12 }, (_, at) => `PUT ${seed} ${at} 0\n`).join("");
const [FIRST, SECOND] = [input(1), input(2)];
const NOTE = noteOn(0, 9, "Mine");
const at = (step) => ({ position: { track: "input", step, substep: 0 }, view: { zoom: step } });

function opened(text, notes = []) {
  const tab = new Tab(memoryStore());
  tab.open(text, notes);
  return tab;
}

test("a text is recognised through small changes and any spacing, and another is not", () => {
  const lines = FIRST.split("\n");
  assert.ok(isRecognisable(FIRST, FIRST.toLowerCase().replaceAll("\n", "\u3000\r\n")));
  assert.ok(isRecognisable(FIRST, FIRST.replace("1 5 0", "1 5 7")));
  assert.ok(isRecognisable(FIRST, [...lines.slice(6), ...lines.slice(0, 6)].join("\n")));
  for (const other of [SECOND, "", lines[0], FIRST + SECOND]) {
    assert.ok(!isRecognisable(FIRST, other) && !isRecognisable(other, FIRST), other);
  }
  assert.ok(!isRecognisable("", ""));
});

test("an emptied text is never stored, and another pasted into it is another document", async () => {
  const tab = opened(FIRST, [NOTE]);
  tab.clear();
  assert.deepEqual(await tab.listed(), [FIRST]);
  tab.editor.paste(SECOND);
  assert.deepEqual(tab.editor.notes.value, []);
  assert.deepEqual(await tab.listed(), [SECOND, FIRST]);
  tab.editor.undo();
  assert.deepEqual([tab.editor.text(), tab.editor.notes.value], [FIRST, [NOTE]]);
  tab.editor.redo();
  assert.equal(tab.editor.text(), SECOND);
});

const names = async (tab) => {
  const workspace = { findProblem: () => ({ name: words("Ice house") }) };
  return Object.values(namesOf(workspace, await tab.library.cards())).sort();
};

test("typing another input over a named one leaves that as it was, however it was emptied", async () => {
  const selectAndType = (tab) => tab.type(0, FIRST.length, "", "delete.selection");
  const holdBackspace = (tab) => {
    for (let end = FIRST.length; end; end--) tab.type(end - 1, end, "", "delete.backward");
  };
  for (const empty of [selectAndType, holdBackspace]) {
    const tab = opened(FIRST, [NOTE]);
    await tab.library.rename(tab.id, "Monday");
    empty(tab);
    for (const key of "4 5") tab.append(key, "input.type");
    assert.deepEqual([tab.editor.notes.value, await tab.listed()], [[], ["4 5", FIRST]]);
    assert.deepEqual(await names(tab), ["Ice house", "Monday"]);
    tab.editor.undo();
    assert.deepEqual([tab.editor.text(), tab.editor.notes.value], [FIRST, [NOTE]]);
  }
});

test("a copy of ours is opened beside one's own program, however alike they are", async () => {
  const tab = opened(`${FIRST}mine`);
  openBesideOwn(tab.editor, `${FIRST}ours`, words("Chapter 1"));
  assert.match(currentToast.value.en, /earlier code is kept/);
  assert.deepEqual(await tab.listed(), [`${FIRST}ours`, `${FIRST}mine`]);
});

test("a lesson goes by its title, and a second tab's copy of it is announced and numbered", async () => {
  const first = opened(FIRST);
  await first.library.rename(first.id, "Draft");
  first.chapters.startLesson(words("Week 1"));
  const second = await first.again();
  first.append("A");
  await first.editor.save();
  currentToast.value = null;
  second.append("B");
  assert.deepEqual(await names(second), ["Week 1", "Week 1 (2)"]);
  assert.match(currentToast.value.en, /another tab/);
  await first.chapters.setTitle(words("Week 2"), second.id);
  assert.deepEqual(await names(first), ["Week 1", "Week 2"]);
});

test("with storage full, what an earlier release stored is still listed", async () => {
  const store = Object.assign(memoryStore(JSON.parse(frozen("frozen/records-2.json"))), {
    isFull: true,
  });
  assert.equal((await new Tab(store).listed()).length, 4);
});

test("a word is undone as one, and so is a note that was saved key by key", async () => {
  const tab = opened(FIRST);
  for (const key of "ROOF") tab.append(key, "input.type");
  for (const said of ["M", "Mi", "Mine"]) tab.editor.setNotes([noteOn(0, 9, said)], true);
  const { editor } = await tab.again();
  editor.undo();
  assert.deepEqual([editor.text(), editor.notes.value], [`${FIRST}ROOF`, []]);
  editor.undo();
  assert.deepEqual([editor.text(), editor.canUndo.value], [FIRST, false]);
});

test("undo reaches as far as is stated", async () => {
  const tab = opened(FIRST);
  for (let edit = 0; edit < UNDO_STEPS + 3; edit++) tab.append("x");
  const { editor } = await tab.again();
  while (editor.canUndo.value) editor.undo();
  assert.equal(editor.text(), `${FIRST}xxx`);

  const huge = FIRST + "x".repeat(UNDO_CHARACTERS);
  tab.open(huge);
  tab.append("y");
  tab.type(FIRST.length, huge.length, "");
  tab.editor.undo();
  assert.deepEqual([tab.editor.text() === `${huge}y`, tab.editor.canUndo.value], [true, false]);
});

test("opening the same again, or coming back, goes on with it", async () => {
  const tab = opened(FIRST);
  tab.append("ROOF\n");
  tab.open(SECOND);
  tab.open(`${FIRST}ROOF\r\n`);
  await tab.editor.save();
  tab.editor.undo();
  const later = await tab.again();
  later.append("END\n");
  assert.deepEqual(await later.listed(), [`${FIRST}END\n`, SECOND]);
});

test("two tabs that edit at the same moment both keep their work", async () => {
  const first = opened(FIRST);
  const second = await first.again();
  first.append("A");
  second.append("B");
  await Promise.all([first.editor.save(), second.editor.save()]);
  assert.deepEqual((await first.listed()).sort(), [`${FIRST}A`, `${FIRST}B`]);
});

test("eviction spares notes, names, lessons, and edited work from what is only opened", async () => {
  const tab = opened("annotated", [NOTE]);
  tab.open("named");
  await tab.library.rename(tab.id, "Keep");
  tab.open("lesson");
  tab.chapters.startLesson(words("Lesson"));
  tab.open("edite");
  tab.append("d");
  const pasted = Array.from({ length: SHELF_ENTRIES + 5 }, (_, seed) => input(seed));
  for (const text of pasted) tab.editor.paste(text);
  const spared = ["lesson", "named", "annotated"];
  assert.deepEqual(await tab.listed(), [...pasted.slice(5).reverse(), "edited", ...spared]);

  for (const text of pasted) {
    tab.open(text);
    tab.append("!");
  }
  const listed = await tab.listed();
  assert.deepEqual(listed.slice(-3), spared);
  assert.equal(listed.filter((text) => text.endsWith("!")).length, SHELF_ENTRIES);
});

test("a deleted entry stays deleted while it is looked at, and comes back whole", async () => {
  const tab = opened(FIRST, [NOTE]);
  tab.append("ROOF");
  await tab.library.remove(tab.id);
  tab.positionAndView = at(3);
  await tab.editor.save();
  assert.deepEqual(await tab.listed(), []);
  await tab.library.bringBack(tab.id);
  assert.deepEqual(await reachable(tab.store), new Set([FIRST, `${FIRST}ROOF`]));
});

test("a chapter opens where it was added, and a reload returns to where one was", async () => {
  const tab = opened(FIRST, [NOTE]);
  tab.positionAndView = at(2);
  tab.chapters.startLesson(words("Lesson"));
  tab.open(SECOND, [], "chess");
  tab.positionAndView = at(5);
  const [{ id }] = await tab.chapters.lessons();
  tab.editor.document.label = words("Board");
  await tab.chapters.addTo(id);
  tab.chapters.move(1, 0);
  tab.positionAndView = at(7);
  const later = await tab.again();
  assert.deepEqual(later.positionAndView, at(7));
  assert.deepEqual(later.chapters.snapshot(), {
    title: words("Lesson"),
    current: 0,
    at: at(7),
    questions: [],
    chapters: [
      { title: words("Board"), state: { problem: "chess", text: SECOND, notes: [], ...at(5) } },
      { title: words(""), state: { problem: "ice", text: FIRST, notes: [NOTE], ...at(2) } },
    ],
  });
});

test("a backup merges without loss, and twice adds nothing", async () => {
  const home = opened(FIRST, [NOTE]);
  home.append("A");
  await home.library.rename(home.id, "Named");
  const backup = new Blob([await makeBackup(home.library)]);
  home.append("B");
  assert.match((await restoreBackup(home.library, backup)).en, /: 1\. .*: 0\./);
  assert.match((await restoreBackup(home.library, backup)).en, /: 0\. .*: 1\./);
  assert.deepEqual(await home.listed(), [`${FIRST}AB`, `${FIRST}A`]);

  const [full, school] = [opened(SECOND), opened(SECOND)];
  for (let seed = 0; seed < SHELF_ENTRIES; seed++) {
    full.open(input(100 + seed));
    school.open(input(200 + seed));
  }
  await restoreBackup(school.library, new Blob([await makeBackup(full.library)]));
  school.open(FIRST);
  assert.equal((await school.listed()).length, 2 * SHELF_ENTRIES);
});

test("a damaged or newer backup is refused whole", async () => {
  const whole = frozen("frozen/library-2.json");
  const tab = new Tab(memoryStore());
  const refuses = (json, reason) =>
    assert.rejects(restoreBackup(tab.library, new Blob([json])), reason);
  for (const damaged of [
    whole.slice(0, -20),
    "[]",
    "null",
    whole.replace('"notes":[]', '"notes":1'),
  ]) {
    await refuses(damaged, /damaged/);
  }
  await refuses(whole.replace('"version":2', '"version":4'), /newer/);
  assert.deepEqual(await tab.listed(), []);
});

test("the frozen backup and records of version 2 open whole, with their histories", async () => {
  const json = frozen("frozen/library-2.json");
  const fromBackup = memoryStore();
  await restoreBackup(new Tab(fromBackup).library, new Blob([json]));
  const fromRecords = memoryStore(JSON.parse(frozen("frozen/records-2.json")));
  for (const store of [fromBackup, fromRecords]) {
    const tab = new Tab(store);
    const cards = await tab.library.cards();
    assert.deepEqual(cards.map(({ kind }) => kind).sort(), [
      "input",
      "input",
      "output",
      "solution",
    ]);
    tab.editor.open(await tab.library.load(cards.find(({ title }) => title.zh === "周一的课").id));
    const shown = () => [tab.editor.text(), tab.editor.notes.value.map(({ text }) => text.en)];
    assert.deepEqual([...shown(), tab.positionAndView], ["1 3\n1\n1 1 1 3\n0\n", [], at(0)]);
    tab.editor.redo();
    assert.deepEqual(tab.chapters.outline.value.chapters[1].title, words("A pair"));
    tab.editor.undo();
    tab.editor.undo();
    assert.deepEqual(shown(), ["4 5 0 0 3 3 1\nMAKE_ROOF\n", ["No walls"]]);
    while (tab.editor.canUndo.value) tab.editor.undo();
    assert.deepEqual([...shown(), tab.chapters.isLesson.value], ["4 5 0 0 3 3 0\n", [], false]);
    assert.ok((await reachable(store)).has("print(0)\n"));
  }
});

test("version 1 is migrated, and what an old tab writes later is added", async () => {
  const old = JSON.parse(frozen("../released/1.0/browser.json")).storage.databases[0].stores.saved;
  const store = memoryStore(old);
  const texts = new Set(Object.values(old).flatMap(({ text }) => text ?? []));
  assert.deepEqual(await reachable(store), texts);
  assert.ok([...store.records.values()].every(({ version }) => version === 3));

  const id = "2878274088-3611064635";
  const { place, chapter } = await new Tab(store).library.load(id);
  assert.deepEqual(place.position, { track: "input", step: 54, substep: 5 });
  assert.deepEqual(place.view, { zoom: 1.4 });
  assert.deepEqual(chapter.notes[0], noteOn(0, 0, "从这里开始 🧊"));

  store.records.set(`draft:${id}`, { ...old[`draft:${id}`], text: FIRST, notes: [] });
  assert.deepEqual(await reachable(store), new Set([...texts, FIRST]));
});

test("damaged records are left as they are, and hide no other", async () => {
  const tab = opened(FIRST);
  tab.open(SECOND);
  await tab.editor.save();
  const damaged = {
    [`body:${tab.id}`]: { version: 3, content: { chapters: [] } },
    "card:a": { version: 3, id: "a" },
    "card:b": { version: 2, id: "b" },
    "card:c": null,
    "draft:d": { version: 1, text: "Mine", notes: 7 },
  };
  const store = memoryStore({ ...Object.fromEntries(tab.store.records), ...damaged });
  assert.deepEqual(await new Tab(store).listed(), [FIRST]);
  for (const key in damaged) assert.deepEqual(store.records.get(key), damaged[key]);
});
