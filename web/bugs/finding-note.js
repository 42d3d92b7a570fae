import { text } from "../ui/language.js";
import { noteAt } from "../workspace/notes.js";

/** @import { Text } from "../workspace/types.js" */

const LONGEST_QUOTE = 120;

/** @type {(label: Text, words: Text) => Text} */
const labelled = (label, words) => text(`${label.en}: ${words.en}`, `${label.zh}：${words.zh}`);

/** @param {string | null} line */
function quote(line) {
  const shown = line && [...line].slice(0, LONGEST_QUOTE).join("");
  return shown === null ? text("no such line", "没有这一行") : text(shown, shown);
}

/**
 * A link shows only the right run, so a note on the present step tells what the program did.
 * @param {import("../workspace/workspace.js").Workspace} workspace
 * @param {import("./types.js").Finding} finding
 */
export function noteFinding({ evaluation, input }, { title, judgement }) {
  const frame = evaluation.current.peek() && evaluation.moment.peek()?.frame;
  if (!frame || noteAt(input.notes.peek(), frame)) return;
  const { difference, likelyMistake } = judgement;
  const lines = [title];
  if (difference) {
    lines.push(labelled(text("Expected", "期望输出"), quote(difference.expected)));
    lines.push(labelled(text("The program", "程序输出"), quote(difference.found)));
  }
  if (likelyMistake) lines.push(labelled(text("Likely mistake", "可能的错误"), likelyMistake));
  /** @param {"en" | "zh"} language */
  const joined = (language) => lines.map((line) => line[language]).join("\n");
  input.setNote(frame, text(joined("en"), joined("zh")));
}
