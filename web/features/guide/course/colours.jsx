import { cppLanguage } from "@codemirror/lang-cpp";
import { pythonLanguage } from "@codemirror/lang-python";
import { classHighlighter, highlightCode } from "@lezer/highlight";

/**
 * @param {string} source
 * @param {"cpp" | "python"} language
 */
export function colouredLines(source, language) {
  const { parser } = language === "cpp" ? cppLanguage : pythonLanguage;
  /** @type {import("preact").ComponentChild[][]} */
  const lines = [[]];
  highlightCode(
    source,
    parser.parse(source),
    classHighlighter,
    (words, classes) => lines.at(-1)?.push(classes ? <span class={classes}>{words}</span> : words),
    () => lines.push([]),
  );
  return lines;
}
