import { Button, Prose } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { localize, say } from "../../base/language.js";
import { LIKELY_MISTAKE, labelOfOurLine, NO_SUCH_LINE } from "./labels.js";
import "./verdict.css";

/** @import { ComponentChildren } from "preact" */
/** @import { Span, Text } from "../../base/types.js" */
/** @import { Evidence } from "../../workspace/parts.js" */
/** @import { Judgement } from "../../base/generated/bridge.js" */

/** Another reading is no fault, so it is neutral. */
export const VERDICT_LOOKS = /** @type {const} */ ({
  right: { tone: "good", icon: icons.check },
  "other-reading": { tone: "info", icon: icons.question },
  wrong: { tone: "bad", icon: icons.warning },
});

/**
 * Both lines, why, and the rule. `children` are more buttons.
 * @param {{ workspace: Evidence, input: string, judgement: Judgement, brief?: boolean,
 *   children?: ComponentChildren }} props `brief` folds the rule's text, to leave room for others.
 */
export function Verdict({ workspace, input, judgement, brief, children }) {
  const { difference, rule, replay } = judgement;
  const isOpen = judgement.verdict === "other-reading";
  return (
    <>
      {difference && (
        <dl class={`bug-lines ${isOpen ? "open" : ""}`}>
          <dt>{localize(labelOfOurLine(judgement))}</dt>
          <dd class="expected" data-testid="expected">
            <Line line={difference.expected} mark={difference.expectedMark} />
          </dd>
          <dt>{isOpen ? say("Your reading", "你的理解") : say("Yours", "你的输出")}</dt>
          <dd class="found" data-testid="found">
            <Line line={difference.found} mark={difference.foundMark} />
          </dd>
        </dl>
      )}
      <Fact label={localize(LIKELY_MISTAKE)} message={judgement.likelyMistake} lead />
      <Fact message={judgement.explanation} />
      {judgement.notes.map((note) => (
        <Fact key={note.en} message={note} />
      ))}
      {rule && (
        <details class="bug-fact" open={!brief}>
          <summary>{say(`Rule · ${rule.title.en}`, `规则 · ${rule.title.zh}`)}</summary>
          <Prose>{localize(rule.body)}</Prose>
        </details>
      )}
      <Fact label={say("On the judge", "在评测机上")} message={judgement.subtask} />
      {(replay || children) && (
        <div class="row">
          {replay && (
            <Button
              icon={icons.play}
              onClick={() => workspace.showInput({ ...replay, replayOf: input })}
            >
              {say("Watch your plan", "回放你的方案")}
            </Button>
          )}
          {children}
        </div>
      )}
    </>
  );
}

/** @param {{ label?: string, message: Text | null, lead?: boolean }} props */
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
  if (line === null) return <i>{localize(NO_SUCH_LINE)}</i>;
  if (line === "") return <i>{say("an empty line", "空行")}</i>;
  return (
    <samp>
      {line.slice(0, start)}
      <mark>{line.slice(start, end)}</mark>
      {line.slice(end)}
    </samp>
  );
}
