import { signal } from "@preact/signals";
import { createStore, del, get, keys, set, update } from "idb-keyval";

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
export async function writeStored(key, value) {
  try {
    await set(key, value, store());
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  cannotSave.value = unsaved.size > 0;
}

/**
 * Reads and writes in one transaction, so that no other tab can come between.
 * @param {string} key
 * @param {(stored: any) => unknown} change
 */
export async function updateStored(key, change) {
  if (unsaved.has(key)) return writeStored(key, change(unsaved.get(key)));
  try {
    await update(key, change, store());
  } catch {
    await writeStored(key, change(await readStored(key)));
  }
}

/** @param {string} key */
export async function deleteStored(key) {
  unsaved.delete(key);
  await tryStorage(() => del(key, store()));
}

/** @param {string} prefix */
export async function storedKeys(prefix) {
  const saved = (await tryStorage(() => keys(store()))) ?? [];
  return [...new Set([...saved.map(String), ...unsaved.keys()])].filter((key) =>
    key.startsWith(prefix),
  );
}
