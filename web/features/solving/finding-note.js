import { text } from "../../base/language.js";
import { INPUT_TRACK } from "../../base/types.js";
import { LIKELY_MISTAKE, labelOfOurLine, NO_SUCH_LINE } from "./labels.js";

/** @import { Text } from "../../base/types.js" */

const LONGEST_QUOTE = 120;

/** @type {(label: Text, words: Text) => Text} */
const labelled = (label, words) => text(`${label.en}: ${words.en}`, `${label.zh}：${words.zh}`);

/**
 * Another reading comes with the lines after it too, which would crowd out the step.
 * @param {string | null} lines
 */
function quote(lines) {
  const shown = lines && [...lines.split("\n")[0]].slice(0, LONGEST_QUOTE).join("");
  return shown === null ? NO_SUCH_LINE : text(shown, shown);
}

/**
 * A link shows only the right run, so a note tells what the program did.
 * @param {import("../../base/generated/bridge.js").Finding} finding
 */
export function findingNote({ title, judgement, message, position }) {
  const { difference, explanation, likelyMistake, replay } = judgement;
  const lines = [title];
  if (difference) {
    lines.push(labelled(labelOfOurLine(judgement), quote(difference.expected)));
    lines.push(labelled(text("The program", "程序输出"), quote(difference.found)));
  }
  // Only the last line of a traceback, since the others would give away the code.
  const error = message.trim().split("\n").at(-1);
  if (error && error !== "Interrupted") lines.push(quote(error));
  // On the input's own track, the step's narration already explains a line that differs.
  if (!difference || replay || position.track !== INPUT_TRACK) lines.push(explanation);
  if (likelyMistake) lines.push(labelled(LIKELY_MISTAKE, likelyMistake));
  /** @param {"en" | "zh"} language */
  const joined = (language) => lines.map((line) => line[language]).join("\n");
  return text(joined("en"), joined("zh"));
}
