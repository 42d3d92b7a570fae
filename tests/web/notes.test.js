import assert from "node:assert/strict";
import { test } from "node:test";
import { EditorState } from "@codemirror/state";
import {
  endingSubsteps,
  noteAt,
  notesExtension,
  notesOf,
  setNotes,
  withNote,
} from "../../web/workspace/notes.js";

import { forSeeds } from "./chance.js";

const TEXT = "3\nPUT 1\nPUT 2\nROOF\n";

/** An editor without a view, on TEXT. */
class Editor {
  constructor(notes = [], doc = TEXT) {
    const extensions = notesExtension(notes, doc.length);
    this.state = EditorState.create({ doc, extensions });
  }

  update(spec) {
    this.state = this.state.update(spec).state;
  }

  #span(words) {
    const start = this.state.sliceDoc().indexOf(words);
    assert.notEqual(start, -1);
    return [start, start + words.length];
  }

  /** Without a command, the start. */
  frame(command, { track = "input", step = 1, substep = 0, substepNumber = substep } = {}) {
    const position = { track, step: command ? step : 0, substep };
    return { position, substepNumber, source: command ? this.#span(command) : null };
  }

  write(command, en, where) {
    const notes = withNote(notesOf(this.state), this.frame(command, where), { en, zh: en });
    this.update({ effects: setNotes.of(notes) });
  }

  read(command, where) {
    return noteAt(notesOf(this.state), this.frame(command, where))?.text.en;
  }

  replace(words, insert, userEvent = insert ? "input.type" : "delete.cut") {
    const [from, to] = this.#span(words);
    this.update({ changes: { from, to, insert }, userEvent });
  }

  insertBefore(words, insert) {
    this.update({ changes: { from: this.#span(words)[0], insert } });
  }

  get noted() {
    const placed = notesOf(this.state).filter((note) => note.waiting === null);
    return placed.map((note) => this.state.sliceDoc(note.start, note.end));
  }

  get waiting() {
    return notesOf(this.state).flatMap((note) => note.waiting ?? []);
  }

  /** Each note's line, from 1, or null while it waits. */
  get lines() {
    const { doc } = this.state;
    return notesOf(this.state).map((n) => (n.waiting === null ? doc.lineAt(n.start).number : null));
  }
}

test("a note belongs to one stop, is rewritten in place, and is removed by blank words", () => {
  const editor = new Editor();
  editor.write(null, "start");
  editor.write("ROOF", "door", { substep: 2 });
  editor.write("ROOF", "first try");
  editor.write("ROOF", "done");
  assert.deepEqual(
    [editor.read(null), editor.read("PUT 1"), editor.read("ROOF", { substep: 2 })],
    ["start", undefined, "door"],
  );
  assert.equal(editor.read("ROOF"), "done");
  editor.write("ROOF", " \n");
  assert.deepEqual(editor.noted, ["", "ROOF"]);
  assert.equal(editor.state.sliceDoc(), TEXT);
});

test("each track has its own notes, and another track's steps are told apart by number", () => {
  const editor = new Editor();
  editor.write("PUT 1", "mine");
  editor.write("PUT 1", "planned", { track: "plan", step: 3 });
  editor.insertBefore("3", "\n\n");
  const plan = (step) => editor.read("PUT 1", { track: "plan", step });
  assert.deepEqual([editor.read("PUT 1"), plan(3), plan(4)], ["mine", "planned", undefined]);
});

test("a note follows its command through typing around it and inside it", () => {
  const editor = new Editor();
  editor.write(null, "start");
  editor.write("PUT 2", "here");
  editor.insertBefore("3", "\n");
  editor.insertBefore("PUT 2", "MAKE\n");
  editor.insertBefore("\nROOF", "\nTAKE");
  editor.replace(" 2", " 7");
  assert.deepEqual(editor.noted, ["", "PUT 7"]);
  assert.equal(editor.read(null), "start");
});

test("a cut note comes back with its whole command, and only once", () => {
  const editor = new Editor();
  editor.write("PUT 2", "here");
  editor.replace("PUT 2\n", "");
  editor.insertBefore("ROOF", "PUT 22\n");
  assert.deepEqual(editor.noted, []);
  editor.insertBefore("PUT 1", "PUT 2\n");
  editor.insertBefore("ROOF", "PUT 2\n");
  assert.deepEqual(editor.noted, ["PUT 2"]);
  assert.equal(notesOf(editor.state)[0].start, 2);
});

test("a deleted command's note does not land on a pasted line like it", () => {
  const editor = new Editor();
  editor.write("PUT 2", "here");
  editor.replace("PUT 2\n", "", "delete.selection");
  editor.insertBefore("PUT 1", "PUT 2\n");
  assert.deepEqual(editor.waiting, ["PUT 2"]);
});

test("a note waits when another command is written over its own", () => {
  for (const [words, insert, waiting] of [
    ["PUT 2", "ROOF", ["PUT 2"]],
    ["PUT 2", "TAKE 2", ["PUT 2"]],
    ["T 2", "SH 2", ["PUT 2"]],
    ["PUT 2", "PUT 9", []],
  ]) {
    const editor = new Editor();
    editor.write("PUT 2", "here");
    editor.replace(words, insert);
    assert.deepEqual(editor.waiting, waiting, insert);
  }
  const board = annotated(["1", "1 2 L R"], [2]);
  board.update({ selection: { anchor: 2, head: 9 } });
  board.replace("2 L", "3 U");
  assert.deepEqual(board.waiting, ["1 2 L R"]);
});

test("equal commands that are moved together keep a note each", () => {
  const editor = new Editor();
  editor.write("PUT 1", "first");
  editor.write("PUT 2", "second");
  editor.replace("2", "1");
  editor.replace("PUT 1\nPUT 1\n", "");
  editor.insertBefore("ROOF", "PUT 1\nPUT 1\n");
  const notes = notesOf(editor.state).map(({ start, text }) => [start, text.en]);
  assert.deepEqual(notes, [
    [2, "first"],
    [8, "second"],
  ]);
});

const noteOn = (start, end) => ({
  ...{ track: "input", step: 0, substep: 0, start, end, waiting: null },
  text: { en: "a", zh: "甲" },
});

/** An editor with a note on each of these lines, from 1. */
function annotated(lines, noted) {
  const { doc } = EditorState.create({ doc: `${lines.join("\n")}\n` });
  const notes = noted.map((line) => noteOn(doc.line(line).from, doc.line(line).to));
  return new Editor(notes, `${doc}`);
}

test("a note that lies past the text waits", () => {
  const editor = new Editor([noteOn(2, 7), noteOn(14, 99)]);
  assert.deepEqual([editor.noted, editor.waiting], [["PUT 1"], [""]]);
});

test("commands that look alike keep their own notes through cutting and pasting everything", () => {
  const lines = ["9", ...Array(5).fill("ICE 1 2"), "MAKE"];
  const editor = annotated(lines, [2, 5, 6]);
  editor.replace(editor.state.sliceDoc(), "");
  assert.deepEqual(editor.waiting, Array(3).fill("ICE 1 2"));
  editor.update({ changes: { from: 0, insert: `\n${lines.join("  \n").toLowerCase()}` } });
  assert.deepEqual(editor.lines, [3, 6, 7]);
});

test("a note waits where it cannot be told which of the like commands is its own", () => {
  const editor = annotated(["X", "A 1", "A 1", "A 1", "Y 2"], [3, 5]);
  editor.replace(editor.state.sliceDoc(), "X\nA 1\nA 1\nY 2\n");
  assert.deepEqual(editor.lines, [null, 4]);
});

test("a line whose last number was changed takes its note along", () => {
  for (const atOnce of [true, false]) {
    const editor = annotated(["3", "PUT 1", "PUT 2", "ROOF"], [3]);
    editor.replace("2", atOnce ? "7" : "");
    if (!atOnce) editor.insertBefore("\nROOF", "7");
    editor.replace("PUT 7\n", "");
    editor.insertBefore("ROOF", "PUT 8\n");
    assert.deepEqual(editor.waiting, ["PUT 7"]);
    editor.insertBefore("PUT 1", "PUT 7\n");
    assert.deepEqual(editor.lines, [2]);
  }
});

test("a command deleted letter by letter is named whole, and new typing does not take its note", () => {
  const editor = annotated(["3", "PUT 1"], [2]);
  for (let end = 7; end > 2; end--) editor.update({ changes: { from: end - 1, to: end } });
  editor.update({ changes: { from: 2, insert: "P" } });
  assert.deepEqual(editor.waiting, ["PUT 1"]);
});

test("a note on the end of the roof stays with that substep when the roof ends sooner", () => {
  const editor = annotated(["3", "PUT 1", "ROOF"], [3]);
  endingSubsteps.set(notesOf(editor.state)[0], 8);
  editor.replace("PUT 1\n", "");
  const atTheEnd = (substepNumber) => editor.read("ROOF", { substepNumber });
  assert.deepEqual([atTheEnd(1), atTheEnd(8)], [undefined, "a"]);
});

test("after any typing, cutting and pasting of lines, each note is on its own line", async () => {
  await forSeeds(300, (between) => {
    const below = (count) => between(0, count - 1);
    const command = () => `PUT ${below(3)} ${below(3)}`;
    const lines = Array.from({ length: 12 }, (_, id) => ({ id, words: command() }));
    const editor = annotated(
      lines.map(({ words }) => words),
      [1, 4, 5, 12],
    );
    const textOf = (some) => some.map(({ words }) => `${words}\n`).join("");
    const splice = (at, count, added) => {
      const from = textOf(lines.slice(0, at)).length;
      const removed = lines.splice(at, count, ...added);
      editor.update({
        changes: { from, to: from + textOf(removed).length, insert: textOf(added) },
        userEvent: added.length ? "input.paste" : "delete.cut",
      });
      return removed;
    };
    for (let turn = 0; turn < 20; turn++) {
      const [at, count] = [below(lines.length), 1 + below(lines.length)];
      const kind = below(3);
      if (kind === 0) splice(at, 0, [{ words: command() }]);
      else if (kind === 1) splice(at, count, lines.slice(at, at + count));
      else {
        const cut = splice(at, count, []);
        splice(below(lines.length + 1), 0, cut);
      }
      const own = [0, 3, 4, 11].map((id) => lines.findIndex((line) => line.id === id) + 1);
      assert.deepEqual(editor.lines, own);
    }
  });
});
