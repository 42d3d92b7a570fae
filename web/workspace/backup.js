// The whole library as one file. docs/formats.md defines it.

import { text } from "../base/language.js";
import { Refusal } from "../engine/client.js";
import { chapterOf, travelled } from "./content.js";
import { isReadable, VERSION } from "./records.js";
import { areSoundTests } from "./saved-tests.js";

/** @import { Text } from "../base/types.js" */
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
    const { version, entries } = JSON.parse(json);
    if (version > VERSION) reason = NEWER;
    else if (entries.every(isSound)) return entries;
  } catch {
    // Whatever is missing or malformed, the message is the same.
  }
  throw new Refusal({ message: reason, span: null, fix: null });
}

/** @param {Text} words */
const isText = (words) => typeof words.en === "string" && typeof words.zh === "string";

/** @param {Entry} entry May throw, too. */
function isSound({ card, body }) {
  const { content } = body;
  const places = [card.place, ...content.chapters];
  // A history that does not fit its text throws.
  for (const direction of /** @type {const} */ (["undo", "redo"])) {
    travelled(content, card.place, direction);
  }
  return (
    isReadable(card) &&
    isReadable(body) &&
    ["input", "solution", "output"].includes(card.kind) &&
    typeof card.name === "string" &&
    Number.isFinite(card.usedAt) &&
    [content.title, card.label ?? content.title].every(isText) &&
    chapterOf(content, card.place.chapter).id === card.place.chapter &&
    (content.tests === undefined || areSoundTests(content.tests)) &&
    places.every(({ position, view }) => Number.isInteger(position.step) && view) &&
    content.chapters.every(
      ({ title, problem, text, notes }) =>
        isText(title) &&
        isText({ en: problem, zh: text }) &&
        notes.every((note) => isText(note.text)),
    )
  );
}
