// Random use by two tabs, a student and a teacher with a class, beside a model in which each line has an identity and each state is whole.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as later } from "node:timers/promises";
import { currentToast } from "../../web/base/toasts.js";
import { OpenClass } from "../../web/workspace/classes.js";
import { essenceOf } from "../../web/workspace/content.js";
import { forSeeds } from "./chance.js";
import { lessonOf, Student, stop } from "./student.js";
import { memoryStore, noteOn, reachable, Tab, words } from "./tabs.js";

const SEEDS = Number(process.env.FROSTBOARD_SEEDS ?? 24);
const ACTIONS_EACH = 100;
/** Lines that look alike, as a lesson's barrages do. */
const REPEATED = "ICE_BARRAGE 3 0 6 3";

const textOf = ({ lines }) => lines.map(({ text }) => `${text}\n`).join("");
const offsetOf = ({ lines }, index) => textOf({ lines: lines.slice(0, index) }).length;

/** The model of a stored document is found again by this. */
const keyOf = ({ content }) =>
  essenceOf(content) +
  [content.undo, content.redo]
    .map((steps) =>
      steps.map(({ place }) => [
        place.chapter,
        place.position.track,
        place.position.step,
        place.view.zoom,
      ]),
    )
    .join("|");

/** A tab, and what it should hold. */
class User {
  constructor(world) {
    this.world = world;
    this.tab = new Tab(world.store);
  }

  get chapter() {
    return this.model.chapters[this.model.current];
  }

  start(chapter) {
    this.world.documents++;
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
    this.step();
    this.model.undo.at(-1).isOutline = true;
    change(this.model);
  }

  async takeUp(id) {
    const document = await this.tab.library.load(id);
    if (!document) return;
    this.tab.editor.open(document);
    const saved = structuredClone(this.world.models.get(keyOf(document)));
    this.model = { ...saved, current: this.tab.chapters.outline.value.current };
  }

  /** Call after the real edit. */
  remember() {
    this.world.models.set(keyOf(this.tab.editor.document), structuredClone(this.model));
    for (const chapter of this.model.chapters) this.world.entered.add(textOf(chapter));
  }
}

/** Lets a write that is under way get as far as it happens to. */
async function wait(between) {
  for (let turns = between(0, 4); turns; turns--) await later();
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

  const cut =
    ({ tab }) =>
    (from, to) =>
      tab.type(from, to, "", "delete.cut");

  const actions = {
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
      const lines = user.splice(distinctLine(user.chapter), 1, [], cut(user));
      user.splice(between(0, user.chapter.lines.length), 0, lines);
    }),
    deleteLineAndPasteItsLike: withText((user) => {
      const [{ text }] = user.splice(distinctLine(user.chapter), 1, []);
      user.splice(between(0, user.chapter.lines.length), 0, [line(text)]);
    }),
    deleteAllAndTypeAnother(user) {
      user.start(input());
      user.tab.editor.view.dispatch({
        selection: { anchor: 0, head: user.tab.editor.text().length },
      });
      if (between(0, 1)) user.tab.clear();
      user.tab.type(0, user.tab.editor.text().length, textOf(user.chapter), "input.type");
    },
    cutAllAndPasteBack({ tab, chapter }) {
      tab.clear();
      tab.editor.paste(textOf(chapter));
    },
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
      user.model.current = between(0, user.model.chapters.length - 1);
      user.tab.chapters.goTo(user.model.current);
    },
    async reload(user) {
      await wait(between);
      user.tab.leave();
      const { id } = user.tab;
      user.tab = new Tab(world.store);
      await user.takeUp(id);
    },
    typeAndReload(user) {
      actions.typeLine(user);
      user.remember();
      return actions.reload(user);
    },
    async comeBack(user) {
      await user.takeUp(pick((await user.tab.library.cards()).filter(isTheirs)).id);
    },
    joinTheOtherTab: (user) => user.takeUp(world.users.find((other) => other !== user).tab.id),
  };
  return actions;
}

const isTheirs = ({ kind, problem }) => kind === "input" && problem === "ice";

