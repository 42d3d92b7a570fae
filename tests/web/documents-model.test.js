// Random use by two tabs, beside a model in which each line has an identity and each state is whole.
import assert from "node:assert/strict";
import { test } from "node:test";
import { forSeeds } from "./chance.js";
import { memoryStore, noteOn, reachable, Tab, words } from "./tabs.js";

const SEEDS = Number(process.env.FROSTBOARD_SEEDS ?? 30);
const ACTIONS_EACH = 80;
/** Lines that look alike, as a lesson's barrages do. */
const REPEATED = "ICE_BARRAGE 3 0 6 3";

const textOf = ({ lines }) => lines.map(({ text }) => `${text}\n`).join("");
const offsetOf = ({ lines }, index) => textOf({ lines: lines.slice(0, index) }).length;

/** A tab, and what it should hold. `whole` is the same, as of the last text that was not empty. */
class User {
  constructor(world) {
    this.world = world;
    this.tab = new Tab(world.store);
  }

  get chapter() {
    return this.model.chapters[this.model.current];
  }

  start(chapter) {
    this.model = { chapters: [chapter], current: 0, undo: [], redo: [] };
  }

  /** Call before the real edit, which must make one undo step. */
  step() {
    const { chapters, current, redo } = this.model;
    // Editing after undo gives up what was undone, as in any editor.
    for (const each of redo.flatMap((state) => state.chapters)) {
      this.world.entered.delete(textOf(each));
    }
    this.model.undo.push(
      structuredClone({ chapters, current, positionAndView: this.tab.positionAndView }),
    );
    this.model.redo = [];
  }

  /** Edits the real text and the model alike. */
  splice(index, count, lines, edit = (...change) => this.tab.type(...change)) {
    this.step();
    const [from, to] = [index, index + count].map((at) => offsetOf(this.chapter, at));
    edit(from, to, textOf({ lines }));
    return this.chapter.lines.splice(index, count, ...lines);
  }

  travel(direction, opposite) {
    const state = this.model[direction].pop();
    if (!state) return;
    const { chapters, current } = this.model;
    const isOutline = state.isOutline;
    const positionAndView =
      isOutline || current === state.current ? this.tab.positionAndView : state.positionAndView;
    this.model[opposite].push({
      chapters,
      current: isOutline ? current : state.current,
      positionAndView,
      isOutline,
    });
    this.tab.editor[direction]();
    Object.assign(this.model, { chapters: state.chapters, current: state.current });
    assert.deepEqual(this.tab.positionAndView, state.positionAndView);
  }

  rearrange(change) {
    this.model = structuredClone(this.whole);
    this.step();
    this.model.undo.at(-1).isOutline = true;
    change(this.model);
  }

  async takeUp(id) {
    this.tab.editor.open(await this.tab.library.load(id));
    const saved = structuredClone(this.world.saved.get(id));
    this.model = { ...saved, current: this.tab.chapters.outline.value.current };
    this.knows = this.world.revisions.get(id);
  }
}

