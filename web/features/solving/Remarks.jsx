import { effect, untracked } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button, Callout, Prose } from "../../base/controls.jsx";
import { localize, say, text } from "../../base/language.js";
import { acceptOfferedFiles, allowance } from "./build/allowance.js";
import { LineLink } from "./editor/LineLink.jsx";

/** @import { Remark } from "../../base/generated/bridge.js" */
/** @import { Solution } from "./solution.js" */

const KINDS = /** @type {const} */ ({
  error: { tone: "bad", title: text("It cannot be run yet", "代码还不能运行") },
  refused: { tone: "bad", title: text("Luogu would refuse it", "洛谷不会接受这份代码") },
  unjudged: { tone: "warn", title: text("Not judged", "无法判定") },
  judge: { tone: "bad", title: text("This fails at a judge", "这样写在评测机上会丢分") },
  problem: { tone: "warn", title: text("Is this the right problem?", "题目选对了吗？") },
  undefined: {
    tone: "warn",
    title: text("Undefined behaviour: it may pass by luck", "未定义行为：通过也可能只是运气"),
  },
});

/**
 * Each with its line, grouped by kind.
 * @param {{ solution: Solution, remarks: Remark[] }} props
 */
export function Remarks({ solution, remarks }) {
  const [{ code }, { source }] = [solution, solution.remarks.value];
  const error = remarks.find(({ kind, line }) => kind === "error" && line)?.line;
  useEffect(() => {
    // The user may have gone on typing.
    if (error && code.text.peek() === source) code.goTo(error);
  }, [source, error]);
  return Object.entries(KINDS).map(([kind, { tone, title }]) => {
    const group = remarks.filter((remark) => remark.kind === kind);
    if (!group.length) return null;
    const files = group.find((each) => each.files && each.files !== allowance.value.files)?.files;
    const useFiles = () => {
      acceptOfferedFiles(files ?? null);
      solution.score();
    };
    return (
      <Callout key={kind} tone={tone} testId={`remarks-${kind}`}>
        <details class="bug-remarks" open>
          <summary>{localize(title)}</summary>
          {[...new Set(group.map(({ message }) => localize(message)))].map((words) => (
            <p key={words}>
              {group.map(
                ({ line, message }) =>
                  line &&
                  localize(message) === words && (
                    <LineLink key={line} code={code} line={line} source={source} />
                  ),
              )}
              <Prose>{words}</Prose>
            </p>
          ))}
          {files && (
            <Button testId="use-files" onClick={useFiles}>
              {say(
                `Score it with ${files}.in and ${files}.out`,
                `按文件 ${files}.in / ${files}.out 评测`,
              )}
            </Button>
          )}
        </details>
      </Callout>
    );
  });
}

/**
 * Keeps the remarks marked in the editor, each until its line is edited.
 * @param {Solution} solution
 */
export const markRemarks = ({ code, remarks }) =>
  effect(() => {
    void code.text.value;
    const { source, first, later } = remarks.value;
    const marks = [...first, ...later].flatMap(({ kind, line, message }) => {
      if (!line || !code.isIntact(line, source)) return [];
      const words = localize(message).replaceAll("`", "");
      return { line: code.lineNow(line, source), tone: KINDS[kind].tone, words };
    });
    untracked(() => code.mark(marks));
  });
