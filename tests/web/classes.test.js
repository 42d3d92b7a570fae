import assert from "node:assert/strict";
import { test } from "node:test";
import { makeBackup, restoreBackup } from "../../web/workspace/backup.js";
import { OpenClass } from "../../web/workspace/classes.js";
import { Library } from "../../web/workspace/library.js";
import { memoryStore, words } from "./tabs.js";

const file = (name, source) => ({ name, path: `${name}/ice.py`, source, obstacle: null });
const markOf = (score) => ({
  version: "",
  allowance: { seconds: null, megabytes: 256, files: "ice" },
  limits: words(""),
  score,
  grade: "WA",
  groups: [],
  reason: null,
  warnings: [],
  faults: [],
  examples: [],
});
const table = ({ rows }) => rows.value.map((row) => [row.name, row.source, row.mark?.score]);

async function opened(library) {
  const open = new OpenClass(library, "ice", (saving) => saving);
  await open.restored;
  open.open(await library.latest("class", () => true));
  return open;
}

test("a corrected file replaces only its own row, and undo has the old one with its mark", async () => {
  const library = new Library(memoryStore());
  const first = await opened(library);
  first.add([file("a", "1"), file("b", "2")], words("Class"));
  for (const { id } of first.rows.value) first.setMark(id, markOf(70));
  const marked = table(first);
  const change = first.add([file("a", "1"), file("b", "3"), file("c", "4")], words("Late"));
  assert.deepEqual(change, { added: ["c"], replaced: ["b"] });

  const elsewhere = new Library(memoryStore());
  const backup = new Blob([await makeBackup(library)]);
  for (const _ of [1, 2]) await restoreBackup(elsewhere, backup);
  assert.equal((await elsewhere.cards()).length, 1);
  const second = await opened(elsewhere);
  assert.deepEqual(table(second), [marked[0], ["b", "3", undefined], ["c", "4", undefined]]);
  second.travel("undo");
  assert.deepEqual(table(second), marked);
  second.travel("redo");
  assert.deepEqual(table(second), table(first));
});
