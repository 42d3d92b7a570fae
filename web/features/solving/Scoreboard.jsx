import { Callout, Prose } from "../../base/controls.jsx";
import { localize, say, text } from "../../base/language.js";
import "./scoreboard.css";

/** @import { GroupRow, Scoring } from "../../base/generated/bridge.js" */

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

/**
 * A score, and a row for each group of tests.
 * @param {{ scoring: Scoring, openerOf: (row: GroupRow) => (() => void) | null }} props
 *   `openerOf` gives what shows a row's failure, once there is something to show.
 */
export function Scoreboard({ scoring, openerOf }) {
  const { rows, score, undecided, grade, remark, warnings, caveat } = scoring.scoreboard;
  const total = rows.reduce((sum, { points }) => sum + points, 0);
  return (
    <section
      class="scoreboard"
      aria-label={say("Score", "得分")}
      data-testid="scoreboard"
      data-score={score}
      data-ended={!scoring.job}
    >
      <p class={`scoreboard-total ${grade === "AC" && !caveat ? "good" : ""}`}>
        <b>{score}</b>
        <span>
          {say(`of ${total} on Frostboard's tests`, `/ ${total} 分（Frostboard 的测试点）`)}
          {undecided > 0 &&
            !scoring.job &&
            say(`, ${undecided} points not judged`, `，另有 ${undecided} 分未判定`)}
        </span>
      </p>
      {caveat && (
        <Callout tone="warn" testId="score-caveat">
          <p>
            <Prose>{localize(caveat)}</Prose>
          </p>
        </Callout>
      )}
      {grade === "CE" ? (
        <p class="scoreboard-row" data-grade="CE">
          <Grade grade="CE" />
          <span>{localize(MEANINGS.CE)}</span>
        </p>
      ) : (
        <ol>
          {rows.map((row) => (
            <Row key={row.name.en} row={row} onOpen={openerOf(row)} />
          ))}
        </ol>
      )}
      <p class="bug-small">
        {localize(remark)} {localize(scoring.limits)}
      </p>
      {warnings.map((warning) => (
        <Callout key={warning.en} tone="warn" testId="score-warning">
          <p>{localize(warning)}</p>
        </Callout>
      ))}
    </section>
  );
}

/** @param {{ row: GroupRow, onOpen: (() => void) | null }} props */
function Row({ row, onOpen }) {
  const { name, about, grade, points, passed, tests, note } = row;
  const Line = onOpen ? "button" : "div";
  const count = say(`${passed} of ${tests} tests passed`, `${tests} 个测试点中通过 ${passed} 个`);
  return (
    <li data-testid="group" data-grade={grade ?? "none"}>
      <Line
        class="scoreboard-row"
        title={`${localize(about)} · ${count}`}
        onClick={onOpen ?? undefined}
      >
        <Grade grade={grade} />
        <span>
          {localize(name)} <small>{localize(about)}</small>
        </span>
        <span class="scoreboard-points">
          {grade ? `${grade === "AC" ? points : 0} / ` : ""}
          {points}
        </span>
      </Line>
      {note && <p class="bug-small">{localize(note)}</p>}
    </li>
  );
}

/** @param {{ grade: GroupRow["grade"] }} props */
export function Grade({ grade }) {
  const tone = grade === "AC" ? "good" : grade === "WA" ? "bad" : grade ? "warn" : "";
  return (
    <abbr class={`grade ${tone}`} title={localize(grade ? MEANINGS[grade] : NOT_JUDGED)}>
      {grade ?? "–"}
    </abbr>
  );
}
