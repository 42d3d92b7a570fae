// Drafts in the browser's storage. docs/formats.md defines the records.

import { START } from "../base/types.js";
import { cannotSave, deleteStored, readStored, storedKeys, updateStored } from "./storage.js";

/** @import { Position, State, ViewState } from "../base/types.js" */

/**
 * What the list of recent work needs, kept apart from a text that may be megabytes long.
 * @typedef {object} DraftCard
 * @property {number} version
 * @property {string} id
 * @property {string} problem
 * @property {number} savedAt Milliseconds since 1970.
 * @property {string} preview
 * @property {number} characters
 * @property {object} position As stored.
 * @property {ViewState} view
 */

const VERSION = 1;
const BODY = "draft:";
const CARD = "draft-card:";
export const DRAFTS_PER_PROBLEM = 50;

// Version 1 calls a substep "stage".
/** @param {{ substep: number }} record */
const toStored = ({ substep, ...rest }) => ({ ...rest, stage: substep });
/** @param {any} record */
const fromStored = ({ stage, ...rest }) => ({ ...rest, substep: stage });

const uniqueName = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** A document's place in storage. It writes only over its own last save. */
export class Draft {
  /** @type {State | null} */
  #waiting = null;
  /** @type {Promise<void> | null} */
  #saving = null;
  #savedAt;

  /**
   * @param {string} id
   * @param {string | null} revision Null for another tab's draft, which is copied when edited.
   * @param {number} savedAt When the text that this tab holds was stored.
   */
  constructor(id = uniqueName(), revision = null, savedAt = 0) {
    this.id = id;
    this.revision = revision;
    this.#savedAt = savedAt;
  }

  /**
   * Resolves once this state, or a later one, is stored.
   * @param {State} state
   */
  save(state) {
    this.#waiting = state;
    this.#saving ??= this.#drain();
    return this.#saving;
  }

  /**
   * Remembers the moment that was on screen, without writing the text again. A draft that has
   * been deleted, or edited in another tab, is left alone.
   * @param {Position} position
   * @param {ViewState} view
   */
  async saveMoment(position, view) {
    await this.#saving;
    // A full storage may still take the card, which would then stand for a text that is not there.
    if (cannotSave.peek()) return;
    const key = CARD + this.id;
    await updateStored(key, (card) =>
      card?.savedAt === this.#savedAt
        ? { [key]: { ...card, position: toStored(position), view } }
        : {},
    );
  }

  async #drain() {
    while (this.#waiting) {
      const state = this.#waiting;
      this.#waiting = null;
      await this.#write(state);
    }
    this.#saving = null;
  }

  /** @param {State} state */
  async #write({ problem, text, notes, position, view }) {
    const body = {
      version: VERSION,
      revision: uniqueName(),
      problem,
      text,
      notes: notes.map(toStored),
    };
    const preview = text
      .slice(0, 200)
      .trim()
      .replace(/\s*\n\s*/g, " / ");
    const about = {
      savedAt: Date.now(),
      preview,
      characters: text.length,
      position: toStored(position),
      view,
    };
    let isNew = true;
    await updateStored(BODY + this.id, (stored) => {
      isNew = stored?.revision !== this.revision;
      if (isNew && stored) this.id = uniqueName();
      const card = { version: VERSION, id: this.id, problem, ...about };
      return { [BODY + this.id]: body, [CARD + this.id]: card };
    });
    this.revision = body.revision;
    this.#savedAt = about.savedAt;
    if (isNew) await deleteDrafts((await listDrafts(problem)).slice(DRAFTS_PER_PROBLEM));
  }
}

/**
 * Newest first.
 * @param {string} [problem]
 * @returns {Promise<DraftCard[]>}
 */
export async function listDrafts(problem) {
  const cards = await Promise.all((await storedKeys(CARD)).map(readStored));
  return cards
    .filter((card) => card?.version === VERSION && (!problem || card.problem === problem))
    .sort((a, b) => b.savedAt - a.savedAt);
}

/**
 * @param {string} id
 * @param {boolean} ours Whether this tab wrote it, and so may go on writing over it.
 * @returns {Promise<{ state: State, draft: Draft } | null>}
 */
export async function loadDraft(id, ours) {
  const [body, card] = await Promise.all([readStored(BODY + id), readStored(CARD + id)]);
  if (body?.version !== VERSION) return null;
  const { problem, text } = body;
  const notes = body.notes.map(fromStored);
  const position = card ? fromStored(card.position) : START;
  return {
    state: { problem, text, notes, position, view: card?.view ?? {} },
    draft: new Draft(id, ours ? body.revision : null, card?.savedAt),
  };
}

/** @param {DraftCard[]} cards */
export const deleteDrafts = (cards) =>
  deleteStored(cards.flatMap(({ id }) => [CARD + id, BODY + id]));
