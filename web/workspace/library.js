// All that was opened or made, in storage. docs/formats.md defines the records.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { text } from "../base/language.js";
import { toast } from "../base/toasts.js";
import { NO_ANSWERS } from "./answers.js";
import { essenceOf, sameValue, uniqueName } from "./content.js";
import { Document } from "./document.js";
import { migrate } from "./migration.js";
import {
  aboutSchema,
  bodySchema,
  CARD,
  cardOf,
  cardSchema,
  describe,
  entrySchema,
  keysOf,
  recordsOf,
  TESTS,
  testsSchema,
} from "./records.js";

/** @import { Content } from "./content.js" */
/** @import { Card, Entry, Kind } from "./records.js" */
/** @import { Store } from "./storage.js" */

export const SHELF_ENTRIES = 50;
const SHELF_CHARACTERS = 100_000_000;
export const DAYS_IN_THE_BIN = 7;
const DAY_MILLISECONDS = 86_400_000;
const FORKED = text(
  "This was changed in another tab, so you go on in a copy. Both are under More > Recent work.",
  "这份内容已在另一个标签页里改过，这里改的是副本。两份都在“更多 > 最近的草稿”里。",
);

const unsavedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ entry: entrySchema, attempted: v.string(), isUnchanged: v.boolean() })),
);