const INPUTS = ["a\nb\nc\nd\ne\n", "f\ng\nh\n"];
/** Two on the same inputs, each with questions in both chapters, and one on another track. */
const HOMEWORK = [
  [
    [0, 1],
    [0, 4],
    [0, 2, "plan"],
    [1, 3],
  ],
  [
    [0, 1],
    [0, 2],
    [0, 5],
    [1, 1],
    [1, 2],
  ],
].map((list) =>
  lessonOf(
    INPUTS,
    list.map(([chapter, ...at]) => ({ chapter, position: stop(...at) })),
  ),
);

/** A student, and the marks that each homework should have, in the order of its questions. */
class Homework {
  marks = HOMEWORK.map(() => []);
  index = 0;

  constructor(world, between) {
    this.student = new Student(world.store);
    const does = (action) => () => this.student.does(action);
    const open = () => this.student.open(HOMEWORK[this.index]);
    const enter = (mark) => {
      const marks = this.marks[this.index];
      if (this.#askedIndex === marks.length) marks.push(mark);
    };
    const answer = ({ quiz }) => {
      const choice = between(0, 1);
      enter(["right", "wrong"][choice]);
      quiz.choose(choice);
    };
    const reload = async () => {
      await wait(between);
      this.student.leave();
      this.student = new Student(world.store);
      await open();
      this.#checkNextIsAsked();
    };
    this.actions = {
      open: () => {
        this.index = between(0, 1);
        return open();
      },
      reload,
      answer: does(answer),
      answerAndReload: () => reload(answer(this.student.workspace)),
      forward: does(({ tour }) => tour.forward(enter("skipped"))),
      back: does(({ tour }) => tour.back()),
      scrub: does(({ playback }) => playback.goTo(between(0, 5))),
      chooseLine: does(({ evaluation }) => evaluation.seek(stop(0), 0, between(0, 5))),
      otherTrack: does(({ seek }) => seek(stop(between(0, 3), "plan"))),
      turn: does(({ tour }) => tour.turnTo(between(0, 1))),
      browseWithoutGuess: does(({ playback }) => {
        playback.toggleGuessing();
        playback.toEnd();
        playback.toggleGuessing();
      }),
      nextQuestion: async () => {
        await this.student.does(({ tour }) => tour.nextQuestion());
        this.#checkNextIsAsked();
      },
      tryAMove: async () => {
        const { input } = this.student.workspace;
        await this.student.does(() => input.apply([{ start: 0, end: 0, insert: "mine\n" }]));
        world.entered.add(input.text());
        await this.student.does(() => input.open(input.homework.value));
      },
      startAgain: does(({ tour }) => {
        this.marks[this.index] = [];
        tour.startAgain();
      }),
    };
  }

  get #askedIndex() {
    const asked = JSON.stringify(this.student.asked);
    return HOMEWORK[this.index].questions.findIndex((each) => JSON.stringify(each) === asked);
  }

