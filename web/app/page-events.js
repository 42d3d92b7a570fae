// Keys, pastes and drops that work anywhere on the page.

import { text } from "../base/language.js";
import { showDialog } from "../base/layout.js";
import { toast } from "../base/toasts.js";
import { startPresenting, stopPresenting } from "../features/teaching/presenting.js";
import { hasTooManyLines, TOO_MANY_LINES } from "../workspace/line-limit.js";
import { filesOf, takeFiles, takeText } from "../workspace/receiving.js";
import { afterGestures } from "./turns.js";

/** @import { Text } from "../base/types.js" */
/** @import { Workspace } from "../workspace/workspace.js" */

/**
 * @typedef {object} Shortcut
 * @property {string[]} keys
 * @property {Text} does
 * @property {(workspace: Workspace, key: string) => unknown} run
 */

/** All that an embed takes. @type {Shortcut[]} */
const WATCHING = [
  { keys: ["Space"], does: text("Play or pause", "播放或暂停"), run: (w) => w.playback.toggle() },
  { keys: ["→", "PageDown"], does: text("Next step", "下一步"), run: (w) => w.tour.forward() },
  { keys: ["←", "PageUp"], does: text("Previous step", "上一步"), run: (w) => w.tour.back() },
  {
    keys: ["Shift+→"],
    does: text("Next notable step", "下一个关键步骤"),
    run: (w) => w.tour.toNotable(1),
  },
  {
    keys: ["Shift+←"],
    does: text("Previous notable step", "上一个关键步骤"),
    run: (w) => w.tour.toNotable(-1),
  },
  { keys: ["Home"], does: text("Go to the start", "回到开头"), run: (w) => w.playback.toStart() },
  { keys: ["End"], does: text("Go to the end", "跳到结尾"), run: (w) => w.playback.toEnd() },
  {
    keys: ["1", "2", "3", "4"],
    does: text("Choose an answer; its letter does too", "选择答案，也可以按它的字母"),
    run: (w, key) => w.quiz.choose(Number(key) - 1),
  },
];

/** @type {Shortcut[]} */
export const SHORTCUTS = [
  ...WATCHING,
  { keys: ["Ctrl+Z"], does: text("Undo", "撤销"), run: (w) => w.input.undo() },
  { keys: ["Ctrl+Y", "Ctrl+Shift+Z"], does: text("Redo", "重做"), run: (w) => w.input.redo() },
  {
    keys: ["Shift+P"],
    does: text("Present", "开始演示"),
    run: startPresenting,
  },
  {
    keys: ["Shift+G"],
    does: text("What happens next?", "猜猜下一步"),
    run: (w) => w.playback.toggleGuessing(),
  },
  { keys: ["?"], does: text("This list", "显示本列表"), run: showDialog("shortcuts") },
];

/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "Space", ArrowRight: "→", ArrowLeft: "←", "？": "?" };
/**
 * Some clickers send arrows in place of PageDown and PageUp. Their third button, meant to blank
 * the screen, sends B or a full stop.
 * @type {Record<string, string>}
 */
const CLICKER_KEYS = {
  ArrowDown: "→",
  ArrowUp: "←",
  b: "Shift+→",
  B: "Shift+→",
  ".": "Shift+→",
};
const TYPING =
  "input:not([type=file], [type=checkbox], .scrubber > input), textarea, select, [contenteditable=true]";
const NUMBER_BOX = "input:is([type=number], [inputmode=numeric])";
const TEXT_BOX =
  "input:not([type=file], [type=checkbox], [type=radio], [type=range]), textarea, [contenteditable=true]:not([aria-readonly])";

/** @param {Workspace} workspace */
export function listenToPage(workspace) {
  const shortcuts = workspace.embedded ? WATCHING : SHORTCUTS;
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey) return;
    const presenting = workspace.presenting.peek();
    const name = nameOf(event, presenting, workspace.playback.question.peek() !== null);
    if (within(event, TYPING) || isDialogOpen()) {
      // The timeline's own boxes must not swallow a clicker. Leaving one enters what was typed.
      const isClicker = /^Page/.test(name) || (presenting && /[←→]|Escape|Shift\+G/.test(name));
      if (!isClicker || !within(event, ".timeline")) return;
      if (event.target instanceof HTMLElement) event.target.blur();
    }
    if (presenting && name === "Escape") return stopPresenting();
    if (name === "Space" && within(event, "button, a, summary, [type=checkbox]")) return;
    const shortcut = shortcuts.find(({ keys }) => keys.includes(name));
    if (!shortcut) return;
    event.preventDefault();
    afterGestures(workspace, () => shortcut.run(workspace, name));
  });
  if (workspace.embedded) return;

  // A button that kept the focus after a click would take the Space that is meant for playing.
  addEventListener("click", ({ detail }) => {
    const focused = document.activeElement;
    const byPointer = detail > 0 && workspace.presenting.peek();
    if (byPointer && focused instanceof HTMLElement && focused.matches(".timeline button")) {
      focused.blur();
    }
  });
  // Runs before the editors do, since a huge paste into one would freeze the tab.
  addEventListener("paste", (event) => refuseManyLines(event, event.clipboardData), true);
  addEventListener("drop", (event) => refuseManyLines(event, event.dataTransfer), true);
  // Ahead of the read-only editors too, which would swallow both.
  addEventListener("paste", (event) => takePaste(workspace, event), true);
  addEventListener("drop", (event) => takeDrop(workspace, event), true);
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

/**
 * A paste is the page's, unless the focus is in something that can hold it.
 * @param {Workspace} workspace
 * @param {ClipboardEvent} event
 */
function takePaste(workspace, event) {
  const pasted = event.clipboardData?.getData("text/plain") ?? "";
  const files = [...(event.clipboardData?.files ?? [])];
  const isOneWord = /^\s*\S+\s*$/.test(pasted);
  const isHeld = within(event, NUMBER_BOX) ? isOneWord : within(event, TEXT_BOX);
  if (event.defaultPrevented || isHeld || isDialogOpen()) return;
  event.preventDefault();
  if (pasted.trim()) takeText(workspace, pasted);
  else if (files.length) takeFiles(workspace, files);
}

/**
 * @param {Workspace} workspace
 * @param {DragEvent} event
 */
async function takeDrop(workspace, event) {
  const data = event.dataTransfer;
  if (!data?.files.length || event.defaultPrevented || within(event, "[data-takes-files]")) return;
  event.preventDefault();
  event.stopPropagation();
  takeFiles(workspace, await filesOf(data));
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function refuseManyLines(event, data) {
  if (!hasTooManyLines(data?.getData("text/plain") ?? "")) return;
  event.preventDefault();
  event.stopPropagation();
  toast(TOO_MANY_LINES);
}

/**
 * @param {Event} event
 * @param {string} selector
 */
const within = (event, selector) =>
  event.target instanceof Element && event.target.closest(selector) !== null;

const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/**
 * @param {KeyboardEvent} event
 * @param {boolean} presenting
 * @param {boolean} asking Lettered answers are in view, and so come before the clicker's B.
 */
function nameOf({ key, ctrlKey, metaKey, shiftKey }, presenting, asking) {
  const answer = ["A", "B", "C", "D"].indexOf(key.toUpperCase()) + 1;
  if (asking && answer && !ctrlKey && !metaKey) return String(answer);
  if (presenting && CLICKER_KEYS[key] && !ctrlKey && !metaKey) return CLICKER_KEYS[key];
  const base = KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${shiftKey && base !== "?" ? "Shift+" : ""}${base}`;
}
