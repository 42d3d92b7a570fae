import { say } from "../../../base/language.js";
import { LineLink } from "../editor/LineLink.jsx";
import "./call-chain.css";

/** @import { RunInView } from "./run-in-view.js" */

/**
 * The calls that led to the chosen line.
 * @param {{ run: RunInView }} props
 */
export function CallChain({ run }) {
  const [latest, { cursor, code }] = [run.latest.value, run];
  if (!latest?.moments || !cursor.isOnStage.value) return null;
  const calls = cursor.visit.value?.calls ?? [];
  return (
    <nav class="call-chain row" aria-label={say("Chain of calls", "调用链")} data-testid="calls">
      {calls.length ? (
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
