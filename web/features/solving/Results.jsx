import { useEffect, useRef } from "preact/hooks";
import { Callout, Segmented } from "../../base/controls.jsx";
import { rememberCourse } from "../../base/course-memory.js";
import { formatNumber, localize, say } from "../../base/language.js";
import { FindingRows } from "./assessment/Findings.jsx";
import { isFault } from "./assessment/finding-list.js";
import { Conclusion, Score } from "./assessment/Score.jsx";
import { Activity, building } from "./build/Activity.jsx";
import { InHand } from "./InHand.jsx";
import { NextStep } from "./NextStep.jsx";
import { Remarks } from "./Remarks.jsx";
import { Inspector } from "./recorded/Inspector.jsx";
import { Outcome } from "./recorded/Outcome.jsx";
import { Outputs } from "./recorded/Outputs.jsx";
import { World } from "./recorded/World.jsx";
import "./results.css";

/** @import { Solving } from "../../workspace/parts.js" */
/** @import { Solution } from "./solution.js" */
/** @typedef {{ workspace: Solving, solution: Solution }} Props */

/**
 * From the top: the score, what is wrong and where, and what to do next. The explanation's tab
 * gives the room back to the shell.
 * @param {Props} props
 */
export function Results({ workspace, solution }) {
  const { run, tab, findings, code } = solution;
  const [scored, latest] = [solution.scored.value, run.latest.value];
  const failure = solution.assessment.value?.failure.value ?? run.failure.value;
  const isGreeted = solution.chapterMet.value !== null;
  const faults = !isGreeted && findings.all.value.filter(isFault).length;
  const pane = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    pane.current?.querySelector(".results-body")?.scrollTo({ top: 0 });
    // On a phone the results lie under the stage, partly out of sight.
    if ((latest || isGreeted) && !code.view.hasFocus)
      pane.current?.scrollIntoView({ block: "nearest" });
  }, [findings.inHand.value?.test.id, latest?.source, Boolean(latest), isGreeted]);
  const hasDetails = tab.value === "output" || tab.value === "variables";
  return (
    <section
      ref={pane}
      class="panel side-results results"
      aria-label={say("Results", "运行结果")}
      data-testid="results"
      data-working={solution.isWorking}
      data-brief={tab.value === "explanation" || undefined}
    >
      {scored && <Score assessment={scored} findings={findings} />}
      <Segmented
        class="results-tabs"
        label={say("What to show", "显示内容")}
        value={tab.value}
        onChange={(value) => {
          tab.value = value;
        }}
        options={[
          { value: "findings", label: say("Findings", "错误") + (faults ? ` ${faults}` : "") },
          { value: "output", label: say("Outputs", "输出对比") },
          { value: "variables", label: say("Variables", "变量") },
          { value: "explanation", label: say("Why", "讲解") },
        ]}
      />
      {failure && <Callout tone="bad" testId="run-failure" message={localize(failure)} />}
      {hasDetails && <Outcome run={run} />}
      {/* It stays, since it draws the program's world on the stage. */}
      <div hidden={tab.value !== "variables"}>
        <World workspace={workspace} run={run} />
      </div>
      {tab.value !== "explanation" && (
        <div class="bug-body results-body">
          {tab.value === "findings" ? (
            <FindingsTab workspace={workspace} solution={solution} />
          ) : !latest ? (
            <p class="muted">
              {say(
                "Run your code on the input in view (Ctrl+Enter) to see this.",
                "用当前输入运行代码（Ctrl+Enter）后，这里就会有内容。",
              )}
            </p>
          ) : tab.value === "output" ? (
            <Outputs run={run} />
          ) : (
            <Inspector workspace={workspace} run={run} />
          )}
        </div>
      )}
      {tab.value === "findings" && <NextStep solution={solution} />}
      {solution.isWorking && <Activity {...doing(solution)} onStop={() => solution.stop()} />}
    </section>
  );
}

/** @param {Props} props */
function FindingsTab({ workspace, solution }) {
  const { code, findings } = solution;
  const [{ source, first, later }, scored] = [solution.remarks.value, solution.scored.value];
  const chapter = solution.chapterMet.value;
  if (chapter !== null && source === code.text.value) {
    const leaveCourse = () => {
      rememberCourse(solution.problem, { isWriting: false });
      solution.search();
    };
    const message = say(
      `Well done: the goal of chapter ${chapter + 1} is met.`,
      `写得好！第 ${chapter + 1} 章的目标达成了。`,
    );
    return (
      <>
        <Callout tone="good" testId="goal-met" message={message}>
          <button type="button" class="link" onClick={leaveCourse}>
            {say("Search for other faults", "继续找其他错误")}
          </button>
        </Callout>
        <Remarks solution={solution} remarks={[...first, ...later]} />
      </>
    );
  }
  return (
    <>
      <Remarks solution={solution} remarks={first} />
      <InHand workspace={workspace} solution={solution} />
      <FindingRows findings={findings} />
      <Remarks solution={solution} remarks={later} />
      {scored && <Conclusion assessment={scored} code={code} />}
    </>
  );
}

/**
 * @param {Solution} solution
 * @returns {import("./build/Activity.jsx").Doing}
 */
function doing({ build, assessment }) {
  if (build.value?.isUnderWay) return building(build.value);
  const progress = assessment.value?.isRunning && assessment.value.progress.value;
  if (!progress) return { label: say("Running on the input in view", "正在用当前输入运行") };
  const count = `${formatNumber(Math.floor(progress.share * 100))}%`;
  return { label: localize(progress.activity), count, fraction: progress.share };
}