  #checkNextIsAsked() {
    const next = HOMEWORK[this.index].questions[this.marks[this.index].length];
    if (next) assert.deepEqual(this.student.asked, next);
  }

  async check() {
    const { student, marks, index } = this;
    assert.deepEqual(student.marks, marks[index]);
    if (student.asked) assert.ok(this.#askedIndex >= 0 && this.#askedIndex <= marks[index].length);
    const stored = (await student.library.entries()).filter(({ content }) => content.questions);
    for (const [at, { questions }] of HOMEWORK.entries()) {
      const own = stored.filter(({ content }) => content.questions.length === questions.length);
      for (const { content } of own)
        assert.deepEqual(
          content.chapters.map(({ text }) => text),
          INPUTS,
        );
      assert.ok(own.length <= 1);
      assert.deepEqual(own[0]?.about.answers.list.map(({ mark }) => mark) ?? [], marks[at]);
    }
  }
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

const markOf = (score) => ({
  version: "",
  allowance: { seconds: null, megabytes: 128, files: null },
  limits: words(""),
  score,
  grade: "WA",
  reason: null,
  ...{ groups: [], warnings: [], faults: [], examples: [] },
});

/** A teacher, and the rows that their class should have after each hand-in, the latest last. */
class Marking {
  history = [];
  scores = new Map();

  constructor(world, between) {
    const arrive = () => {
      this.tab = new Tab(world.store);
      this.open = new OpenClass(this.tab.library, "ice", (saving) => saving);
    };
    let files = 0;
    arrive();
    this.actions = {
      handIn: () => {
        const [name, source] = [`pupil ${between(1, 4)}`, `print(${++files})`];
        this.history.push({ ...this.history.at(-1), [name]: source });
        this.open.add([{ name, path: name, source, obstacle: null }], words("Class"));
        world.entered.add(source);
      },
      mark: () => {
        const rows = this.open.rows.value;
        const { id, source } = rows[between(0, rows.length - 1)];
        this.scores.set(source, between(0, 100));
        this.open.setMark(id, markOf(this.scores.get(source)));
      },
      undoAndRedo: () => {
        this.open.travel("undo");
        this.#checkRows(this.history.at(-2) ?? this.history[0]);
        this.open.travel("redo");
      },
      markAndReload: async () => {
        this.actions.mark();
        await wait(between);
        const { id } = this.open.document;
        this.tab.leave();
        arrive();
        this.open.open(await this.tab.library.load(id));
      },
    };
  }

  #checkRows(sources) {
    assert.deepEqual(
      this.open.rows.value.map(({ name, source, mark }) => [name, source, mark?.score]),
      Object.entries(sources)
        .sort()
        .map(([name, source]) => [name, source, this.scores.get(source)]),
    );
  }

  async check() {
    this.#checkRows(this.history.at(-1));
    const stored = (await this.tab.library.entries()).filter(({ about }) => about.kind === "class");
    assert.deepEqual(
      stored.map(({ content }) => content.pupils),
      [this.open.content.value.pupils],
    );
  }
}

/** Each text is in storage or, while a warning shows, in the library of the tab that has it. */
async function checkReach(world) {
  const libraries = [...world.users, world.marking]
    .map(({ tab }) => tab.library)
    .concat(world.homework.student.library);
  const warning = libraries.filter(({ cannotSave }) => cannotSave.value);
  const found = await Promise.all([undefined, ...warning].map((it) => reachable(world.store, it)));
  for (const text of world.entered)
    assert.ok(
      found.some((texts) => texts.has(text)),
      `Lost:\n${text}`,
    );
  if (warning.length) return;
  const cards = await libraries[0].cards();
  assert.equal(cards.filter(isTheirs).length, world.documents, "a copy is made only with a word");
}

async function edit(user, action) {
  await action(user);
  await user.tab.editor.save();
  user.remember();
  checkEditor(user);
}

test("every text and mark stays within reach, and every note is on its own step or waits", () =>
  forSeeds(SEEDS, async (between) => {
    const world = { store: memoryStore(), models: new Map(), entered: new Set(), documents: 0 };
    world.users = [new User(world), new User(world)];
    world.marking = new Marking(world, between);
    world.homework = new Homework(world, between);
    const pick = (actions) => Object.keys(actions)[between(0, Object.keys(actions).length - 1)];
    const actions = actionsFor(world, between);
    const stopCounting = currentToast.subscribe((words) => {
      if (!words?.en.includes("another tab")) return;
      world.documents++;
      currentToast.value = null;
    });
    for (const user of world.users) await edit(user, actions.openFile);
    await world.homework.actions.open();
    world.marking.actions.handIn();
    const done = [];
    for (let turn = 0; turn < ACTIONS_EACH; turn++) {
      if (!between(0, world.store.isFull ? 4 : 15)) world.store.isFull = !world.store.isFull;
      const who = between(0, 3);
      const [user, other] = [world.users[who], who === 2 ? world.homework : world.marking];
      const name = pick(user ? actions : other.actions);
      done.push(`${who}:${name}${world.store.isFull ? "(full)" : ""}`);
      try {
        await (user ? edit(user, actions[name]) : other.actions[name]());
        await other.check();
        await checkReach(world);
      } catch (cause) {
        throw new Error(done.join(" "), { cause });
      }
    }
    stopCounting();
  }));
