// The whole library as one file. docs/formats.md defines it.

import * as v from "valibot";
import { text } from "../base/language.js";
import { Refusal } from "../engine/client.js";
import { chapterOf, travelled } from "./content.js";
import { entryOfVersion2 } from "./migration.js";
import { entrySchema, VERSION } from "./records.js";

/** @import { Library } from "./library.js" */
/** @import { Entry } from "./records.js" */

const FORMAT = "frostboard-library";
const DAMAGED = text(
  "This backup is damaged or cut short, so nothing was taken from it.",
  "这份备份已损坏或不完整，没有导入任何内容。",
);
const NEWER = text(
  "This backup was made by a newer version of Frostboard. Open it there.",
  "这份备份来自更新版本的 Frostboard，请用新版本打开。",
);

const backupSchema = v.variant("version", [
  v.object({ version: v.literal(2), entries: v.array(entryOfVersion2) }),
  v.object({ version: v.literal(VERSION), entries: v.array(entrySchema) }),
]);

/** @param {Library} library */
export const makeBackup = async (library) =>
  JSON.stringify({ format: FORMAT, version: VERSION, entries: await library.entries() });

/** @param {Blob} file */
export const isBackup = async (file) => (await file.slice(0, 100).text()).includes(`"${FORMAT}"`);

/**
 * Resolves to what happened, in words. Rejects with a Refusal.
 * @param {Library} library
 * @param {Blob} file
 */
export async function restoreBackup(library, file) {
  const entries = readBackup(await file.text());
  const added = await library.merge(entries);
  const known = entries.length - added;
  return text(
    `Added from the backup: ${added}. Already here: ${known}.`,
    `已导入 ${added} 份草稿，另有 ${known} 份原本就在。`,
  );
}

/**
 * @param {string} json
 * @returns {Entry[]}
 */
function readBackup(json) {
  let reason = DAMAGED;
  try {
    const backup = JSON.parse(json);
    if (backup.version > VERSION) reason = NEWER;
    const { entries } = v.parse(backupSchema, backup);
    if (entries.every(isConsistent)) return entries;
  } catch {
    // Whatever is missing or malformed, the message is the same.
  }
  throw new Refusal({ message: reason, span: null, fix: null });
}

/** @param {Entry} entry Throws if its history does not fit its text. */
function isConsistent({ about: { place }, content }) {
  travelled(content, place, "undo");
  travelled(content, place, "redo");
  return chapterOf(content, place.chapter).id === place.chapter;
}
