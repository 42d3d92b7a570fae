import { computed } from "@preact/signals";
import { text } from "../base/language.js";
import { announce, toast } from "../base/toasts.js";
import { EngineStopped, Refusal } from "../engine/client.js";

/** @import { Position } from "../base/types.js" */
/** @import { Host } from "../base/view.js" */
/** @import { Workspace } from "./workspace.js" */

const NOT_RUNNING = text(
  "The input has not run, so the stage cannot work on it. Mend the input first, or undo.",
  "输入尚未成功运行，暂时不能在画面上操作。请先改正输入，或者撤销。",
);
const OVERTAKEN = text(
  "The text changed before that gesture could be written. Please make it again.",
  "刚才的操作还没写入，输入就变了。请再操作一次。",
);

/**
 * The part of the workspace that a problem's view may use.
 * @param {Workspace} workspace
 * @param {string} problem
 * @returns {Host}
 */
export function createHost(workspace, problem) {
  const { evaluation, playback } = workspace;

  // A view's unfinished work can outlast it, and must not reach another problem's run.
  const isOpen = () => workspace.problem.peek().id === problem;

  /**
   * @param {string} query
   * @param {unknown[]} args
   */
  async function ask(query, ...args) {
    if (!isOpen()) return null;
    // An answer can still choose a pair or move the camera, so the page is not ready before it.
    const asking = evaluation.ask("query", query, evaluation.position.peek(), args);
    return workspace.busyWith(asking).catch((error) => {
      if (error instanceof Refusal) return null;
      throw error;
    });
  }

  /**
   * @param {string} input
   * @param {boolean} keep
   */
  async function open(input, keep) {
    if (!isOpen()) return;
    await workspace.request(async () => ({ state: { problem, text: input }, keep }));
    await evaluation.settled();
  }

  /**
   * @param {string} query
   * @param {unknown[]} args
   */
  async function act(query, args) {
    const opening = workspace.opening.peek();
    playback.pause();
    const current = await evaluation.settled();
    if (!isOpen() || opening !== workspace.opening.peek()) return false;
    if (!current) {
      toast(NOT_RUNNING);
      return false;
    }
    try {
      /** @type {Position | undefined} Where a gesture leads that finds its work done already. */
      let unedited;
      const done = await evaluation.act(query, args, ({ changes, position }) => {
        if (changes.length) workspace.input.apply(changes, position);
        else unedited = position;
      });
      if (unedited) playback.seek(unedited);
      if (!done && opening === workspace.opening.peek()) toast(OVERTAKEN);
      // The next gesture must find this one's picture.
      await evaluation.settled();
      return done;
    } catch (error) {
      if (error instanceof Refusal) toast(error.text);
      else if (!(error instanceof EngineStopped)) reportError(error);
      return false;
    }
  }

  return {
    moment: evaluation.moment,
    described: workspace.described,
    upcoming: playback.upcoming,
    program: computed(() => (playback.guessing.value ? null : workspace.programWorlds.shown.value)),
    guessing: playback.guessing,
    viewOnly: computed(() => workspace.embedded || workspace.presenting.value),
    view: workspace.view,
    // Only the view knows its problem's queries, and so the type of each answer.
    ask: /** @type {Host["ask"]} */ (ask),
    act: (query, ...args) => workspace.busyWith(act(query, args)),
    async requireRun() {
      const current = await evaluation.settled();
      if (!current) toast(NOT_RUNNING);
      return current;
    },
    startNew: (input) => open(input, true),
    async generate(blank, query, ...args) {
      if (!(await evaluation.settled())) await open(blank, false);
      const input = await ask(query, ...args);
      if (typeof input === "string") await open(input, true);
    },
    seek: playback.seek,
    standStill() {
      playback.pause();
      return evaluation.settled();
    },
    announce,
    markDrawn(moment) {
      workspace.drawn.value = moment;
    },
  };
}
