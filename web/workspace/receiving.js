// Pasted text and opened files: each goes to its own problem, or is a link, or a solution.

import { signal } from "@preact/signals";

/** @import { DocumentToOpen, Workspace } from "./workspace.js" */

/** Source code that was given as an input. Find my bug takes it from here. */
export const offeredSource = signal(/** @type {string | null} */ (null));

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
  // Nothing is open while Python loads, and a paste should show at once all the same.
  if (workspace.engine.status.peek().phase !== "ready") workspace.replaceText(text);
  return workspace.request(async (isLatest) => {
    await workspace.engine.call("documents.check_size", text.length);
    return route(workspace, text, isLatest);
  });
}

/**
 * @param {Workspace} workspace
 * @param {File} file
 */
export function takeFile(workspace, file) {
  return workspace.request(async (isLatest) => {
    await workspace.engine.call("documents.check_size", file.size);
    const text = await file.text();
    const undecoded = text.indexOf("\ufffd");
    // Source code may well have GBK comments; only an input has to be UTF-8.
    if (undecoded >= 0 && (await identify(workspace, text)).kind !== "source") {
      const head = await file.slice(0, 4 * (undecoded + 2)).arrayBuffer();
      await workspace.engine.call("documents.check_encoding", [...new Uint8Array(head)]);
    }
    return route(workspace, text, isLatest);
  });
}

/**
 * @param {Workspace} workspace
 * @param {string} text
 * @param {() => boolean} isLatest
 * @returns {Promise<DocumentToOpen | null>}
 */
async function route(workspace, text, isLatest) {
  const { kind, problem } = await identify(workspace, text);
  if (!isLatest()) return null;
  if (kind === "link") {
    return { state: await workspace.engine.call("documents.read_link", text), keep: true };
  }
  if (kind === "source") offeredSource.value = text;
  else if (problem && problem !== workspace.problem.peek().id) {
    return { state: { problem, text }, keep: true };
  } else if (text !== workspace.text() || workspace.failure.peek()) workspace.replaceText(text);
  return null;
}
