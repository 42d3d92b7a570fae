import { useEffect } from "preact/hooks";
import { say } from "../../../base/language.js";
import { Account } from "./Account.jsx";
import { followVariables } from "./following.js";
import { inspectionOf } from "./inspection.js";
import { Stepper } from "./Stepper.jsx";
import { Variables } from "./Variables.jsx";
import "./inspector.css";

export { World } from "./World.jsx";

/**
 * The body of the Variables tab.
 * @param {{ workspace: import("../../../workspace/parts.js").Solving,
 *   session: import("../trace/session.js").TraceSession }} props
 */
export function Inspector({ workspace, session }) {
  useEffect(() => followVariables(workspace, session), [session]);
  const [report, shown] = [session.report.value, inspectionOf(session).shown.value];
  if (!report?.moments) {
    return (
      <p class="muted">
        {session.phase.value === "ended"
          ? say("This run has no record of its variables.", "这次运行没有变量的记录。")
          : say("Its variables are being recorded.", "正在记录变量。")}
      </p>
    );
  }
  return (
    <div class="inspector" data-testid="inspector" data-moment={shown?.place?.moment}>
      <Stepper session={session} />
      {report.account && shown?.step === report.commands && (
        <Account session={session} account={report.account} />
      )}
      {shown?.look && <Variables session={session} look={shown.look} />}
    </div>
  );
}
