import { Button, Callout, FileButton, Prose } from "../../../base/controls.jsx";
import { icons } from "../../../base/icons.jsx";
import { language, localize, say, text } from "../../../base/language.js";
import { download } from "../../../base/transfer.js";
import { pictureOf, showWithNote } from "../assessment/evidence.js";
import { Grade } from "../assessment/Score.jsx";
import { TestOptions } from "../assessment/TestOptions.jsx";
import { Fact, Verdict } from "../assessment/Verdict.jsx";
import { Activity, building } from "../build/Activity.jsx";
import { hasOtherLimits } from "./classroom.js";
import "./class.css";

/** @import { FaultLabel } from "../../../base/generated/bridge.js" */
/** @import { Row } from "../../../workspace/classes.js" */
/** @import { Solving } from "../../../workspace/parts.js" */
/** @import { Classroom } from "./classroom.js" */
/**
 * @typedef {{ workspace: Solving, classroom: Classroom,
 *   onOpenCode: (name: string, source: string) => void }} Context
 */

const OTHER_LIMITS = text("Scored under other limits.", "这是按之前的限制评测的。");
const LARGE_EXAMPLE = text(
  "It showed on a large input. Open the code to look for a small one.",
  "这个错误出现在很大的输入上。打开代码，可以再找一个小的。",
);

/**
 * Students against groups and faults.
 * @param {Context} context
 */
export function ClassTable(context) {
  const { classroom } = context;
  const [rows, columns] = [classroom.saved.rows.value, classroom.columns.value];
  const [running, notice] = [classroom.running.value, classroom.notice.value];
  const sample = (
    rows.find((row) => row.mark && !hasOtherLimits(row)) ?? rows.find((row) => row.mark)
  )?.mark;
  const groups = sample?.groups ?? [];
  return (
    <>
      <Actions classroom={classroom} />
      {notice && (
        <Callout testId="class-notice" tone={notice.tone} message={localize(notice.message)} />
      )}
      {running && <ClassProgress classroom={classroom} />}
      <table class="class-table" data-testid="class" data-running={running} hidden={!rows.length}>
        <thead class="small">
          <tr>
            <th scope="col">{say("Name and faults", "姓名与错误")}</th>
            <th scope="col">{say("Score", "得分")}</th>
            {groups.map(({ name }, number) => (
              <th key={name.en} scope="col" title={localize(name)}>
                {number}
              </th>
            ))}
          </tr>
        </thead>
        {rows.map((row) => (
          <StudentRow key={row.id} {...context} row={row} groups={groups.length} />
        ))}
      </table>
      <div class="row">
        <FileButton testId="class-folder" folder onFiles={(files) => classroom.receive(files)}>
          {say("Add a folder", "添加文件夹")}
        </FileButton>
      </div>
      {columns.length > 0 && (
        <ol class="class-faults stack tight" aria-label={say("Faults in the class", "全班的错误")}>
          {columns.map((fault, at) => (
            <FaultCard key={fault.key} {...context} fault={fault} number={at + 1} />
          ))}
        </ol>
      )}
      {sample && <p class="small">{localize(sample.limits)}</p>}
    </>
  );
}

/** @param {{ classroom: Classroom }} props */
function Actions({ classroom }) {
  const { saved } = classroom;
  const content = saved.content.value;
  const hasRest = classroom.waiting.value.length > 0;
  const saveCsv = async () =>
    download(`${saved.problem}-class.csv`, await classroom.csv(language.peek()));
  /** @param {"undo" | "redo"} direction */
  const travel = (direction) => {
    saved.travel(direction);
    classroom.notice.value = null;
  };
  return (
    <div class="bug-actions">
      <Button
        icon={icons.play}
        testId="run-class"
        disabled={classroom.running.value || !content}
        onClick={() => (hasRest ? classroom.run() : classroom.runAgain())}
      >
        {hasRest ? say("Score the rest", "继续评测") : say("Score again", "重新评测")}
      </Button>
      <Button icon={icons.download} testId="class-csv" disabled={!content} onClick={saveCsv}>
        CSV
      </Button>
      <FileButton
        testId="solution-file"
        multiple
        onFiles={(files) => classroom.receive(files)}
        label={say("Add late or corrected files", "添加补交或订正的文件")}
      />
      <TestOptions problem={saved.problem}>
        <Button
          kind="quiet"
          icon={icons.undo}
          disabled={!content?.undo.length}
          onClick={() => travel("undo")}
        >
          {say("Undo the latest files", "撤销上次添加")}
        </Button>
        <Button
          kind="quiet"
          icon={icons.redo}
          disabled={!content?.redo.length}
          onClick={() => travel("redo")}
        >
          {say("Redo", "重做")}
        </Button>
        <Button kind="quiet" icon={icons.close} onClick={() => classroom.close()}>
          {say("Close this class (it stays in Recent work)", "关闭本班（仍保留在最近的草稿中）")}
        </Button>
      </TestOptions>
    </div>
  );
}

/** @param {{ classroom: Classroom }} props */
function ClassProgress({ classroom }) {
  const assessment = classroom.current.value?.assessment;
  const all = classroom.saved.rows.value.length;
  const done = all - classroom.waiting.value.length;
  /** @type {import("../build/Activity.jsx").Doing} */
  const doing = assessment?.build.isUnderWay
    ? building(assessment.build)
    : { label: say("Scoring", "正在评测"), fraction: assessment?.progress.value?.share };
  const count = all ? say(`${done} of ${all} files`, `已测 ${done} / ${all} 份`) : "";
  return <Activity {...doing} count={doing.count || count} onStop={() => classroom.stop()} />;
}

