// The browser's storage, as one table of keys and values. If blocked, it reads as empty and
// refuses writes.

import { signal } from "@preact/signals";
import { createStore, getMany, keys, promisifyRequest } from "idb-keyval";

/** @typedef {Record<string, unknown>} Writes Values by key. Undefined deletes the key. */
/**
 * @typedef {object} Store
 * @property {(prefix: string) => Promise<string[]>} keys
 * @property {(keys: string[]) => Promise<any[]>} read Undefined where nothing is stored.
 * @property {(keys: string[], change: (stored: any[]) => Writes) => Promise<boolean>} update Reads
 *   and writes in one transaction, so that no other tab can come between. False if it was refused.
 */

/** Whether the browser has promised not to clear the storage when it is short of room. */
export const isPersistent = signal(false);
let askedToPersist = false;

/** Asked only after the visitor has done something, since some browsers show a prompt. */
export async function askToPersist() {
  if (askedToPersist || navigator.userActivation?.hasBeenActive === false) return;
  askedToPersist = true;
  isPersistent.value = Boolean(await navigator.storage?.persist?.().catch(() => false));
}

/** @type {import("idb-keyval").UseStore | undefined} */
let opened;
const table = async () => {
  opened ??= createStore("frostboard", "saved");
  return opened;
};

/**
 * Safari can freeze a page that is left in the middle of a write, which then blocks every other
 * page. So the write is abandoned, and rescue.js hands its documents to the next page.
 * @param {IDBTransaction} transaction
 * @returns {Promise<unknown>} Resolves if the user comes back to this page.
 */
function abandon(transaction) {
  try {
    transaction.abort();
  } catch {
    // It is already being committed, which needs nothing more of this page.
  }
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

/**
 * @param {IDBObjectStore} records
 * @param {Writes} writes
 */
function writeAll(records, writes) {
  try {
    for (const [name, value] of Object.entries(writes)) {
      if (value === undefined) records.delete(name);
      else records.put(value, name);
    }
  } catch (error) {
    records.transaction.abort();
    throw error;
  }
  return promisifyRequest(records.transaction);
}

/** @type {Store} For a page that keeps nothing. */
export const noStore = { keys: async () => [], read: async () => [], update: async () => true };

/** @type {Store} */
export const browserStore = {
  keys: (prefix) =>
    table()
      .then(keys)
      .then((all) => all.map(String).filter((name) => name.startsWith(prefix)))
      .catch(() => []),

  read: (names) =>
    table()
      .then((store) => getMany(names, store))
      .catch(() => []),

  async update(names, change) {
    askToPersist();
    const ended = new AbortController();
    /** @type {Promise<unknown> | undefined} */
    let cameBack;
    try {
      await (await table())("readwrite", async (records) => {
        const leave = () => {
          cameBack = abandon(records.transaction);
        };
        addEventListener("pagehide", leave, { signal: ended.signal });
        const stored = await Promise.all(names.map((name) => promisifyRequest(records.get(name))));
        await writeAll(records, change(stored));
      });
      return true;
    } catch {
      return cameBack?.then(() => browserStore.update(names, change)) ?? false;
    } finally {
      ended.abort();
    }
  },
};

/**
 * Uses the storage of this tab alone, which a reload keeps. Null if that is blocked.
 * @template Result
 * @param {(session: Storage) => Result} use
 */
export function inSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}
