import { useEffect } from "preact/hooks";
import { say } from "../../../base/language.js";
import { Stepper } from "./Stepper.jsx";
import { Variables } from "./Variables.jsx";
import "./inspector.css";

/** @import { Solving } from "../../../workspace/parts.js" */
/** @import { RunInView } from "./run-in-view.js" */

/**
 * The body of the Variables tab.
 * @param {{ workspace: Solving, run: RunInView }} props
 */
export function Inspector({ workspace, run }) {
  useEffect(() => run.inspection.follow(workspace), [run]);
  const [latest, shown] = [run.latest.value, run.inspection.shown.value];
  if (!latest?.moments) {
    return (
      <p class="muted">
        {run.isWorking.value
          ? say("Its variables are being recorded.", "正在记录变量。")
          : say("This run has no record of its variables.", "这次运行没有变量的记录。")}
      </p>
    );
  }
  return (
    <div
      class="inspector"
      data-testid="inspector"
      data-moment={shown?.visit?.moment}
      data-outdated={!run.isCurrent.value || undefined}
    >
      <Stepper run={run} />
      {shown?.look && <Variables run={run} look={shown.look} />}
    </div>
  );
}
