// Drafts in the browser's storage. docs/formats.md defines the records.

import { deleteStored, readStored, storedKeys, updateStored, writeStored } from "./storage.js";
import { START } from "./types.js";

/** @import { Position, State, ViewState } from "./types.js" */

/**
 * What the list of recent work needs, kept apart from a text that may be megabytes long.
 * @typedef {object} DraftCard
 * @property {number} version
 * @property {string} id
 * @property {string} problem
 * @property {number} savedAt Milliseconds since 1970.
 * @property {string} preview
 * @property {number} characters
 * @property {Position} position
 * @property {ViewState} view
 */

const VERSION = 1;
const BODY = "draft:";
const CARD = "draft-card:";
export const DRAFTS_PER_PROBLEM = 50;

const uniqueName = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** A document's place in storage. It writes only over its own last save. */
export class Draft {
  /** @type {State | null} */
  #waiting = null;
  /** @type {Promise<void> | null} */
  #saving = null;

  /**
   * @param {string} id
   * @param {string | null} revision Null for another tab's draft, which is copied when edited.
   */
  constructor(id = uniqueName(), revision = null) {
    this.id = id;
    this.revision = revision;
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
   * Remembers the moment that was on screen, without writing the text again.
   * @param {Position} position
   * @param {ViewState} view
   */
  async saveMoment(position, view) {
    await this.#saving;
    const card = await readStored(CARD + this.id);
    if (card) await writeStored(CARD + this.id, { ...card, position, view });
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
    const body = { version: VERSION, revision: uniqueName(), problem, text, notes };
    let isNew = true;
    let taken = false;
    await updateStored(BODY + this.id, (stored) => {
      taken = stored !== undefined && stored.revision !== this.revision;
      isNew = taken || stored === undefined;
      return taken ? stored : body;
    });
    if (taken) {
      this.id = uniqueName();
      await writeStored(BODY + this.id, body);
    }
    this.revision = body.revision;

    const preview = text
      .slice(0, 200)
      .trim()
      .replace(/\s*\n\s*/g, " / ");
    const about = { savedAt: Date.now(), preview, characters: text.length, position, view };
    await writeStored(CARD + this.id, { version: VERSION, id: this.id, problem, ...about });
    if (isNew) {
      const oldest = (await listDrafts(problem)).slice(DRAFTS_PER_PROBLEM);
      await Promise.all(oldest.map((card) => deleteDraft(card.id)));
    }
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
  const { problem, text, notes } = body;
  return {
    state: { problem, text, notes, position: card?.position ?? START, view: card?.view ?? {} },
    draft: new Draft(id, ours ? body.revision : null),
  };
}

/** @param {string} id */
export async function deleteDraft(id) {
  await deleteStored(CARD + id);
  await deleteStored(BODY + id);
}
