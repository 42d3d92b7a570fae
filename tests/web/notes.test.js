import assert from "node:assert/strict";
import { test } from "node:test";
import { history, isolateHistory, redo, undo } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { noteAt, notesExtension, notesOf, writeNote } from "../../web/workspace/notes.js";

const TEXT = "3\nPUT 1\nPUT 2\nROOF\n";

/** An editor without a view, on TEXT. */
class Editor {
  constructor(notes = []) {
    const extensions = [history(), notesExtension(notes, TEXT.length)];
    this.state = EditorState.create({ doc: TEXT, extensions });
  }

  dispatch = (transaction) => {
    this.state = transaction.state;
  };

  #update(spec) {
    this.dispatch(this.state.update({ ...spec, annotations: isolateHistory.of("full") }));
  }

  #span(words) {
    const start = this.state.sliceDoc().indexOf(words);
    assert.notEqual(start, -1);
    return [start, start + words.length];
  }

  /** Without a command, the start. */
  frame(command, { track = "input", substep = 0 } = {}) {
    const position = { track, step: command ? 1 : 0, substep };
    return { position, source: command ? this.#span(command) : null };
  }

  write(command, en, where) {
    this.#update({ effects: writeNote(this.state, this.frame(command, where), { en, zh: en }) });
  }

  read(command, where) {
    return noteAt(notesOf(this.state), this.frame(command, where))?.text.en;
  }

  replace(words, insert) {
    const [from, to] = this.#span(words);
    this.#update({ changes: { from, to, insert } });
  }

  insertBefore(words, insert) {
    this.#update({ changes: { from: this.#span(words)[0], insert } });
  }

  get noted() {
    return notesOf(this.state).map((note) => this.state.sliceDoc(note.start, note.end));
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

test("only the input's own track has notes", () => {
  const editor = new Editor();
  editor.write("PUT 1", "mine");
  editor.write("PUT 2", "lost", { track: "plan" });
  assert.deepEqual(editor.noted, ["PUT 1"]);
  assert.equal(editor.read("PUT 1", { track: "plan" }), undefined);
});

test("a note follows its command through typing around it and inside it", () => {
  const editor = new Editor();
  editor.write(null, "start");
  editor.write("PUT 2", "here");
  editor.insertBefore("3", "\n");
  editor.insertBefore("PUT 2", "MAKE\n");
  editor.insertBefore("\nROOF", "\nTAKE");
  editor.replace("UT 2", "AT 7");
  assert.deepEqual(editor.noted, ["", "PAT 7"]);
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

test("undo and redo restore the notes with the text", () => {
  const editor = new Editor();
  editor.write("PUT 2", "here");
  editor.replace("PUT 2\n", "");
  const after = (command) => command(editor) && editor.noted;
  assert.deepEqual([undo, undo, redo, redo].map(after), [["PUT 2"], [], ["PUT 2"], []]);
});

test("a note that lies past the text is left out on opening", () => {
  const note = (start, end) => ({ start, end, substep: 0, text: { en: "a", zh: "甲" } });
  assert.deepEqual(new Editor([note(2, 7), note(14, 99)]).noted, ["PUT 1"]);
});
