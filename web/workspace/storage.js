import { signal } from "@preact/signals";
import { createStore, delMany, get, keys, promisifyRequest } from "idb-keyval";

/** True while something could not be saved, because storage is blocked or full. */
export const cannotSave = signal(false);

/** What storage refused. It lasts until the page closes, so everything still works. */
const unsaved = /** @type {Map<string, unknown>} */ (new Map());

/** @type {import("idb-keyval").UseStore | undefined} */
let opened;
const store = () => {
  opened ??= createStore("frostboard", "saved");
  return opened;
};

/**
 * @template Result
 * @param {() => Promise<Result>} work
 */
async function tryStorage(work) {
  try {
    return await work();
  } catch {
    cannotSave.value = true;
    return undefined;
  }
}

/**
 * @param {string} key
 * @returns {Promise<any>} Undefined if nothing is stored.
 */
export async function readStored(key) {
  return unsaved.has(key) ? unsaved.get(key) : tryStorage(() => get(key, store()));
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export const writeStored = (key, value) => updateStored(key, () => ({ [key]: value }));

/**
 * Reads a key and writes what follows from it in one transaction, so that no deletion and no
 * other tab can come between.
 * @param {string} key
 * @param {(stored: any) => Record<string, unknown>} change Gives the values to write, by key.
 */
export async function updateStored(key, change) {
  /** @type {Record<string, unknown> | undefined} */
  let written;
  try {
    await store()("readwrite", async (records) => {
      const stored = await promisifyRequest(records.get(key));
      written = change(unsaved.get(key) ?? stored);
      for (const [name, value] of Object.entries(written)) records.put(value, name);
      await promisifyRequest(records.transaction);
      for (const name of Object.keys(written)) unsaved.delete(name);
    });
  } catch {
    written ??= change(unsaved.get(key));
    for (const [name, value] of Object.entries(written)) unsaved.set(name, value);
  }
  cannotSave.value = unsaved.size > 0;
}

/** @param {string[]} doomed Keys, which go in one transaction. */
export async function deleteStored(doomed) {
  for (const key of doomed) unsaved.delete(key);
  await tryStorage(() => delMany(doomed, store()));
}

/** @param {string} prefix */
export async function storedKeys(prefix) {
  const saved = (await tryStorage(() => keys(store()))) ?? [];
  return [...new Set([...saved.map(String), ...unsaved.keys()])].filter((key) =>
    key.startsWith(prefix),
  );
}
