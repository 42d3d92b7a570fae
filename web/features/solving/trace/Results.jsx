import { Segmented } from "../../../base/controls.jsx";
import { say } from "../../../base/language.js";
import { Inspector, World } from "../inspect/Inspector.jsx";
import { Remarks } from "../Remarks.jsx";
import { Leads } from "../suspects/Leads.jsx";
import { Tests, testsLabel } from "../Tests.jsx";
import { Outcome } from "./Outcome.jsx";
import { Outputs } from "./Outputs.jsx";
import "./results.css";

/** @import { Solving } from "../../../workspace/parts.js" */
/** @import { Solution } from "../panel-state.js" */

/**
 * What the runs of a solution showed. The explanation's tab gives the room back to the shell.
 * @param {{ workspace: Solving, solution: Solution }} props
 */
export function Results({ workspace, solution }) {
  const { trace: session, tab } = solution;
  const hasReport = Boolean(session.report.value);
  const notRun = (
    <p class="muted">
      {say(
        "Run your code on the input in view (Ctrl+Enter) to see this.",
        "用当前输入运行代码（Ctrl+Enter）后，这里就会有内容。",
      )}
    </p>
  );
  return (
    <section
      class="panel side-results bug-results"
      aria-label={say("Results", "运行结果")}
      data-testid="results"
      data-phase={session.phase.value}
      data-brief={tab.value === "explanation" || undefined}
    >
      <div class="results-lead">
        <Remarks solution={solution} kinds={["error", "problem"]} />
        <Outcome session={session} />
        <Leads solution={solution} />
        {hasReport && <World workspace={workspace} session={session} />}
      </div>
      <Segmented
        class="results-tabs"
        label={say("What to show", "显示内容")}
        value={tab.value}
        onChange={(value) => {
          tab.value = value;
        }}
        options={[
          { value: "tests", label: testsLabel(solution) },
          { value: "output", label: say("Outputs", "输出对比") },
          { value: "variables", label: say("Variables", "变量") },
          { value: "explanation", label: say("Why", "讲解") },
        ]}
      />
      {/* It stays, since it leads the stage to each finding. */}
      <div class="bug-body" hidden={tab.value !== "tests"}>
        <Remarks solution={solution} kinds={["refused", "judge"]} />
        <Tests workspace={workspace} solution={solution} />
        <Remarks solution={solution} kinds={["undefined", "browser"]} />
      </div>
      {tab.value === "output" && (
        <div class="bug-body">{hasReport ? <Outputs session={session} /> : notRun}</div>
      )}
      {tab.value === "variables" && (
        <div class="bug-body">
          {hasReport ? <Inspector workspace={workspace} session={session} /> : notRun}
        </div>
      )}
    </section>
  );
}
