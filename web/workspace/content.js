// What a document holds, as plain values that are never changed: its chapters and its undo history.
// Each change gives the next content, with a step that leads back.

import { ChangeSet, Text as Lines } from "@codemirror/state";

/** @import { Lesson, Note, Position, State, Text, ViewState } from "../base/types.js" */

/** @typedef {{ position: Position, view: ViewState }} PositionAndView */
/** @typedef {PositionAndView & { chapter: string, selection?: [anchor: number, head: number] }} Place */
/**
 * Opens at its position and view. Once it is edited, `start` follows the command at that position.
 * @typedef {State & { id: string, title: Text, start?: Note }} StoredChapter
 */
/** @typedef {Omit<StoredChapter, "text" | "notes"> & Partial<StoredChapter>} Heading Whole if the chapter is gone. */
/**
 * How to get to a neighbouring content, and where the page stood there. `changes` is a ChangeSet.
 * @typedef {{ place: Place } & ({ changes: unknown[], notes: Note[], start?: Note }
 *   | { title: Text, chapters: Heading[] })} Step
 */
/**
 * @typedef {object} Content
 * @property {Text} title
 * @property {StoredChapter[]} chapters
 * @property {Step[]} undo The latest is last.
 * @property {Step[]} redo
 * @property {Lesson["questions"]} [questions] Set for homework, which is never edited.
 * @property {Original} [replayOf] Set while this is the untouched replay of a plan.
 * @property {Record<string, import("./schemas.js").Pupil>} [pupils] Of a class, by chapter. Undo
 *   leaves them alone, so a source that comes back has its mark.
 */
/** @typedef {{ id: string, text: string }} Original A document, and the input that was open in it. */

export const UNDO_STEPS = 500;
export const UNDO_CHARACTERS = 4_000_000;
/** @type {Text} */
export const UNTITLED = { en: "", zh: "" };

/** Later ones sort later. */
export const uniqueName = () =>
  [Date.now(), ...crypto.getRandomValues(new Uint32Array(1))].join("-");
/** @param {string} text */
export const isBlank = (text) => !/\S/.test(text);
/** @param {string} text The editor keeps line ends as LF. */
export const withLineFeeds = (text) => text.replace(/\r\n?/g, "\n");

/**
 * @param {Lesson} lesson
 * @returns {Content}
 */
export const contentOf = ({ title, chapters, questions }) => ({
  title,
  ...(questions.length > 0 && { questions }),
  chapters: chapters.map(({ state, title }, index) => ({
    ...state,
    text: withLineFeeds(state.text),
    id: `${index}`,
    title,
  })),
  undo: [],
  redo: [],
});

/** @param {Content} content */
export const isLesson = ({ title, chapters, questions }) =>
  chapters.length > 1 || Boolean(title.en || title.zh || questions);

/**
 * @param {Content} content
 * @param {string} id
 */
export const chapterOf = ({ chapters }, id) =>
  chapters.find((each) => each.id === id) ?? /** @type {StoredChapter} */ (chapters[0]);

/**
 * @param {StoredChapter} chapter
 * @returns {Place}
 */
export const openingOf = ({ id, position, view }) => ({ chapter: id, position, view });

/** @param {import("../base/types.js").ViewState} view Guessing belongs to a link, not to a chapter. */
export const withoutGuess = ({ guess, ...view }) => view;

/**
 * Equal for two contents that a reader could not tell apart.
 * @param {Content} content
 */
export function essenceOf(content) {
  const chapters = content.chapters.map(({ title, problem, text, notes, position, view }) => [
    [title, problem, text, notes],
    isLesson(content) && [position, withoutGuess(view)],
  ]);
  return sortedJson([content.title, chapters, content.replayOf, content.pupils, content.questions]);
}

/** @param {unknown} data */
const sortedJson = (data) =>
  JSON.stringify(data, (_key, value) =>
    value?.constructor === Object ? Object.entries(value).sort() : value,
  );

/** @type {(a: unknown, b: unknown) => boolean} */
export const sameValue = (a, b) => sortedJson(a) === sortedJson(b);

