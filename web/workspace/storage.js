// The browser's storage, as one table of keys and values that goes on working when it is refused.

import { signal } from "@preact/signals";
import { createStore, keys, promisifyRequest } from "idb-keyval";

/** @typedef {Record<string, unknown>} Writes Values by key. Undefined deletes the key. */
/**
 * @typedef {object} Store
 * @property {(prefix: string) => Promise<string[]>} keys
 * @property {(keys: string[]) => Promise<any[]>} read Undefined where nothing is stored.
 * @property {(keys: string[], change: (stored: any[]) => Writes) => Promise<void>} update Reads
 *   and writes in one transaction, so that no other tab can come between.
 */

/** True while something could not be saved, because storage is blocked or full. */
export const cannotSave = signal(false);
/** Whether the browser has promised not to clear the storage when it is short of room. */
export const isPersistent = signal(false);

/** What storage refused. It lasts until the page closes, and goes along with each later write. */
const unsaved = /** @type {Map<string, unknown>} */ (new Map());
let askedToPersist = false;

/** @type {import("idb-keyval").UseStore | undefined} */
let opened;
const table = () => {
  opened ??= createStore("frostboard", "saved");
  return opened;
};

/** Only once the visitor has done something, since some browsers put the question to them. */
export async function askToPersist() {
  if (askedToPersist || navigator.userActivation?.hasBeenActive === false) return;
  askedToPersist = true;
  isPersistent.value = Boolean(await navigator.storage?.persist?.().catch(() => false));
}

/**
 * @param {IDBObjectStore | null} records
 * @param {string[]} names
 */
async function valuesIn(records, names) {
  const stored = records
    ? await Promise.all(names.map((name) => promisifyRequest(records.get(name))))
    : [];
  return names.map((name, at) => (unsaved.has(name) ? unsaved.get(name) : stored[at]));
}

/**
 * @param {IDBObjectStore} records
 * @param {[string, unknown][]} entries
 */
async function writeAll(records, entries) {
  try {
    for (const [name, value] of entries) {
      if (value === undefined) records.delete(name);
      else records.put(value, name);
    }
  } catch (error) {
    records.transaction.abort();
    throw error;
  }
  await promisifyRequest(records.transaction);
  for (const [name, value] of entries) if (unsaved.get(name) === value) unsaved.delete(name);
}

/** @type {Store} For a page that keeps nothing. */
export const noStore = { keys: async () => [], read: async () => [], update: async () => {} };

/** @type {Store} */
export const browserStore = {
  async keys(prefix) {
    /** @type {IDBValidKey[]} */
    let saved = [];
    try {
      saved = await keys(table());
    } catch {
      cannotSave.value = true;
    }
    return [...new Set([...saved.map(String), ...unsaved.keys()])].filter((name) =>
      name.startsWith(prefix),
    );
  },

  async read(names) {
    try {
      return await table()("readonly", (records) => valuesIn(records, names));
    } catch {
      return valuesIn(null, names);
    }
  },

  async update(names, change) {
    askToPersist();
    /** @type {[string, unknown][] | undefined} */
    let written;
    try {
      await table()("readwrite", async (records) => {
        written = Object.entries(change(await valuesIn(records, names)));
        await writeAll(records, written);
      });
      for (const [name] of written ?? []) unsaved.delete(name);
    } catch {
      written ??= Object.entries(change(await valuesIn(null, names)));
      for (const [name, value] of written) unsaved.set(name, value);
      cannotSave.value = unsaved.size > 0;
      return;
    }
    // There may be room again. On its own, so that it cannot hold up what does fit.
    if (unsaved.size) {
      await table()("readwrite", (records) => writeAll(records, [...unsaved])).catch(() => {});
    }
    cannotSave.value = unsaved.size > 0;
  },
};