function actionsFor(world, between) {
  let made = 0;
  const pick = (list) => list[between(0, list.length - 1)];
  const line = (text = `PUT_ICE_BLOCK ${++made} ${between(0, 9)} ${between(0, 9)}`) => ({
    id: ++made,
    text,
  });
  const input = () => ({
    lines: [line(), line(REPEATED), line(REPEATED), ...Array.from({ length: 12 }, () => line())],
    notes: {},
  });
  const distinctLine = ({ lines }) =>
    pick([...lines.keys()].filter((at) => lines[at].text !== REPEATED));
  const loosen = ({ notes }, isMeant) => {
    for (const note of Object.values(notes)) note.mayWait ||= isMeant(note);
  };
  const withText = (action) => (user) => user.chapter.lines.length > 8 && action(user);

  return {
    openFile(user) {
      user.start(input());
      user.tab.open(textOf(user.chapter));
    },
    pasteAnother(user) {
      user.start(input());
      user.tab.editor.paste(textOf(user.chapter));
    },
    typeLine: withText((user) => user.splice(between(0, user.chapter.lines.length), 0, [line()])),
    gesture: withText((user) =>
      user.splice(user.chapter.lines.length, 0, [line()], (start, end, insert) =>
        user.tab.editor.apply([{ start, end, insert }]),
      ),
    ),
    deleteLine: withText((user) => user.splice(distinctLine(user.chapter), 1, [])),
    changeLastNumber: withText((user) => {
      const index = distinctLine(user.chapter);
      const end = offsetOf(user.chapter, index + 1) - 1;
      const digit = (Number(textOf(user.chapter)[end - 1]) + 1) % 10;
      user.step();
      user.tab.type(end - 1, end, `${digit}`);
      user.chapter.lines[index].text = user.chapter.lines[index].text.slice(0, -1) + digit;
    }),
    moveLine: withText((user) => {
      const cut = user.splice(distinctLine(user.chapter), 1, []);
      user.splice(between(0, user.chapter.lines.length), 0, cut);
    }),
    cutAll: withText((user) => user.splice(0, user.chapter.lines.length, [])),
    cutAllAndPasteBack: withText((user) => {
      const lines = user.splice(0, user.chapter.lines.length, []);
      user.splice(0, 0, lines, (_from, _to, text) => user.tab.editor.paste(text));
    }),
    pasteNewVersion: withText((user) => {
      user.step();
      user.chapter.lines.splice(between(0, user.chapter.lines.length), 0, line());
      loosen(user.chapter, () => true);
      user.tab.editor.paste(textOf(user.chapter));
    }),
    writeNote: withText((user) => {
      const { chapter, tab } = user;
      const index = between(0, chapter.lines.length - 1);
      const { id, text } = chapter.lines[index];
      if (Object.values(chapter.notes).some((note) => note.line === id)) return;
      const start = offsetOf(chapter, index);
      user.step();
      chapter.notes[`note ${++made}`] = { line: id };
      tab.editor.setNotes([
        ...tab.editor.notes.value,
        noteOn(start, start + text.length, `note ${made}`),
      ]);
    }),
    lookAround({ tab }) {
      const position = { track: pick(["input", "plan"]), step: between(0, 9), substep: 0 };
      tab.positionAndView = { position, view: { zoom: between(1, 5) } };
    },
    undo(user) {
      for (let times = between(1, 4); times; times--) user.travel("undo", "redo");
    },
    redo: (user) => user.travel("redo", "undo"),
    async addChapter(user) {
      user.rearrange((model) => {
        model.current = model.chapters.push(structuredClone(model.chapters[model.current])) - 1;
      });
      await user.tab.chapters.addTo(user.tab.id, words("Another"));
    },
    deleteChapter(user) {
      if (user.model.chapters.length < 2) return;
      const index = between(0, user.model.chapters.length - 1);
      user.rearrange((model) => {
        model.chapters.splice(index, 1);
        const current = model.current - (index < model.current ? 1 : 0);
        model.current = Math.min(current, model.chapters.length - 1);
      });
      user.tab.chapters.remove(index);
    },
    chooseChapter(user) {
      user.model = structuredClone(user.whole);
      user.model.current = between(0, user.model.chapters.length - 1);
      user.tab.chapters.goTo(user.model.current);
    },
    async reload(user) {
      const { id } = user.tab;
      user.tab = new Tab(world.store);
      await user.takeUp(id);
    },
    comeBack: (user) => user.takeUp(pick([...world.saved.keys()])),
    joinTheOtherTab: (user) => user.takeUp(world.users.find((other) => other !== user).tab.id),
  };
}

function checkEditor({ tab, chapter }) {
  assert.equal(tab.editor.view.state.sliceDoc(), textOf(chapter));
  assert.equal(tab.editor.text(), textOf(chapter));
  const notes = tab.editor.notes.value;
  assert.deepEqual(notes.map(({ text }) => text.en).sort(), Object.keys(chapter.notes).sort());
  for (const { text, start, waiting } of notes) {
    const { line, mayWait } = chapter.notes[text.en];
    const index = chapter.lines.findIndex(({ id }) => id === line);
    if (waiting === null) assert.equal(index < 0 || start, offsetOf(chapter, index), text.en);
    else assert.ok(index < 0 || mayWait, `${text.en} waits, though its step is there`);
  }
}

/** Records what should now be stored, and checks that only a conflict made a copy. */
async function settle(world, user, before) {
  const { tab, model } = user;
  await tab.editor.save();
  if (user.chapter.lines.length) user.whole = structuredClone(model);
  const { id, revision } = tab.editor.document;
  if (revision !== before.revision && !world.isKnown(revision)) {
    const isSameDocument = tab.editor.document === before.document;
    if (isSameDocument)
      assert.equal(id === before.id, user.knows === world.revisions.get(before.id));
    world.saved.set(id, user.whole);
    world.revisions.set(id, revision);
    user.knows = revision;
    for (const chapter of user.whole.chapters) world.entered.add(textOf(chapter));
  }
  assert.equal((await tab.library.cards()).length, world.saved.size);
}

test("every text stays within reach, and every note is on its own step or waits", () =>
  forSeeds(SEEDS, async (between) => {
    const world = { store: memoryStore(), saved: new Map(), revisions: new Map() };
    world.entered = new Set();
    world.isKnown = (revision) => [...world.revisions.values()].includes(revision);
    world.users = [new User(world), new User(world)];
    const actions = actionsFor(world, between);
    const names = Object.keys(actions);
    const done = [];
    for (let turn = 0; turn < ACTIONS_EACH; turn++) {
      const user = world.users[turn < 2 ? turn : between(0, 1)];
      const name = names[turn < 2 ? 0 : between(0, names.length - 1)];
      done.push(`${world.users.indexOf(user)}:${name}`);
      try {
        const { document } = user.tab.editor;
        const before = { document, id: document.id, revision: document.revision };
        await actions[name](user);
        await settle(world, user, before);
        checkEditor(user);
        const texts = await reachable(world.store);
        for (const text of world.entered) assert.ok(texts.has(text), `Lost:\n${text}`);
      } catch (cause) {
        throw new Error(done.join(" "), { cause });
      }
    }
  }));
