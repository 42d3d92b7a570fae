// The input editor's look, and its link with the timeline.

import { defaultKeymap } from "@codemirror/commands";
import { Decoration, EditorView, keymap, placeholder } from "@codemirror/view";
import { effect, signal, untracked } from "@preact/signals";
import { currentLines, linkedLines, reveal, setHighlights } from "../../base/code-view.js";
import { say } from "../../base/language.js";
import { isAllSelected, undoKeys } from "../../workspace/editor-view.js";
import { identify, takeText } from "../../workspace/receiving.js";
import { afterGestures } from "../turns.js";

/** @import { Workspace } from "../../workspace/workspace.js" */

/** A whole input that was pasted into the middle of another, probably by mistake. */
export const pastedInside = signal(/** @type {{ text: string, version: number } | null} */ (null));

/**
 * @param {Workspace} workspace
 * @returns {() => void} Disconnects.
 */
export function connectEditor(workspace) {
  const { evaluation, input, playback } = workspace;
  /** @param {number} offset */
  const seek = (offset) => seekTo(workspace, offset);
  const follow = () => highlight(workspace);
  const behaviour = [
    linkedLines(seek, follow),
    keymap.of(defaultKeymap),
    undoKeys({ undo: () => Boolean(afterGestures(workspace, input.undo)), redo: input.redo }),
    EditorView.updateListener.of(({ transactions, state }) => {
      const { empty, head } = state.selection.main;
      if (empty && transactions.some((each) => each.isUserEvent("select"))) seek(head);
    }),
    EditorView.domEventHandlers({
      paste: (event) => takePaste(workspace, event.clipboardData?.getData("text/plain") ?? ""),
    }),
  ];
  const stopLabelling = effect(() => {
    const look = [
      behaviour,
      placeholder(say("Paste or drop a judge input here", "把输入数据粘贴或拖到这里")),
      EditorView.contentAttributes.of({ "aria-label": say("Input", "输入"), tabindex: "0" }),
    ];
    untracked(() => input.setLook(look));
  });
  const stopFollowing = effect(() => {
    void [workspace.described.value, evaluation.fault.value, playback.upcoming.value];
    // Not at once: this may be in the middle of the editor's own update.
    queueMicrotask(follow);
  });
  return () => {
    stopLabelling();
    stopFollowing();
  };
}

/**
 * @param {Workspace} workspace
 * @param {number} offset
 */
function seekTo(workspace, offset) {
  const { evaluation, playback, input } = workspace;
  const chosenIn = input.view.state.doc;
  afterGestures(workspace, () => {
    if (!evaluation.current.peek()) return;
    playback.pause();
    // A gesture may have written meanwhile, and the editor's cursor has moved along with its line.
    const { doc, selection } = input.view.state;
    evaluation.seek(evaluation.position.peek(), 0, doc === chosenIn ? offset : selection.main.head);
  });
  return false;
}

/**
 * @param {Workspace} workspace
 * @param {string} pasted
 * @returns {boolean} Whether the paste is dealt with.
 */
function takePaste(workspace, pasted) {
  if (!pasted.trim()) return false;
  if (isAllSelected(workspace.input.view)) {
    takeText(workspace, pasted);
    return true;
  }
  const version = workspace.evaluation.version.peek() + 1;
  workspace.busyWith(identify(workspace, pasted)).then(({ kind, problem }) => {
    if (workspace.evaluation.version.peek() !== version) return;
    if (kind !== "input") workspace.input.undo();
    if (kind === "source") workspace.solving.value = { kind, source: pasted };
    else if (kind === "link") takeText(workspace, pasted);
    else if (problem) pastedInside.value = { text: pasted, version };
  }, console.warn);
  return false;
}

/** @param {Workspace} workspace */
function highlight({ evaluation, playback, input: { view } }) {
  const fault = evaluation.fault.peek();
  const frame = playback.upcoming.peek() ?? evaluation.moment.peek()?.frame;
  // Until Python has read the new text, the old highlight moves along with the edits.
  if (!fault && !evaluation.current.peek()) return;
  const span = fault ? fault.span : frame?.source;
  if (!span || span[1] > view.state.doc.length) {
    view.dispatch({ effects: setHighlights.of([]) });
    return;
  }
  const [start, end] = span;
  const faulty = [
    Decoration.line({ class: "faulty-line" }).range(view.state.doc.lineAt(start).from),
  ];
  if (start < end) faulty.push(Decoration.mark({ class: "faulty-words" }).range(start, end));
  const marks = setHighlights.of(fault ? faulty : currentLines(view.state, span));
  // Never scroll away from where someone is typing.
  view.dispatch({ effects: view.hasFocus ? marks : [marks, reveal(start)] });
}
