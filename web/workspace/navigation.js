// The address bar and the Back button. Each document gets a history entry, whose address is a
// link to the present moment and whose state names its place in the library, which may be newer or larger.

import { effect, untracked } from "@preact/signals";
import { followLinkLanguage, language, linkLanguage } from "../base/language.js";
import { EngineStopped, Refusal } from "../engine/client.js";
import { chapterOf } from "./content.js";
import { rescueUnsaved } from "./rescue.js";
import { inSession } from "./storage.js";

/** @import { Position, ViewState } from "../base/types.js" */
/** @import { DocumentToOpen, Workspace } from "./workspace.js" */

/**
 * @typedef {object} Entry
 * @property {string} [draft] Its id in the library.
 * @property {string} [chapter]
 * @property {string} [welcome] The problem whose first-visit example is open.
 * @property {Position} [position]
 * @property {ViewState} [view]
 */

/** Browsers limit how often a page may rewrite its history. */
const WRITE_DELAY_MILLISECONDS = 400;
const LONGEST_PACKED_TEXT = 100_000;
const LONGEST_FRAGMENT = 30_000;

const LAST_ENTRY = "frostboard-last-entry";

/** The frames of one tab share its storage, so an embedded page must leave that alone. */
const isTopPage = window.parent === window;

// A reload opens the history entry as it was when the reload began, but on a slow host the user may
// have gone on working since. So the page stores its last entry as it is left, and restores it here,
// before anything reads the address.
inSession((session) => {
  if (!isTopPage) return;
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const { address, entry } = JSON.parse(session.getItem(LAST_ENTRY) ?? "{}");
  if (arrival?.type === "reload" && address) history.replaceState(entry, "", address);
  session.removeItem(LAST_ENTRY);
});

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
  /** Whether the open document came from the address, which is then a link to it as it came. */
  let isFromAddress = false;
  /** Counts changes, so that a fragment packed before the last one is dropped. */
  let changes = 0;
  let timer = 0;

  function follow() {
    clearTimeout(timer);
    changes++;
    recorded = false;
    const parameters = linkParameters();
    followLinkLanguage(parameters.get("lang"));
    workspace.close(workspace.findProblem(parameters.get("p")));
    workspace.request(async (isLatest) => {
      const opening = await findOpening(workspace, parameters, history.state ?? {});
      // What was typed while Python loaded is worth more than an example.
      if (!isLatest() || (opening.welcome && workspace.text())) return null;
      following = true;
      workspace.show(opening);
      following = false;
      recorded = isFromAddress = true;
      clearTimeout(timer);
      writeEntry();
      return null;
    });
  }

  /** @returns {Entry} */
  function presentEntry() {
    const { id, isStandIn } = workspace.input.document;
    return {
      draft: isStandIn ? undefined : id,
      welcome: workspace.welcoming.peek() ? workspace.problem.peek().id : undefined,
      ...workspace.input.here(),
    };
  }

  /** @param {string} [fragment] */
  function writeEntry(fragment) {
    const suffix = linkLanguage.peek() ? `&lang=${language.peek()}` : "";
    if (recorded) history.replaceState(presentEntry(), "", fragment && fragment + suffix);
  }

  async function writeLink() {
    const change = changes;
    const lesson = workspace.chapters.snapshot();
    const size = lesson.chapters.reduce((sum, { state }) => sum + state.text.length, 0);
    workspace.saved();
    // An emptied editor is no document, so its address opens the latest one.
    const isPacked = size <= LONGEST_PACKED_TEXT && !workspace.input.document.isEmpty;
    const fragment = isPacked ? await pack(workspace.engine, lesson) : null;
    if (change !== changes) return;
    if (fragment && fragment.length <= LONGEST_FRAGMENT) writeEntry(fragment);
    else if (!isFromAddress || workspace.input.canUndo.peek()) writeEntry(problemFragment());
    else writeEntry();
  }

  const problemFragment = () => `#p=${workspace.problem.peek().id}`;

  /** @param {boolean} replaces Whether the present entry is not worth going back to. */
  function startEntry(replaces) {
    if (recorded) return;
    history[replaces ? "replaceState" : "pushState"](null, "", problemFragment());
    recorded = true;
    isFromAddress = false;
    writeEntry();
    workspace.busyWith(writeLink());
  }

  if (!workspace.embedded) {
    workspace.afterSaving = () => {
      if (recorded) writeEntry();
      // Something was typed where nothing was open: after a faulty link, or while Python loads.
      else if (workspace.input.canUndo.peek()) startEntry(false);
    };
    workspace.beforeLeaving = () => {
      if (following) return;
      const { isStandIn } = workspace.input.document;
      const replaces = recorded && isStandIn && !isFromAddress && !workspace.welcoming.peek();
      writeEntry();
      recorded = false;
      // The new document is in place only once the present change has ended.
      queueMicrotask(() => startEntry(replaces));
    };
    effect(() => {
      const { evaluation, input, view } = workspace;
      void [
        evaluation.version.value,
        input.content.value,
        view.value,
        workspace.playback.stop.value,
      ];
      void [workspace.playback.track.value, workspace.playback.guessing.value, language.value];
      untracked(() => {
        if (!recorded) return;
        changes++;
        clearTimeout(timer);
        timer = window.setTimeout(writeLink, WRITE_DELAY_MILLISECONDS);
      });
    });
  }
  addEventListener("pagehide", () => {
    const entry = recorded && !workspace.embedded ? presentEntry() : history.state;
    const last = JSON.stringify({ address: location.href, entry });
    if (isTopPage) inSession((session) => session.setItem(LAST_ENTRY, last));
  });
  rescueUnsaved(workspace.library, window);
  addEventListener("popstate", follow);
  follow();
  return follow;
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
  { draft, welcome, chapter, position, view = {} },
) {
  const problem = parameters.get("p") ?? undefined;
  const isLink =
    ["z", "text", "example"].some((key) => parameters.has(key)) ||
    (problem !== undefined && !workspace.findProblem(problem));
  const positionAndView = position && { position, view };

  if (welcome) return { ...(await workspace.findWelcome(welcome)), place: positionAndView };
  const document = draft ? await workspace.library.load(draft) : null;
  if (document) {
    const { id } = chapterOf(document.content, chapter ?? "");
    return { document, place: { ...positionAndView, chapter: id } };
  }
  if (!isLink) return workspace.findLatest(problem);
  return { ...(await workspace.findLinked(location.hash)), place: positionAndView };
}

/**
 * The fragment of a link, or null if Python cannot make one.
 * @param {Pick<Workspace["engine"], "call">} engine
 * @param {import("../base/types.js").Lesson} lesson
 */
export async function pack(engine, lesson) {
  try {
    return await engine.call("lessons.make_fragment", lesson);
  } catch (error) {
    if (error instanceof EngineStopped || error instanceof Refusal) return null;
    throw error;
  }
}
