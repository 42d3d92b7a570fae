// What an editor needs for writing a program: indenting, brackets, search and completion.

import { autocompletion, completeAnyWord, ifNotIn } from "@codemirror/autocomplete";
import { indentLess, indentMore } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap } from "@codemirror/view";
import { say } from "../../../base/language.js";

const SAMPLED_CHARACTERS = 20_000;

/** By CodeMirror's own words. */
const CHINESE_PHRASES = {
  Find: "查找",
  Replace: "替换为",
  next: "下一个",
  previous: "上一个",
  all: "全选",
  "match case": "区分大小写",
  regexp: "正则",
  "by word": "全词",
  replace: "替换",
  "replace all": "全部替换",
  close: "关闭",
  "current match": "当前匹配",
  "on line": "所在行",
  "replaced match on line $": "已替换第 $ 行的匹配",
  "replaced $ matches": "已替换 $ 处",
  "Go to line": "跳到行",
  go: "跳转",
  "Selection deleted": "已删除选中内容",
  Completions: "补全建议",
};

/** @type {import("@codemirror/view").Command} */
function indent(view) {
  const { state } = view;
  if (state.readOnly || !state.selection.main.empty) return indentMore(view);
  const insertion = state.replaceSelection(state.facet(indentUnit));
  view.dispatch(insertion, { scrollIntoView: true, userEvent: "input" });
  return true;
}

/** @type {import("@codemirror/autocomplete").CompletionSource} */
function completeName(context) {
  // While an input method composes, the letters are pinyin and it shows a list of its own.
  if (context.view?.compositionStarted) return null;
  return context.explicit || context.matchBefore(/\b[a-z_]\w+/i) ? completeAnyWord(context) : null;
}

const BEHAVIOUR = [
  EditorView.lineWrapping,
  autocompletion({
    override: [ifNotIn(["Comment", "LineComment", "BlockComment", "String"], completeName)],
    // Enter starts a new line, unless a word has been chosen with the arrow keys.
    selectOnOpen: false,
    icons: false,
  }),
  // Indent as the program already does, since Python refuses a mixture of tabs and spaces.
  indentUnit.compute(["doc"], ({ doc }) => {
    const first = /(?:[:{] *\n+)(\t| {2,4})/.exec(doc.sliceString(0, SAMPLED_CHARACTERS));
    return first?.[1] ?? "    ";
  }),
  indentOnInput(),
  bracketMatching(),
  highlightActiveLineGutter(),
  highlightSelectionMatches({ minSelectionLength: 2 }),
  search({ top: true }),
  keymap.of([...searchKeymap, { key: "Tab", run: indent, shift: indentLess }]),
];

/** CodeMirror itself lets Tab out after Escape. */
export const wayOut = () =>
  say(
    "Tab indents. To leave, press Esc and then Tab.",
    "Tab 用于缩进；先按 Esc 再按 Tab 可离开编辑器。",
  );

/** In the page's present language. */
export const coding = () => [
  BEHAVIOUR,
  EditorState.phrases.of(say("en", "zh") === "zh" ? CHINESE_PHRASES : {}),
  EditorView.contentAttributes.of({ "aria-description": wayOut() }),
];
