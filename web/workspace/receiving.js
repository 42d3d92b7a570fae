// Pasted text and opened files: each goes to its own problem, or is a link, or a solution.

import { toast } from "../base/toasts.js";
import { readAnyFile } from "../engine/files.js";
import { isBackup, restoreBackup } from "./backup.js";

/** @import { Text } from "../base/types.js" */
/** @import { Workspace } from "./workspace.js" */

/**
 * What Find my bug is asked to take: code that was given as an input, a class's files, a program
 * of ours to put in front of the user's own, or a saved document that is now in its editor.
 * @typedef {{ kind: "source", source: string, file?: File }
 *   | { kind: "files", files: File[] }
 *   | { kind: "program", problem: string, title: Text, source: string, use: "run" | "score",
 *     chapter?: number | undefined }
 *   | { kind: "reopened", problem: string, document: "solution" | "output" | "class" }} SolvingRequest
 */

const SOURCE_FILE = /\.(cpp|cc|cxx|py)$/i;

/**
 * @param {Workspace} workspace
 * @param {string} text
 */
export const identify = (workspace, text) =>
  workspace.engine.call("documents.identify", text, workspace.problem.peek().id);

/**
 * @param {Workspace} workspace
 * @param {string} text A whole input, as opposed to a piece of one.
 */
export function takeText(workspace, text) {
  const { input, engine, library } = workspace;
  const before = input.document;
  // Only Python can tell what it is, but a paste should show, and be kept, while Python loads.
  const isEarly = engine.status.peek().phase !== "ready";
  if (isEarly) input.paste(text);
  const guess = input.document;
  return workspace.request(async (isLatest) => {
    await engine.call("documents.check_size", text.length);
    const { kind, problem } = await identify(workspace, text);
    if (!isLatest()) return null;
    const isOurs = kind === "input" && (!problem || problem === guess.chapter.problem);
    if (isEarly && isOurs) return null;
    if (guess !== before && !guess.content.undo.length) {
      guess.isStandIn = true;
      library.forget(guess);
    }
    if (kind === "link") return workspace.findLinked(text);
    if (kind === "source") {
      workspace.solving.value = { kind, source: text };
      return guess === before ? null : workspace.findLatest();
    }
    workspace.failure.value = null;
    input.paste(text, problem ?? undefined);
    return null;
  });
}

/** @param {File} file */
export const pathOf = (file) => file.webkitRelativePath || file.name;

/** @param {File[]} files A folder, a ZIP, or several with source code among them. */
export const isClass = (files) =>
  !files.length ||
  files.some(
    (file) => /\/|\.zip$/i.test(pathOf(file)) || (files.length > 1 && SOURCE_FILE.test(file.name)),
  );

/**
 * What was dropped or pasted. A folder gives all the files in it, each with its path as its name.
 * @param {DataTransfer} data Can be read only during its event.
 */
export async function filesOf(data) {
  const entries = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.some((entry) => entry.isDirectory) ? filesIn(entries) : [...data.files];
}

/**
 * @param {FileSystemEntry[]} entries
 * @returns {Promise<File[]>}
 */
async function filesIn(entries) {
  const files = [];
  for (const entry of entries) {
    if (entry.isFile) {
      const file = await new Promise((...ends) =>
        /** @type {FileSystemFileEntry} */ (entry).file(...ends),
      );
      files.push(new File([file], entry.fullPath.slice(1)));
      continue;
    }
    // A reader gives a hundred entries at a time.
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    const next = () => new Promise((...ends) => reader.readEntries(...ends));
    for (let some = await next(); some.length; some = await next()) files.push(await filesIn(some));
  }
  return files.flat();
}

/**
 * @param {Workspace} workspace
 * @param {File[]} files None if a folder was empty.
 */
export function takeFiles(workspace, files) {
  if (isClass(files)) workspace.solving.value = { kind: "files", files };
  else takeFile(workspace, firstOf(files));
}

/**
 * Where only one file can be taken. It says so if there were more.
 * @param {File[]} files
 */
export function firstOf([first, ...others]) {
  if (others.length) {
    toast({
      en: `Only ${first.name} was opened: this takes one file at a time.`,
      zh: `这里一次只能打开一个文件，已打开 ${first.name}。`,
    });
  }
  return first;
}

/**
 * @param {Workspace} workspace
 * @param {File} file
 */
function takeFile(workspace, file) {
  return workspace.request(async (isLatest) => {
    if (await isBackup(file)) {
      toast(await restoreBackup(workspace.library, file));
      return null;
    }
    await workspace.engine.call("documents.check_size", file.size);
    const { text, identity } = await readAnyFile(
      workspace.engine,
      file,
      workspace.problem.peek().id,
    );
    const { kind, problem } = identity;
    if (kind === "source") {
      if (isLatest()) workspace.solving.value = { kind, source: text, file };
      return null;
    }
    const label = { en: file.name, zh: file.name };
    return kind === "link"
      ? { lesson: await workspace.engine.call("lessons.read_link", text), label }
      : { state: { problem: problem ?? workspace.problem.peek().id, text }, label };
  });
}