/**
 * @param {Content} content
 * @param {Place} place Where the page stood before.
 * @param {{ text: string, notes: Note[], inverse: ChangeSet, starts?: [Note, Note] }} edit Of the
 *   chapter at that place. `starts` are its start before and after.
 * @param {boolean} amend Whether it is part of the latest step, as one key is part of a word.
 * @returns {Content}
 */
export function edited(content, place, { text, notes, inverse, starts }, amend) {
  const { replayOf, ...rest } = content;
  const last = content.undo.at(-1);
  const next = withChapter(inverse.empty ? content : rest, place.chapter, {
    text,
    notes,
    start: starts?.[1],
  });
  if (amend && last && "changes" in last && last.place.chapter === place.chapter) {
    const changes = inverse.compose(ChangeSet.fromJSON(last.changes)).toJSON();
    return recorded({ ...next, undo: content.undo.slice(0, -1) }, { ...last, changes });
  }
  const before = chapterOf(content, place.chapter).notes;
  return recorded(next, { place, changes: inverse.toJSON(), notes: before, start: starts?.[0] });
}

/**
 * @param {Content} content
 * @param {Place} place Where the page stood before.
 * @param {Partial<Pick<Content, "title" | "chapters">>} outline Chapters that stay keep their texts.
 * @returns {Content}
 */
export function rearranged(content, place, outline) {
  const next = { ...content, ...outline };
  return recorded(next, outlineStep(next, content, place));
}

/**
 * Undoes or redoes one step.
 * @param {Content} content
 * @param {Place} here
 * @param {"undo" | "redo"} direction
 * @returns {{ content: Content, place: Place, changes?: ChangeSet } | null}
 */
export function travelled(content, here, direction) {
  const step = content[direction].at(-1);
  if (!step) return null;
  const { place } = step;
  const opposite = direction === "undo" ? "redo" : "undo";
  /** @type {(next: Content, back: Step) => Content} */
  const moved = (next, back) => ({
    ...next,
    [direction]: content[direction].slice(0, -1),
    [opposite]: [...content[opposite], back],
  });

  if ("chapters" in step) {
    const chapters = step.chapters.map((each) => ({
      ...chapterOf(content, each.id),
      start: undefined,
      ...each,
    }));
    const next = { ...content, title: step.title, chapters };
    return { content: moved(next, outlineStep(next, content, here)), place };
  }
  const { text, notes, start } = chapterOf(content, place.chapter);
  const lines = Lines.of(text.split("\n"));
  const changes = ChangeSet.fromJSON(step.changes);
  const next = withChapter(content, place.chapter, {
    text: changes.apply(lines).toString(),
    notes: step.notes,
    start: step.start,
  });
  const from = here.chapter === place.chapter ? here : { ...place, selection: undefined };
  const back = { place: from, changes: changes.invert(lines).toJSON(), notes, start };
  return { content: moved(next, back), place, changes };
}

/**
 * @param {Content} content
 * @param {string} id
 * @param {Partial<StoredChapter>} fields
 * @returns {Content}
 */
export const withChapter = (content, id, fields) => ({
  ...content,
  chapters: content.chapters.map((each) => (each.id === id ? { ...each, ...fields } : each)),
});

/**
 * @param {Content} from
 * @param {Content} to
 * @param {Place} place
 * @returns {Step}
 */
function outlineStep(from, { title, chapters }, place) {
  const headings = chapters.map((chapter) => {
    const { text, notes, ...heading } = chapter;
    return from.chapters.some(({ id }) => id === chapter.id) ? heading : chapter;
  });
  return { place, title, chapters: headings };
}

/** @type {WeakMap<Step, number>} */
const sizes = new WeakMap();

/** @param {Step} step */
function sizeOf(step) {
  const size = sizes.get(step) ?? JSON.stringify(step).length;
  sizes.set(step, size);
  return size;
}

/**
 * Adds a step, and forgets the oldest ones past the bounds. The latest stays, however large.
 * @param {Content} content
 * @param {Step} step
 * @returns {Content}
 */
function recorded(content, step) {
  const undo = [...content.undo, step].slice(-UNDO_STEPS);
  let size = undo.reduce((sum, each) => sum + sizeOf(each), 0);
  while (undo.length > 1 && size > UNDO_CHARACTERS) {
    size -= sizeOf(/** @type {Step} */ (undo.shift()));
  }
  return { ...content, undo, redo: [] };
}
