import { Callout } from "../../../base/controls.jsx";
import { Icon, icons } from "../../../base/icons.jsx";
import { localize, say, text } from "../../../base/language.js";
import { isOutdated } from "../../../base/outdated.js";
import { Fact } from "./Verdict.jsx";
import "./score.css";

/** @import { GroupRow } from "../../../base/generated/bridge.js" */
/** @import { Text } from "../../../base/types.js" */
/** @import { Editor } from "../editor/editor.js" */
/** @import { Assessment } from "./assessment.js" */
/** @import { FindingList } from "./finding-list.js" */

const MEANINGS = {
  AC: text("Accepted", "通过"),
  WA: text("Wrong answer", "答案错误"),
  RE: text("Runtime error", "运行错误"),
  TLE: text("Time limit exceeded", "运行超时"),
  MLE: text("Memory limit exceeded", "内存超限"),
  OLE: text("Output limit exceeded", "输出超限"),
  CE: text("Compile error", "编译错误"),
};
const NOT_JUDGED = text("Not judged", "未判定");

/** @type {(assessment: Assessment, code: Editor) => true | undefined} */
const outdated = ({ build }, code) =>
  isOutdated({ source: build.source }, { source: code.text.value }) || undefined;

/**
 * One line with the score and its groups, which opens into a row for each.
 * @param {{ assessment: Assessment, findings: FindingList }} props
 */
export function Score({ assessment, findings }) {
  const progress = assessment.progress.value;
  if (!progress?.scoreboard) return null;
  const { rows, score, grade, remark, warnings } = progress.scoreboard;
  const hasEnded = score !== null || !assessment.isRunning;
  const isOld = outdated(assessment, findings.code);
  const unit = assessment.allowance.files
    ? say("with files", "分（文件读写）")
    : say("of 100", "分");
  return (
    <details
      class="score"
      data-testid="scoreboard"
      data-score={score ?? "?"}
      data-ended={hasEnded}
      data-outdated={isOld}
    >
      <summary>
        <b class={grade === "AC" ? "good" : ""}>{score ?? (hasEnded ? "?" : "…")}</b>
        <small>
          {isOld
            ? say("earlier code", "分（修改前）")
            : score !== null
              ? unit
              : hasEnded && say("not judged", "未判定")}
        </small>
        {rows.map((row) => (
          <span key={row.name.en} data-testid="group" data-grade={row.grade ?? "none"}>
            <Grade grade={row.grade} of={row.name} />
          </span>
        ))}
        <Icon path={icons.down} />
      </summary>
      <div>
        {rows.map((row) => (
          <Row key={row.name.en} row={row} findings={findings} />
        ))}
        {warnings.map((warning) => (
          <Fact key={warning.en} message={warning} />
        ))}
        <p class="small">
          {localize(remark)} {localize(progress.limits)}
        </p>
      </div>
    </details>
  );
}

/** @param {{ row: GroupRow, findings: FindingList }} props */
function Row({ row, findings }) {
  const { name, about, grade, points, passed, tests } = row;
  const finding = findings.all.value.find(({ test }) => test.id === row.finding);
  /** @param {MouseEvent & { currentTarget: HTMLElement }} event */
  const open = ({ currentTarget }) => {
    currentTarget.closest("details")?.removeAttribute("open");
    if (finding) findings.show(finding);
  };
  return (
    <button
      type="button"
      class="score-row"
      title={say(`${passed} of ${tests} tests passed`, `${tests} 个测试点中通过 ${passed} 个`)}
      disabled={!finding}
      onClick={open}
    >
      <Grade grade={grade} />
      <span>
        {localize(name)} <small>{localize(about)}</small>
      </span>
      <small>{grade ? `${grade === "AC" ? points : 0} / ${points}` : points}</small>
    </button>
  );
}

/** @param {{ grade: GroupRow["grade"], of?: Text }} props */
export function Grade({ grade, of }) {
  const tone = grade === "AC" ? "good" : grade === "WA" ? "bad" : grade ? "warn" : "unknown";
  const meaning = localize(grade ? MEANINGS[grade] : NOT_JUDGED);
  return (
    <abbr class={`grade toned ${tone}`} title={of ? `${localize(of)} · ${meaning}` : meaning}>
      {grade ?? "–"}
    </abbr>
  );
}

/**
 * What the search has established, once it has ended.
 * @param {{ assessment: Assessment, code: Editor }} props
 */
export function Conclusion({ assessment, code }) {
  const { report, scoreboard } = assessment.progress.value ?? {};
  if (assessment.isRunning || assessment.failure.value || outdated(assessment, code)) return null;
  if (!report) {
    const message = say("Stopped before all tests had run.", "已停止，测试还没有跑完。");
    return assessment.state.value === "cut short" && <Callout tone="warn" message={message} />;
  }
  const { verdict, reached, unreached } = report;
  const summary = (
    <p
      data-testid="report"
      data-verdict={verdict ?? "none"}
      class={verdict === "wrong" ? "small" : ""}
    >
      {localize(report.summary)}
    </p>
  );
  if (verdict === "wrong") return summary;
  if (!verdict) return <Callout tone="warn">{summary}</Callout>;
  const isClean = verdict === "right" && scoreboard?.grade === "AC";
  return (
    <Callout tone={isClean ? "good" : "info"}>
      {summary}
      <Rules title={say("Rules reached", "已覆盖的规则")} rules={reached} />
      <Rules title={say("Rules not reached", "未覆盖的规则")} rules={unreached} />
    </Callout>
  );
}

/** @param {{ title: string, rules: Text[] }} props */
function Rules({ title, rules }) {
  if (!rules.length) return null;
  return (
    <details class="bug-fact">
      <summary>
        {title} · {rules.length}
      </summary>
      {rules.map((rule) => (
        <Fact key={rule.en} message={rule} />
      ))}
    </details>
  );
}
