import { say } from "../../../base/language.js";

/**
 * @param {{ code: import("./editor.js").Editor, line: number, source?: string | undefined }} props
 *   `source` is the version of the code in which the line was counted.
 */
export function LineLink({ code, line: then, source }) {
  const line = source === undefined ? then : code.lineNow(then, source);
  return (
    <button type="button" class="link bug-line-link" onClick={() => code.show(line)}>
      {say(`Line ${line}`, `第 ${line} 行`)}
    </button>
  );
}