export class Library {
  /** True while something could not be saved, because storage is blocked or full. */
  cannotSave = signal(false);
  #store;
  /** @type {Document[]} Those whose save has yet to end. */
  #saving = [];
  /** @type {Set<Document>} Those that storage refused. They are listed, and tried at each save. */
  #refused = new Set();
  /** @type {Promise<unknown>} All is done in the order asked, so a list has what was just saved. */
  #queue;
  #clock = 0;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.#queue = migrate(store).then((refused) => {
      const documents = refused.map((entry) => Object.assign(documentOf(entry), { stored: null }));
      this.#refused = new Set(documents);
    });
  }

  /** The latest first, those in the bin included. */
  cards = () => this.#inTurn(() => this.#cards());

  /** @param {string} id */
  load = (id) => this.#inTurn(() => this.#load(id));

  /**
   * @param {Kind} kind
   * @param {(problem: string) => unknown} isWanted
   */
  async latest(kind, isWanted) {
    const cards = await this.cards();
    const card = cards.find((it) => it.kind === kind && !it.deletedAt && isWanted(it.problem));
    return card ? this.load(card.id) : null;
  }

  /** @param {Document} document */
  save(document) {
    document.usedAt = this.#now();
    this.#saving.push(document);
    return this.#inTurn(async () => {
      await this.#findTwin(document);
      for (const each of new Set([document, ...this.#refused])) await this.#write(each);
    }).finally(() => this.#saving.shift());
  }

  /** What would be lost if the page closed now. */
  unsaved = () =>
    [...new Set([...this.#saving, ...this.#refused])]
      .filter(({ isSaved, isEmpty }) => !isSaved && !isEmpty)
      .map(({ entry, attempted, isUnchanged }) => ({ entry, attempted, isUnchanged }));

  /** @param {string} json What another page had `unsaved`. */
  recover(json) {
    const { success, output } = v.safeParse(unsavedSchema, json);
    for (const { entry, attempted, isUnchanged } of success ? output : []) {
      const stored = isUnchanged ? { ...entry, answers: NO_ANSWERS } : null;
      this.save(Object.assign(documentOf(entry), { attempted, stored }));
    }
  }

  /**
   * @param {string} id
   * @param {string} name
   */
  rename = (id, name) => this.#inTurn(() => this.#amend(id, { name }));

  /** @param {string} id Goes to the bin. */
  remove = (id) => this.#inTurn(() => this.#amend(id, { deletedAt: Date.now() }));

  /** @param {string} id */
  bringBack = (id) =>
    this.#inTurn(() => this.#amend(id, { deletedAt: undefined, usedAt: this.#now() }));

  /** @param {Document} document Was opened by mistake. */
  forget = (document) =>
    this.#inTurn(async () => {
      const card = (await this.#cards()).find(({ id }) => id === document.id);
      if (card && !card.deletedAt && !card.isEdited && !isSpared(card)) await this.#erase([card]);
    });

  removeAllForGood = () => this.#inTurn(async () => this.#erase(await this.#cards()));

  /** @returns {Promise<Entry[]>} All but the bin. */
  entries = () =>
    this.#inTurn(async () => {
      const documents = await Promise.all((await this.#cards()).map(({ id }) => this.#load(id)));
      return documents.flatMap((document) => document?.entry ?? []);
    });

  /**
   * Adds what is not here yet, and replaces nothing. Resolves to how many that was.
   * @param {Entry[]} entries
   */
  merge = (entries) =>
    this.#inTurn(async () => {
      let added = 0;
      for (const { about, content, tests } of entries) {
        const history = JSON.stringify([content.undo, content.redo]);
        const twin = (await this.#alike(about.kind, content)).find(
          ({ content: { undo, redo }, name, tests: own }) =>
            (!about.name || !name || name === about.name) &&
            (!tests.length || sameValue(tests, own.peek())) &&
            (history === "[[],[]]" || history === JSON.stringify([undo, redo])),
        );
        if (twin && !twin.name) await this.#amend(twin.id, { name: about.name });
        const copy = { ...about, id: uniqueName(), revision: "", restored: true };
        twin?.joinAnswers(about.answers);
        await this.#write(twin ?? documentOf({ about: copy, content, tests }));
        if (!twin) added++;
      }
      return added;
    });

  /**
   * @template Result
   * @param {() => Promise<Result>} work
   */
  #inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** A time that is never the same twice, so that the order of use is kept. */
  #now() {
    this.#clock = Math.max(this.#clock + 1, Date.now());
    return this.#clock;
  }

  /** @returns {Promise<Card[]>} */
  async #cards() {
    const stored = await this.#store.read(await this.#store.keys(CARD));
    const refused = [...this.#refused].map(({ entry }) => cardOf(entry));
    const others = stored.filter((card) => v.is(cardSchema, card) && !this.#findRefused(card.id));
    return [...refused, ...others].sort((a, b) => b.usedAt - a.usedAt);
  }

  /** @param {string} id */
  #findRefused(id) {
    return [...this.#refused].find((document) => document.id === id);
  }

  /** @param {string} id */
  async #load(id) {
    const refused = this.#findRefused(id);
    if (refused) return refused.deletedAt ? null : refused;
    const [card, body, tests] = await this.#store.read(keysOf(id));
    const { success, output } = v.safeParse(bodySchema, body);
    if (!success || !v.is(cardSchema, card) || card.deletedAt) return null;
    return documentOf({
      about: v.parse(aboutSchema, card),
      content: output.content,
      tests: v.is(testsSchema, tests) ? v.parse(testsSchema, tests).list : [],
    });
  }

  /** @param {Document} document If an equal one is stored already, it becomes that one, not a copy. */
  async #findTwin(document) {
    const isUntouched = () =>
      !document.revision && !describe(document.content).isEdited && !document.tests.peek().length;
    if (!isUntouched() || this.#refused.has(document)) return;
    const [twin] = await this.#alike(document.kind, document.content);
    if (!twin || !isUntouched()) return;
    document.goOnAs(twin);
    this.#refused.delete(twin);
  }

  /** @param {Document} document May be edited meanwhile, so what is written is noted first. */
  async #write(document) {
    const { content, isEmpty, stored } = document;
    const tests = document.tests.peek();
    let [answers, revision] = [NO_ANSWERS, ""];
    const fits =
      !isEmpty &&
      (await this.#store.update([CARD + document.id], ([old]) => {
        const records = this.#recordsOver(old, document, content, tests);
        answers = document.answers.peek();
        revision = document.attempted || document.revision;
        return records;
      }));
    const landed = { revision, attempted: "", stored: { content, tests, answers } };
    if (fits) Object.assign(document, landed);
    if (fits || isEmpty || document.isSaved) this.#refused.delete(document);
    else this.#refused.add(document);
    this.cannotSave.value = this.#refused.size > 0;
    if (fits && content !== stored?.content && !stored?.content.undo.length) await this.#tidy();
  }

  /**
   * A document is written only over the revision that it was read or last saved as. If another tab
   * has written since, it goes on under a new id.
   * @param {Card | undefined} old
   * @param {Document} document
   * @param {Content} content
   * @param {Entry["tests"]} tests
   */
  #recordsOver(old, document, content, tests) {
    const { stored } = document;
    const isAnswered = document.answers.peek() !== stored?.answers;
    const isOwn = old && [document.revision, document.attempted].includes(old.revision);
    if (isOwn) document.revision = old.revision;
    if (old && !this.#refused.has(document)) document.name = old.name;
    document.attempted = "";
    document.joinAnswers(old?.answers);

    // Looking at a deleted document leaves it deleted. Answering in it brings it back.
    const isGone = !old || old.deletedAt;
    if (content === stored?.content && tests === stored.tests && !(isAnswered && isGone)) {
      const { place, problem, usedAt, answers } = cardOf(document.entry);
      const card = { ...old, answers, ...(isOwn && { place, problem, usedAt }) };
      return old ? { [CARD + old.id]: card } : {};
    }
    if (old && !isOwn) {
      document.id = uniqueName();
      toast(FORKED);
    }
    document.attempted = uniqueName();
    const about = { ...document.entry.about, revision: document.attempted };
    const records = recordsOf({ about, content, tests });
    // Tests can be megabytes, so unchanged ones are not written again at each keystroke.
    if (isOwn && tests === stored?.tests) delete records[TESTS + about.id];
    return records;
  }

  /**
   * @param {Kind} kind
   * @param {Content} content
   */
  async #alike(kind, content) {
    const { characters, preview } = describe(content);
    const cards = (await this.#cards()).filter(
      (card) => card.kind === kind && card.characters === characters && card.preview === preview,
    );
    const documents = await Promise.all(cards.map(({ id }) => this.#load(id)));
    const essence = documents.length ? essenceOf(content) : "";
    return documents.flatMap((each) => (each && essenceOf(each.content) === essence ? each : []));
  }

  /**
   * @param {string} id
   * @param {Partial<Pick<Card, "name" | "deletedAt" | "usedAt">>} fields
   */
  async #amend(id, fields) {
    Object.assign(this.#findRefused(id) ?? {}, fields);
    const key = CARD + id;
    const fits = await this.#store.update([key], ([card]) =>
      card ? { [key]: { ...card, ...fields } } : {},
    );
    if (!fits) this.cannotSave.value = true;
  }

  /** Removes long-deleted documents, and the oldest ones past each problem's limits. */
  async #tidy() {
    /** @type {Record<string, { entries: number, characters: number }>} */
    const shelves = {};
    const surplus = (await this.#cards()).filter((card) => {
      if (card.deletedAt) return Date.now() - card.deletedAt > DAYS_IN_THE_BIN * DAY_MILLISECONDS;
      if (isSpared(card)) return false;
      // What was only opened never pushes out what was worked on.
      const key = `${card.kind} ${card.problem} ${card.isEdited}`;
      shelves[key] ??= { entries: 0, characters: 0 };
      shelves[key].characters += card.characters;
      return ++shelves[key].entries > SHELF_ENTRIES || shelves[key].characters > SHELF_CHARACTERS;
    });
    if (surplus.length) await this.#erase(surplus, sameValue);
  }

  /**
   * @param {Card[]} cards
   * @param {(card: Card, now: Card) => boolean} isStillMeant Another tab may have used it since.
   */
  #erase(cards, isStillMeant = () => true) {
    for (const document of this.#refused) {
      if (cards.some(({ id }) => id === document.id)) this.#refused.delete(document);
    }
    return this.#store.update(
      cards.map(({ id }) => CARD + id),
      (stored) =>
        Object.fromEntries(
          cards
            .filter((card, at) => isStillMeant(card, stored[at]))
            .flatMap(({ id }) => keysOf(id).map((key) => [key, undefined])),
        ),
    );
  }
}

/** @param {Entry} entry */
const documentOf = ({ about, content, tests }) => new Document(about.kind, content, about, tests);

/** @param {Card} card */
const isSpared = ({ name, notes, pinned, isLesson, restored }) =>
  name || notes || pinned || isLesson || restored;
