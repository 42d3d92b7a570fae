import { useEffect } from "preact/hooks";
import { Callout, Prose } from "../../base/controls.jsx";
import { localize, text } from "../../base/language.js";
import { LineLink } from "./editor/LineLink.jsx";

/** @import { Solution } from "./panel-state.js" */
/** @import { Remark } from "../../base/generated/bridge.js" */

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

/** @param {Remark["kind"]} kind */
export const toneOf = (kind) => GROUPS.find((group) => group.kind === kind)?.tone ?? "info";

/**
 * Errors and habits in the source, each with its line.
 * @param {{ solution: Solution, kinds: Remark["kind"][] }} props
 */
export function Remarks({ solution, kinds }) {
  const { source, remarks } = solution.reviewed.value;
  const error = remarks.find(({ kind, line }) => kind === "error" && line)?.line;
  useEffect(() => {
    const { code } = solution;
    // The user may have gone on typing.
    if (kinds.includes("error") && error && code.text.peek() === source) code.goTo(error);
  }, [source, error]);

  return GROUPS.map(({ kind, tone, title }) => {
    if (!kinds.includes(kind)) return null;
    const group = remarks.filter((remark) => remark.kind === kind);
    if (!group.length) return null;
    return (
      <Callout key={kind} tone={tone} testId={`remarks-${kind}`}>
        <details class="bug-remarks" open={kind !== "browser"}>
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
                    <LineLink
                      key={remark.line}
                      code={solution.code}
                      line={remark.line}
                      source={source}
                    />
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