/** @param {Context & { row: Row, groups: number }} props */
function StudentRow({ row, groups, ...context }) {
  const { id, name, path, source, obstacle, mark } = row;
  const { classroom, onOpenCode } = context;
  const isOld = hasOtherLimits(row);
  const reason = obstacle ?? classroom.troubles.value[id] ?? (isOld ? OTHER_LIMITS : mark?.reason);
  const waits =
    classroom.current.value?.id === id
      ? say("Scoring…", "正在评测…")
      : say("Not scored yet", "尚未评测");
  return (
    <tbody data-testid="student" data-outdated={isOld || undefined}>
      <tr>
        <th scope="row">
          <button
            type="button"
            class="class-file"
            title={path}
            disabled={!source}
            onClick={() => onOpenCode(name, source)}
          >
            {name}
          </button>
          {classroom.columns.value.map(
            (fault, at) =>
              placeOf(fault, row) >= 0 && (
                <button
                  key={fault.key}
                  type="button"
                  class="fault-number"
                  title={localize(fault.mistake ?? fault.title)}
                  onClick={() => showFault(context, fault, row)}
                >
                  #{at + 1}
                </button>
              ),
          )}
          {mark?.warnings[0] && (
            <small title={mark.warnings.map(localize).join("\n")}>
              {say("has warnings", "有警告")}
            </small>
          )}
        </th>
        {mark ? (
          <td class="class-score">{mark.score ?? "?"}</td>
        ) : (
          <td class="class-waiting" colSpan={groups + 1}>
            <small>{obstacle ? say("No mark", "没有成绩") : waits}</small>
          </td>
        )}
        {mark?.groups.map(({ name, grade }) => (
          <td key={name.en}>
            <Grade grade={grade} of={name} />
          </td>
        ))}
      </tr>
      {reason && (
        <tr>
          <td class="class-reason" colSpan={groups + 2}>
            <small class="class-aside" title={localize(reason)}>
              <Prose>{localize(reason)}</Prose>
            </small>
          </td>
        </tr>
      )}
    </tbody>
  );
}

/** @param {Context & { fault: FaultLabel, number: number }} props */
function FaultCard({ fault, number, ...context }) {
  const { key, title, mistake, remark } = fault;
  const { saved, chosen } = context.classroom;
  const marked = saved.rows.value.filter((row) => row.mark);
  const affected = marked.filter((row) => placeOf(fault, row) >= 0);
  const open = affected.find(({ id }) => chosen.value?.key === key && chosen.value.id === id);
  const example = open && exampleOf(fault, open);
  /** @param {Row} row */
  const lengthFor = (row) => exampleOf(fault, row)?.input.length ?? Number.MAX_VALUE;
  const [plainest] = [...affected].sort((one, other) => lengthFor(one) - lengthFor(other));
  return (
    <li
      class={`bug-card toned bad ${open ? "" : "closed"}`}
      data-testid="class-fault"
      data-key={key}
    >
      <button
        type="button"
        class="bug-card-head"
        aria-expanded={Boolean(open)}
        onClick={() => showFault(context, fault, plainest)}
      >
        <span class="fault-number">#{number}</span>
        <span>
          <Prose>{localize(mistake ?? title)}</Prose>
          <small>
            {mistake && say("Likely mistake · ", "可能的错误 · ")}
            {say(
              `${affected.length} of ${marked.length} files`,
              `${marked.length} 份中有 ${affected.length} 份`,
            )}
            {remark && ` · ${localize(remark)}`}
          </small>
        </span>
      </button>
      {open && (
        <div class="bug-card-body stack">
          <p class="small">
            {open.name} · {localize(example?.size ?? LARGE_EXAMPLE)}
          </p>
          <Fact message={example?.judgement.headline} />
          {example && (
            <Verdict
              workspace={context.workspace}
              input={example.input}
              judgement={{ ...example.judgement, likelyMistake: null }}
            />
          )}
        </div>
      )}
    </li>
  );
}

/** @type {(fault: FaultLabel, row: Row) => number} Among the row's faults, or -1. */
const placeOf = ({ key }, { mark }) => mark?.faults.findIndex((each) => each.key === key) ?? -1;

/**
 * @param {FaultLabel} fault
 * @param {Row} row
 */
const exampleOf = (fault, row) => row.mark?.examples[placeOf(fault, row)];

/**
 * The note goes with the picture into Present and into links. It names no student.
 * @param {Context} context
 * @param {FaultLabel} fault
 * @param {Row} row
 */
async function showFault({ workspace, classroom }, fault, row) {
  classroom.chosen.value = { key: fault.key, id: row.id };
  // Once the card above has closed and the chosen one has opened.
  requestAnimationFrame(() =>
    document.querySelector(".class-faults > :not(.closed)")?.scrollIntoView({ block: "nearest" }),
  );
  const example = exampleOf(fault, row);
  if (!example) return;
  const { input, position, judgement, note } = example;
  await showWithNote(workspace, pictureOf(input, position, judgement), note);
}
