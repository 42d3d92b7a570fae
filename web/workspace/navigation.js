// The address bar and the Back button. Each document gets a history entry, whose address is a
// link to the present moment and whose state names the draft, which may be newer or larger.

import { effect, untracked } from "@preact/signals";
import { followLinkLanguage, language, linkLanguage } from "../base/language.js";
import { EngineStopped, Refusal } from "../engine/client.js";
import { loadDraft } from "./drafts.js";

/** @import { Position, ViewState } from "../base/types.js" */
/** @import { DocumentToOpen, Workspace } from "./workspace.js" */

/**
 * @typedef {object} Entry
 * @property {string} [draft]
 * @property {boolean} [ours] Whether this tab wrote the draft.
 * @property {string} [welcome] The problem whose first-visit example is open.
 * @property {Position} [position]
 * @property {ViewState} [view]
 */

/** Browsers limit how often a page may rewrite its history. */
const WRITE_DELAY_MILLISECONDS = 400;
const LONGEST_PACKED_TEXT = 100_000;
const LONGEST_FRAGMENT = 30_000;

export const linkParameters = () => new URLSearchParams(location.hash.slice(1));

/**
 * Opens what the address asks for, and from then on keeps the two in step.
 * @param {Workspace} workspace
 * @returns {() => void} Opens what the address asks for again.
 */
export function startNavigation(workspace) {
  /** Whether the page is opening what the present entry names, which needs no new entry. */
  let following = false;
  /** Whether the present entry is about the open document. */
  let recorded = false;
  /** Counts changes, so that a fragment packed before the last one is dropped. */
  let changes = 0;
  let timer = 0;

  function follow() {
    clearTimeout(timer);
    changes++;
    recorded = false;
    const parameters = linkParameters();
    followLinkLanguage(parameters.get("lang"));
    workspace.close();
    workspace.problem.value =
      workspace.findProblem(parameters.get("p")) ?? workspace.problem.peek();
    workspace.request(async (isLatest) => {
      const opening = await findOpening(workspace, parameters, history.state ?? {});
      // What was typed while Python loaded is worth more than an example.
      if (!isLatest() || (opening.welcome && workspace.text())) return null;
      following = true;
      workspace.show(opening);
      following = false;
      recorded = true;
      clearTimeout(timer);
      if (opening.draft) writeEntry();
      return null;
    });
  }

  /** @returns {Entry} */
  function presentEntry() {
    const draft = workspace.draft.peek();
    return {
      draft: draft?.id,
      ours: Boolean(draft?.revision),
      welcome: workspace.welcoming.peek() ? workspace.problem.peek().id : undefined,
      position: workspace.evaluation.position.peek(),
      view: workspace.view.peek(),
    };
  }

  /** @param {string} [fragment] */
  function writeEntry(fragment) {
    const suffix = linkLanguage.peek() ? `&lang=${language.peek()}` : "";
    if (recorded) history.replaceState(presentEntry(), "", fragment && fragment + suffix);
  }

  async function writeLink() {
    const change = changes;
    const state = workspace.snapshot();
    const draft = workspace.draft.peek();
    workspace.saved();
    const fragment = state.text.length <= LONGEST_PACKED_TEXT ? await pack(workspace, state) : null;
    if (change !== changes) return;
    if (fragment && fragment.length <= LONGEST_FRAGMENT) writeEntry(fragment);
    else writeEntry(draft ? `#p=${state.problem}` : undefined);
  }

  if (!workspace.embedded) {
    workspace.draftMoved = writeEntry;
    workspace.beforeLeaving = () => {
      if (following) return;
      writeEntry();
      recorded = false;
      // The new document is in place only once the present change has ended.
      queueMicrotask(() => {
        if (recorded) return;
        history.pushState(null, "", `#p=${workspace.problem.peek().id}`);
        recorded = true;
        writeEntry();
        workspace.busyWith(writeLink());
      });
    };
    effect(() => {
      const { evaluation, input, view } = workspace;
      void [evaluation.version.value, input.notes.value, view.value, workspace.playback.stop.value];
      void [workspace.playback.track.value, language.value];
      untracked(() => {
        if (!recorded) return;
        changes++;
        clearTimeout(timer);
        timer = window.setTimeout(writeLink, WRITE_DELAY_MILLISECONDS);
      });
    });
    carryOverReload(() => (recorded ? presentEntry() : history.state));
  }
  addEventListener("popstate", follow);
  follow();
  return follow;
}

/**
 * A reload can come before the delayed write, and by then the entry can no longer be changed.
 * @param {() => Entry | null} lastEntry
 */
function carryOverReload(lastEntry) {
  const key = "frostboard-last-entry";
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  try {
    const storage = sessionStorage;
    const { address, entry } = JSON.parse(storage.getItem(key) ?? "{}");
    if (arrival?.type === "reload" && address === location.href) history.replaceState(entry, "");
    storage.removeItem(key);
    addEventListener("pagehide", () => {
      storage.setItem(key, JSON.stringify({ address: location.href, entry: lastEntry() }));
    });
  } catch {
    // Without storage, a reload opens the entry as it was last written.
  }
}

/**
 * @param {Workspace} workspace
 * @param {URLSearchParams} parameters
 * @param {Entry} entry
 * @returns {Promise<DocumentToOpen>}
 */
async function findOpening(
  workspace,
  parameters,
  { draft, ours = false, welcome, position, view },
) {
  const problem = parameters.get("p") ?? undefined;
  const namesOnlyAProblem =
    workspace.findProblem(problem) &&
    [...parameters.keys()].every((key) => key === "p" || key === "lang");
  const isLink = !namesOnlyAProblem && ["z", "p", "text"].some((key) => parameters.has(key));

  /** @type {DocumentToOpen | null} */
  let opening = draft ? await loadDraft(draft, ours) : null;
  if (welcome) opening = await workspace.findWelcome(welcome);
  if (!opening && !isLink) return workspace.findLatest(problem);
  opening ??= { state: await workspace.engine.call("documents.read_link", location.hash) };
  return position ? { ...opening, state: { ...opening.state, position, view } } : opening;
}

/**
 * @param {Workspace} workspace
 * @param {import("../base/types.js").State} state
 * @returns {Promise<string | null>}
 */
async function pack(workspace, state) {
  try {
    return await workspace.engine.call("documents.make_fragment", state);
  } catch (error) {
    if (error instanceof EngineStopped || error instanceof Refusal) return null;
    throw error;
  }
}
