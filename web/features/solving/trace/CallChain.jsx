import { say } from "../../../base/language.js";
import { LineLink } from "../Remarks.jsx";

/**
 * The calls that led to the chosen line.
 * @param {{ session: import("./session.js").TraceSession }} props
 */
export function CallChain({ session }) {
  const source = session.run.value?.source;
  if (!session.report.value?.moments) return null;
  const calls = session.place.value?.calls ?? [];
  return (
    <nav class="call-chain" aria-label={say("Chain of calls", "调用链")} data-testid="calls">
      {calls.length ? (
        calls.map(({ function: name, line }, depth) => (
          <span key={depth}>
            <code>{name}</code>
            {line && <LineLink solution={session.solution} line={line} source={source} />}
          </span>
        ))
      ) : session.stepView.value?.lines.length ? (
        <span class="call-legend">{say("Ran in this step", "这一步执行过的行")}</span>
      ) : (
        say("The record has no lines for this step.", "这一步没有代码行的记录。")
      )}
    </nav>
  );
}
