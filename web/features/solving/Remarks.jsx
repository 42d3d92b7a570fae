import { useEffect } from "preact/hooks";
import { Callout, Prose } from "../../base/controls.jsx";
import { localize, say, text } from "../../base/language.js";

/** @import { Solution } from "./panel-state.js" */
/** @import { Stress } from "./stress.js" */

const GROUPS = /** @type {const} */ ([
  { kind: "error", tone: "bad", title: text("It cannot be run yet", "代码还不能运行") },
  {
    kind: "refused",
    tone: "bad",
    title: text("It runs here, but Luogu would refuse it", "这里能运行，但洛谷不会接受"),
  },
  { kind: "problem", tone: "warn", title: text("Is this the right problem?", "题目选对了吗？") },
  {
    kind: "undefined",
    tone: "warn",
    title: text("Undefined behaviour: it may pass by luck", "未定义行为：通过也可能只是运气"),
  },
  {
    kind: "judge",
    tone: "warn",
    title: text("A judge would punish this", "这些写法会在评测机上丢分"),
  },
  {
    kind: "browser",
    tone: "info",
    title: text("Different in the browser", "浏览器与评测机的差异"),
  },
]);

/**
 * Errors and habits in the source, each with its line.
 * @param {{ solution: Solution, stress: Stress }} props
 */
export function Remarks({ solution, stress }) {
  const remarks = stress.remarks.value;
  useEffect(() => {
    const { code } = solution;
    if (code.text.peek() !== stress.source) return;
    const marks = remarks.flatMap(({ kind, line }) => {
      const tone = GROUPS.find((group) => group.kind === kind)?.tone;
      return line && (tone === "bad" || tone === "warn") ? [{ line, tone }] : [];
    });
    code.mark(marks);
    // A run may add a remark while the user is typing.
    if (marks.length && !code.view.hasFocus) code.goTo(marks[0].line);
  }, [remarks]);

  // What cannot be the cause of a finding folds away, so that the finding stays in view.
  const hasFindings = Boolean(stress.findings.value.length);
  return GROUPS.map(({ kind, tone, title }) => {
    const group = remarks.filter((remark) => remark.kind === kind);
    if (!group.length) return null;
    return (
      <Callout key={kind} tone={tone} testId={`remarks-${kind}`}>
        <details class="bug-remarks" open={!hasFindings || kind !== "browser"}>
          <summary>
            {localize(title)}
            <span class="bug-tag">{group.length}</span>
          </summary>
          {[...new Set(group.map(({ message }) => localize(message)))].map((message) => (
            <p key={message} class="bug-remark">
              {group.map(
                (remark) =>
                  remark.line &&
                  localize(remark.message) === message && (
                    <LineLink key={remark.line} solution={solution} line={remark.line} />
                  ),
              )}
              <Prose>{message}</Prose>
            </p>
          ))}
        </details>
      </Callout>
    );
  });
}

/** @param {{ solution: Solution, line: number }} props */
export function LineLink({ solution: { code, unfolded }, line }) {
  const show = () => {
    unfolded.value = true;
    requestAnimationFrame(() => {
      code.view.focus();
      code.goTo(line);
    });
  };
  return (
    <button type="button" class="link bug-line-link" onClick={show}>
      {say(`Line ${line}`, `第 ${line} 行`)}
    </button>
  );
}
