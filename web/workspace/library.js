// All that was opened or made, in storage. docs/formats.md defines the records.

import * as v from "valibot";
import { essenceOf, sameValue, uniqueName } from "./content.js";
import { Document } from "./document.js";
import { migrate } from "./migration.js";
import {
  aboutSchema,
  bodySchema,
  CARD,
  cardSchema,
  describe,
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

export class Library {
  #store;
  /** Everything is done in the order asked, so that a list has what was saved just before. */
  #queue;
  #clock = 0;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.#queue = migrate(store);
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

  /**
   * Opening a thing twice makes no copy: the second time, it goes on as the first. A document is
   * written only over the revision that it was read or last saved as. If another tab has written
   * since, it goes on under a new id.
   * @param {Document} document
   */
  save = (document) =>
    this.#inTurn(async () => {
      if (document.isEmpty) return;
      const isUntouched = () =>
        !document.revision && !describe(document.content).isEdited && !document.tests.peek().length;
      const [twin] = isUntouched() ? await this.#alike(document.kind, document.content) : [];
      if (twin && isUntouched()) document.goOnAs(twin);
      if (document.isSaved) return this.#savePlace(document);
      const { kind, whole, place, label, stored } = document;
      const tests = document.tests.peek();
      const revision = uniqueName();
      let isNew = false;
      await this.#store.update([CARD + document.id], ([old]) => {
        isNew = old?.revision !== document.revision;
        if (isNew && old) document.id = uniqueName();
        const { name = "", restored = false } = old ?? {};
        const { id } = document;
        const about = { id, revision, kind, name, label, restored, place, usedAt: this.#now() };
        const records = recordsOf({ about, content: whole, tests });
        // They can be megabytes, which should not be written again with each key.
        if (!isNew && tests === stored?.tests) delete records[TESTS + id];
        return records;
      });
      document.revision = revision;
      document.stored = { whole, tests };
      if (isNew || !stored?.whole.undo.length) await this.#tidy();
    });

  /**
   * @param {string} id
   * @param {string} name
   */
  rename = (id, name) => this.#inTurn(() => this.#amend(id, () => ({ name })));

  /** @param {string} id Goes to the bin. */
  remove = (id) => this.#inTurn(() => this.#amend(id, () => ({ deletedAt: Date.now() })));

  /** @param {string} id */
  bringBack = (id) =>
    this.#inTurn(() => this.#amend(id, () => ({ deletedAt: undefined, usedAt: this.#now() })));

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
      const entries = await Promise.all((await this.#cards()).map(({ id }) => this.#read(id)));
      return entries.flatMap((entry) => entry ?? []);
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
          ({ whole, name, tests: own }) =>
            (!about.name || !name || name === about.name) &&
            (!tests.length || sameValue(tests, own.peek())) &&
            (history === "[[],[]]" || history === JSON.stringify([whole.undo, whole.redo])),
        );
        if (twin) {
          await this.#amend(twin.id, ({ name }) => ({ name: name || about.name }));
          continue;
        }
        const copy = { ...about, id: uniqueName(), revision: uniqueName(), restored: true };
        await this.#store.update([], () => recordsOf({ about: copy, content, tests }));
        added++;
      }
      return added;
    });

  /**
   * @template Result
   * @param {() => Promise<Result>} work
   */
  #inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = result.then(
      () => {},
      () => {},
    );
    return result;
  }

  /** Never the same twice, so that the order of use is kept. */
  #now() {
    this.#clock = Math.max(this.#clock + 1, Date.now());
    return this.#clock;
  }

  /** @returns {Promise<Card[]>} */
  async #cards() {
    const cards = await this.#store.read(await this.#store.keys(CARD));
    return cards.filter((card) => v.is(cardSchema, card)).sort((a, b) => b.usedAt - a.usedAt);
  }

  /**
   * @param {string} id
   * @returns {Promise<Entry | null>}
   */
  async #read(id) {
    const [card, body, tests] = await this.#store.read(keysOf(id));
    const { success, output } = v.safeParse(bodySchema, body);
    if (!success || !v.is(cardSchema, card) || card.deletedAt) return null;
    return {
      about: v.parse(aboutSchema, card),
      content: output.content,
      tests: v.is(testsSchema, tests) ? v.parse(testsSchema, tests).list : [],
    };
  }

  /** @param {string} id */
  async #load(id) {
    const entry = await this.#read(id);
    return entry && new Document(entry.about.kind, entry.content, entry.about, entry.tests);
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
    return documents.flatMap((each) => (each && essenceOf(each.whole) === essence ? each : []));
  }

  /**
   * @param {string} id
   * @param {(card: Card) => Partial<Card> | null} change
   */
  #amend(id, change) {
    return this.#store.update([CARD + id], ([card]) => {
      const fields = card && change(card);
      return fields ? { [CARD + id]: { ...card, ...fields } } : {};
    });
  }

  /** @param {Document} document Left alone if it was deleted, or edited in another tab. */
  #savePlace({ id, revision, place, whole }) {
    const { problem } = describe(whole, place);
    return this.#amend(id, (card) =>
      card.revision === revision ? { place, problem, usedAt: this.#now() } : null,
    );
  }

  /** Empties the bin of what is old, and each shelf of what it has no room for. */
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

/** @param {Card} card */
const isSpared = ({ name, notes, pinned, isLesson, restored }) =>
  name || notes || pinned || isLesson || restored;
