import { Button, Prose } from "../../../base/controls.jsx";
import { icons } from "../../../base/icons.jsx";
import { localize, say } from "../../../base/language.js";
import { showDialog } from "../../../base/layout.js";
import { showWithNote } from "./evidence.js";
import "./verdict.css";

/** @import { ComponentChildren } from "preact" */
/** @import { Span, Text } from "../../../base/types.js" */
/** @import { Evidence } from "../../../workspace/parts.js" */
/** @import { Judgement } from "../../../base/generated/bridge.js" */

/**
 * What is wrong, then `children`, which say where, and then why and by which rule.
 * @param {{ workspace: Evidence, input: string,
 *   judgement: Omit<Judgement, "position" | "subtask">,
 *   children?: ComponentChildren }} props
 */
export function Verdict({ workspace, input, judgement, children }) {
  const { difference, rule, replay } = judgement;
  const isOpen = judgement.verdict === "other-reading";
  return (
    <>
      {difference && (
        <dl class={`bug-lines ${isOpen ? "open" : ""}`}>
          <dt class="small">
            {isOpen ? say("Our reading", "我们的理解") : say("Expected", "正确输出")}
          </dt>
          <dd class={isOpen ? "toned" : "toned good"} data-testid="expected">
            <Line line={difference.expected} mark={difference.expectedMark} />
          </dd>
          <dt class="small">
            {isOpen ? say("Your reading", "你的理解") : say("Yours", "你的输出")}
          </dt>
          <dd class={isOpen ? "toned" : "toned bad"} data-testid="found">
            <Line line={difference.found} mark={difference.foundMark} />
          </dd>
        </dl>
      )}
      <Fact label={say("Likely mistake", "可能的错误")} message={judgement.likelyMistake} lead />
      {children}
      {rule && (
        <details class="bug-fact">
          <summary>{say(`Rule · ${rule.title.en}`, `规则 · ${rule.title.zh}`)}</summary>
          <Prose>{localize(rule.body)}</Prose>
        </details>
      )}
      {[judgement.explanation, ...judgement.notes].map((words) => (
        <Fact key={words.en} message={words} />
      ))}
      {replay && (
        <Button
          icon={icons.play}
          onClick={() => workspace.showInput({ ...replay, replayOf: input })}
        >
          {say("Watch your plan", "回放你的方案")}
        </Button>
      )}
    </>
  );
}

/** @param {{ workspace: Evidence, picture: import("./evidence.js").Picture, note: Text }} props */
export function ShareButton({ workspace, picture, note }) {
  const share = () => showWithNote(workspace, picture, note).then(showDialog("share"));
  return (
    <Button icon={icons.share} label={say("Share this finding", "分享这处错误")} onClick={share} />
  );
}

/** @param {{ label?: string, message: Text | null | undefined, lead?: boolean }} props */
export function Fact({ label, message, lead }) {
  if (!message?.en) return null;
  return (
    <p class={`bug-fact ${lead ? "lead" : ""}`}>
      {label && <b>{label}</b>}
      <Prose>{localize(message)}</Prose>
    </p>
  );
}

/** @param {{ line: string | null, mark: Span }} props */
function Line({ line, mark: [start, end] }) {
  if (line === null) return <i>{say("no such line", "没有这一行")}</i>;
  if (line === "") return <i>{say("an empty line", "空行")}</i>;
  return (
    <samp>
      {line.slice(0, start)}
      <mark>{line.slice(start, end)}</mark>
      {line.slice(end)}
    </samp>
  );
}
