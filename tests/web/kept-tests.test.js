import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { makeBackup, restoreBackup } from "../../web/workspace/backup.js";
import { SHELF_ENTRIES } from "../../web/workspace/library.js";
import { versionOf } from "../../web/workspace/versions.js";
import { memoryStore, Tab, words } from "./tabs.js";

const frozen = (path) => readFileSync(new URL(path, import.meta.url), "utf-8");
const source = (seed) => Array.from({ length: 12 }, (_, at) => `f(${seed}, ${at})\n`).join("");
const CODE = source(0);
const pinned = (input) => ({
  id: input,
  input,
  size: words("1 pair"),
  isPinned: true,
  standing: "passing",
  isNew: false,
  version: "",
  fault: null,
});
const [ONE, TWO] = [pinned("one"), pinned("two")];
const newTab = (records) => new Tab(memoryStore(records), "solution");
const restore = (tab, json) => restoreBackup(tab.library, new Blob([json]));
const storedTests = async (tab) => (await tab.library.entries()).map(({ tests }) => tests);

async function withTests(...tests) {
  const tab = newTab();
  tab.open(CODE);
  tab.tests.save(tests);
  await tab.editor.save();
  return tab;
}

test("tests outlast undo, emptying, a reload and eviction, and are not another's", async () => {
  const tab = newTab();
  tab.open(CODE);
  tab.append("A");
  tab.tests.save([ONE]);
  tab.clear();
  tab.editor.paste(`${CODE}B`);
  assert.deepEqual((await tab.again()).tests.list.value, [ONE]);
  while (tab.editor.canUndo.value) tab.editor.undo();
  assert.deepEqual([tab.editor.text(), tab.tests.list.value], [CODE, [ONE]]);

  const { id } = tab;
  tab.editor.paste(source(1));
  assert.deepEqual(tab.tests.list.value, []);
  tab.editor.undo();
  assert.deepEqual(tab.tests.list.value, [ONE]);
  for (let seed = 2; seed < SHELF_ENTRIES + 5; seed++) {
    tab.editor.paste(source(seed));
    tab.append("!");
  }
  assert.deepEqual((await tab.library.load(id)).tests.value, [ONE]);
  assert.equal((await tab.library.cards()).find((card) => card.id === id).pinned, 1);
});

test("an edit does not write the tests again, and the last one removed leaves no record", async () => {
  const tab = await withTests(ONE);
  const record = () => tab.store.records.get(`tests:${tab.id}`);
  const before = record();
  tab.append("A");
  await tab.editor.save();
  assert.deepEqual([record() === before, before.list], [true, [ONE]]);
  tab.tests.save([]);
  await tab.editor.save();
  assert.equal(record(), undefined);
  assert.throws(() => tab.tests.save([{ ...ONE, standing: "remains" }]));
});

test("a solution that forks in two tabs takes its tests along", async () => {
  const first = await withTests(ONE);
  const [second, third] = [await first.again(), await first.again()];
  second.tests.save([{ ...ONE }]);
  first.tests.save([ONE, TWO]);
  await first.editor.save();
  assert.deepEqual(await storedTests(first), [[ONE, TWO]]);

  const { key } = second.editor.opened.value;
  second.append("B");
  await second.editor.save();
  third.tests.save([pinned("three")]);
  await third.editor.save();
  const lists = await Promise.all([first, second, third].map((tab) => tab.again()));
  assert.deepEqual(
    lists.map((tab) => tab.tests.list.value),
    [[ONE, TWO], [ONE], [pinned("three")]],
  );
  assert.equal(second.editor.opened.value.key, key);
});

test("tests come back with their code: pasted again, from the bin, or from a backup", async () => {
  const home = await withTests(ONE);
  const later = new Tab(home.store, "solution");
  later.editor.paste(CODE);
  await later.editor.save();
  assert.deepEqual(later.tests.list.value, [ONE]);

  await home.library.remove(home.id);
  await home.library.bringBack(home.id);
  const backup = await makeBackup(home.library);
  const school = await withTests(TWO);
  assert.match((await restore(school, backup)).en, /: 1\. .*: 0\./);
  assert.match((await restore(school, backup)).en, /: 0\. .*: 1\./);
  assert.deepEqual(new Set(await storedTests(school)), new Set([[ONE], [TWO]]));

  await home.library.removeAllForGood();
  assert.equal(home.store.records.size, 0);
});

test("all that release 1.1 stored opens, and its seven standings become three", async () => {
  const { storage, solutions } = JSON.parse(frozen("../released/1.1/browser.json"));
  const old = storage.databases[0].stores.saved;
  const [fromRecords, fromBackup] = [newTab(old), newTab()];
  await restore(fromBackup, frozen("../released/1.1/backup.json"));
  const now = versionOf(solutions.ice.solution);
  const expected = {
    new: ["failing", true, now],
    returned: ["failing", true, now],
    remains: ["failing", false, now],
    changed: ["failing", false, ""],
    fixed: ["fixed", false, now],
    passes: ["passing", false, now],
    untried: ["passing", false, ""],
  };
  const oldCards = Object.values(old).filter(({ id }) => id);
  for (const tab of [fromRecords, fromBackup]) {
    const entries = await tab.library.entries();
    const kept = oldCards.filter(({ deletedAt }) => !deletedAt);
    assert.equal(entries.length, kept.length);
    for (const card of kept) {
      const { about, content, tests } = entries.find((it) => it.about.usedAt === card.usedAt);
      const { tests: { list } = { list: [] }, ...oldContent } = old[`body:${card.id}`].content;
      assert.deepEqual([about.name, about.place, content], [card.name, card.place, oldContent]);
      assert.deepEqual(
        tests.map(({ standing, isNew, version, ...rest }) => rest),
        list.map(({ standing, source, fault, ...rest }) => ({
          ...rest,
          fault: fault && (({ line, ...kept }) => kept)(fault),
        })),
      );
      if (!card.pinned) continue;
      const standings = tests.map((it, at) => [
        list[at].standing,
        [it.standing, it.isNew, it.version],
      ]);
      assert.deepEqual(Object.fromEntries(standings), expected);
    }
    assert.equal((await tab.library.cards()).find((card) => card.pinned).pinned, 7);
  }
  const binned = oldCards.find(({ deletedAt }) => deletedAt);
  await fromRecords.library.bringBack(binned.id);
  assert.equal((await fromRecords.library.load(binned.id)).chapter.text.trim(), binned.preview);
  const again = await restore(fromRecords, frozen("../released/1.1/backup.json"));
  assert.match(again.en, /backup: 0\./);
});

test("a backup with damaged tests is refused whole", async () => {
  const [second, third] = [frozen("frozen/tests-2.json"), frozen("frozen/tests-3.json")];
  const tab = newTab();
  for (const damaged of [
    second.replace('"source":1', '"source":2'),
    second.replace('"remains"', "7"),
    third.replace('"failing"', '"remains"'),
  ]) {
    await assert.rejects(restore(tab, damaged), /damaged/);
  }
  assert.match((await restore(tab, third)).en, /: 1\. .*: 0\./);
  assert.match((await restore(tab, second)).en, /: 0\. .*: 1\./);
});

test("the frozen records of version 3 open with their tests", async () => {
  const [{ tests }] = JSON.parse(frozen("frozen/tests-3.json")).entries;
  assert.deepEqual(await storedTests(newTab(JSON.parse(frozen("frozen/records-3.json")))), [tests]);
});
