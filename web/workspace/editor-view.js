import { EditorView, keymap } from "@codemirror/view";

/** @import { Owner } from "./document-editor.js" */

/** @type {Owner["createView"]} */
export const createView = (dispatchTransactions) => new EditorView({ dispatchTransactions });

/**
 * Undo and redo, from the keys and from the browser's own menu.
 * @param {Record<"undo" | "redo", () => boolean>} editor
 */
export const undoKeys = ({ undo, redo }) => [
  keymap.of([
    { key: "Mod-z", run: undo },
    { key: "Mod-y", run: redo },
    { key: "Mod-Shift-z", run: redo },
  ]),
  EditorView.domEventHandlers({
    beforeinput: ({ inputType }) =>
      (inputType === "historyUndo" && undo()) || (inputType === "historyRedo" && redo()),
  }),
];

/**
 * Whether a paste would leave nothing of the text.
 * @param {EditorView} view
 */
export function isAllSelected({ state: { doc, selection } }) {
  const { from, to } = selection.main;
  return !doc.sliceString(0, from).trim() && !doc.sliceString(to).trim();
}
