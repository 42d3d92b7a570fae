import { Prose } from "../../../base/controls.jsx";
import { localize, say } from "../../../base/language.js";
import { LineLink } from "../editor/LineLink.jsx";
import "./call-chain.css";

/** @import { Solving } from "../../../workspace/parts.js" */
/** @import { RunInView } from "./run-in-view.js" */

/**
 * The calls that led to the chosen line.
 * @param {{ workspace?: Solving, run: RunInView }} props
 */
export function CallChain({ run }) {
  const [latest, { cursor, code, inspection }] = [run.latest.value, run];
  if (!latest?.moments || !cursor.isOnStage.value) return null;
  const calls = cursor.visit.value?.calls ?? [];
  // While Variables is open, the notice is shown beside its step buttons instead.
  const notice = !inspection.isInView.value && cursor.notice.value;
  return (
    <nav class="call-chain" aria-label={say("Chain of calls", "调用链")} data-testid="calls">
      {notice ? (
        <span role="status">
          <Prose>{localize(notice)}</Prose>
        </span>
      ) : calls.length ? (
        calls.map(({ function: name, line }, depth) => (
          <span key={depth}>
            <code>{name}</code>
            {line && <LineLink code={code} line={line} source={latest.source} />}
          </span>
        ))
      ) : cursor.lines.value.length ? (
        <span class="call-legend">{say("Ran in this step", "这一步执行过的行")}</span>
      ) : (
        say("The record has no lines for this step.", "这一步没有代码行的记录。")
      )}
    </nav>
  );
}
