import { Callout, Progress, Prose } from "../../base/controls.jsx";
import { formatNumber, localize, say } from "../../base/language.js";
import { compilerBytes } from "../../sandbox/cpp.js";
import { LANGUAGES } from "./build/languages.js";

/** @import { Text } from "../../base/types.js" */
/** @import { Stress } from "./stress.js" */
/** @import { Report } from "../../base/generated/bridge.js" */

/** @param {number} bytes */
export const megabytes = (bytes) => Math.round(bytes / 1e6);

/**
 * What a stress is doing, or how it ended.
 * @param {{ stress: Stress, outdated: boolean }} props
 */
export function Status({ stress, outdated }) {
  const phase = stress.phase.value;
  const report = stress.search.value?.report;
  const failure = stress.failure.value;
  const board = stress.scoring.value?.scoreboard;
  const isClean = board?.grade === "AC" && !board.caveat;
  return (
    <div class="bug-status" data-testid="stress" data-phase={phase}>
      {phase !== "ended" && <Activity stress={stress} />}
      {outdated && (
        <p class="bug-small" data-testid="outdated">
          {say("The code has changed since this run.", "代码已修改，以下是修改前的结果。")}
        </p>
      )}
      {failure && (
        <Callout tone="bad" testId="stress-failure">
          <p>
            <Prose>{localize(failure)}</Prose>
          </p>
        </Callout>
      )}
      <div role="status">
        {report && <Ending report={report} isClean={isClean} />}
        {phase === "ended" && !(report || failure || stress.isScored.value) && (
          <Callout tone="warn" testId="stopped">
            <p>{say("Stopped before all tests had run.", "已停止，测试还没有跑完。")}</p>
          </Callout>
        )}
      </div>
    </div>
  );
}

/** @param {{ stress: Stress, count?: string }} props `count` replaces the run's own. */
export function Activity({ stress, count }) {
  const { label, fraction, ...own } = activityOf(stress);
  return (
    <>
      <p class="bug-activity">
        <span>{label}</span>
        <span>{count ?? own.count}</span>
      </p>
      {fraction === undefined ? (
        <div class="bug-waiting" />
      ) : (
        <Progress fraction={fraction} label={label} />
      )}
    </>
  );
}

/**
 * @param {Stress} stress
 * @returns {{ label: string, count?: string, fraction?: number }}
 */
function activityOf({ search, scoring, surveyed, phase, fetched, language }) {
  if (phase.value === "retesting")
    return { label: say("Running your tests", "正在运行已有的测试") };
  if (phase.value === "surveying") {
    const label = say("Seeing which lines each input reaches", "正在统计每组输入执行到的行");
    return { label, fraction: surveyed.value };
  }
  if (search.value) {
    const tried = formatNumber(search.value.tried);
    const found = search.value.findings.length;
    const count = say(`${tried} tried, ${found} found`, `已测 ${tried} 组，发现 ${found} 个问题`);
    return { label: localize(search.value.activity), count, fraction: search.value.share };
  }
  if (scoring.value)
    return { label: localize(scoring.value.activity), fraction: scoring.value.share };
  const { fetching, preparing } = LANGUAGES[language];
  if (phase.value !== "fetching") return { label: localize(preparing) };
  const count = `${megabytes(fetched.value * compilerBytes)} / ${megabytes(compilerBytes)} MB`;
  return {
    label: localize(fetching),
    count: language === "cpp" ? count : "",
    fraction: fetched.value,
  };
}

/** @param {{ report: Report, isClean: boolean }} props `isClean`: the score has no flaw either. */
function Ending({ report, isClean }) {
  const summary = (
    <p data-testid="report" data-verdict={report.verdict ?? "none"}>
      {localize(report.summary)}
    </p>
  );
  if (report.verdict === "wrong") return summary;
  if (!report.verdict) return <Callout tone="warn">{summary}</Callout>;
  return (
    <Callout tone={report.verdict === "right" && isClean ? "good" : "info"}>
      {summary}
      <RuleList title={say("Rules reached", "已覆盖的规则")} rules={report.reached} />
      <RuleList title={say("Rules not reached", "未覆盖的规则")} rules={report.unreached} />
    </Callout>
  );
}

/** @param {{ title: string, rules: Text[] }} props */
function RuleList({ title, rules }) {
  if (!rules.length) return null;
  return (
    <details class="bug-rules">
      <summary>
        {title} <span class="bug-tag">{rules.length}</span>
      </summary>
      <ul>
        {rules.map((rule) => (
          <li key={rule.en}>
            <Prose>{localize(rule)}</Prose>
          </li>
        ))}
      </ul>
    </details>
  );
}
