import { Button, Callout, Prose } from "../../../base/controls.jsx";
import { icons } from "../../../base/icons.jsx";
import { language, localize, say } from "../../../base/language.js";
import { download } from "../../../base/transfer.js";
import { pictureOfFinding, showWithNote } from "../assessment/evidence.js";
import { Grade } from "../assessment/Score.jsx";
import { TestOptions } from "../assessment/TestOptions.jsx";
import { Fact, Verdict } from "../assessment/Verdict.jsx";
import { Activity, building } from "../build/Activity.jsx";
import "./class.css";

/** @import { FaultColumn } from "../../../base/generated/bridge.js" */
/** @import { Evidence } from "../../../workspace/parts.js" */
/** @import { Classroom, Student } from "./classroom.js" */
/** @typedef {{ workspace: Evidence, classroom: Classroom }} Context */

/**
 * Students against groups and faults.
 * @param {Context & { onOpenCode: (name: string, source: string) => void }} props
 */
export function ClassTable({ workspace, classroom, onOpenCode }) {
  const { students, problem } = classroom;
  const { columns } = classroom.faults.value;
  const sample = students
    .flatMap(({ assessment }) => assessment.value?.progress.value ?? [])
    .at(-1);
  const groups = sample?.scoreboard?.rows ?? [];
  const running = classroom.running.value;
  const saveCsv = async () => {
    download(`${problem}-class.csv`, await classroom.csv(language.peek()));
    classroom.markSaved();
  };
  return (
    <>
      <div class="bug-actions">
        <Button
          icon={icons.play}
          testId="run-class"
          disabled={running}
          onClick={() => classroom.run()}
        >
          {classroom.waiting.length
            ? say("Score the rest", "继续评测")
            : say("Score again", "重新评测")}
        </Button>
        <Button icon={icons.download} testId="class-csv" disabled={!sample} onClick={saveCsv}>
          CSV
        </Button>
        <TestOptions problem={problem} />
      </div>
      {running && <ClassProgress classroom={classroom} />}
      <table class="class-table" data-testid="class" data-running={running}>
        <thead>
          <tr>
            <th scope="col">{say("File and faults", "文件与错误")}</th>
            <th scope="col">{say("Score", "得分")}</th>
            {groups.map(({ name, about }, number) => (
              <th key={name.en} scope="col" title={`${localize(name)} · ${localize(about)}`}>
                {number}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {students.map((student) => (
            <StudentRow
              key={student}
              {...{ workspace, classroom, student, onOpenCode }}
              groups={groups.length}
            />
          ))}
        </tbody>
      </table>
      {students.some(({ assessment }) =>
        assessment.value?.build.remarks.value.some(({ kind }) => kind === "problem"),
      ) && (
        <Callout tone="warn">
          <p>
            {say(
              "Some files seem to solve another problem. To score them, switch to it and open them again.",
              "有些文件看起来是另一道题的代码。请切换题目后重新打开它们。",
            )}
          </p>
        </Callout>
      )}
      {columns.length > 0 && (
        <ol class="class-faults" aria-label={say("Faults in the class", "全班的错误")}>
          {columns.map((column, at) => (
            <FaultCard
              key={column.fault.key}
              {...{ workspace, classroom, column }}
              number={at + 1}
            />
          ))}
        </ol>
      )}
      {sample?.scoreboard && (
        <p class="bug-small">
          {localize(sample.scoreboard.remark)} {localize(sample.limits)}
        </p>
      )}
    </>
  );
}

/** @param {{ classroom: Classroom }} props */
function ClassProgress({ classroom }) {
  const { students, waiting } = classroom;
  const assessment = waiting.find((each) => each.assessment.value?.isRunning)?.assessment.value;
  const done = students.length - waiting.length;
  const doing = assessment?.build.isUnderWay
    ? building(assessment.build)
    : { label: say("Scoring", "正在评测"), fraction: assessment?.progress.value?.share ?? 0 };
  const count = say(`${done} of ${students.length} files`, `已测 ${done} / ${students.length} 份`);
  return <Activity {...doing} count={count} onStop={() => classroom.stop()} />;
}

/**
 * @param {Context & { student: Student, groups: number,
 *   onOpenCode: (name: string, source: string) => void }} props
 */
function StudentRow({ workspace, classroom, student, groups, onOpenCode }) {
  const { name } = student.file;
  const assessment = student.assessment.value;
  const board = student.scoreboard;
  const trouble = student.obstacle.value ?? assessment?.failure.value;
  const aside = trouble ?? board?.cause?.message;
  const warnings = [
    ...(board?.warnings ?? []),
    ...(assessment?.build.remarks.value ?? []).flatMap(({ kind, message }) =>
      kind === "undefined" ? message : [],
    ),
  ];
  return (
    <tr data-testid="student">
      <th scope="row" colSpan={trouble ? groups + 2 : 1}>
        {assessment ? (
          <button
            type="button"
            class="class-file"
            title={say(`Open ${name} and find its bugs`, `打开 ${name} 并找错`)}
            onClick={() => onOpenCode(name, assessment.build.source)}
          >
            {name}
          </button>
        ) : (
          <span class="class-file">{name}</span>
        )}
        {classroom.faults.value.columns.map(
          (column, at) =>
            findingOf(classroom, column, student) && (
              <button
                key={column.fault.key}
                type="button"
                class="fault-number"
                title={localize(column.fault.mistake ?? column.fault.title)}
                onClick={() => showFault({ workspace, classroom }, column, student)}
              >
                {at + 1}
              </button>
            ),
        )}
        {warnings.length > 0 && (
          <small title={warnings.map(localize).join("\n")}>{say("has warnings", "有警告")}</small>
        )}
        {aside && (
          <small class={trouble ? undefined : "class-aside"} title={localize(aside)}>
            <Prose>{localize(aside)}</Prose>
          </small>
        )}
      </th>
      {!trouble && (
        <>
          <td class="class-score">{student.isScored && board && (board.score ?? "?")}</td>
          {Array.from({ length: groups }, (_, at) => (
            <td key={at}>
              <Grade grade={board?.rows[at].grade ?? null} />
            </td>
          ))}
        </>
      )}
    </tr>
  );
}

/** @param {Context & { column: FaultColumn, number: number }} props */
function FaultCard({ workspace, classroom, column, number }) {
  const { key, title, mistake, remark } = column.fault;
  const { students } = classroom.faults.value;
  const chosen = classroom.chosen.value;
  const open = chosen?.key === key ? findingOf(classroom, column, chosen.student) : null;
  const affected = students.filter((student) => findingOf(classroom, column, student));
  /** @param {Student} student */
  const lengthFor = (student) => findingOf(classroom, column, student)?.test.input.length ?? 0;
  const [plainest] = [...affected].sort((one, other) => lengthFor(one) - lengthFor(other));
  return (
    <li class={`bug-card bad ${open ? "" : "closed"}`} data-testid="class-fault" data-key={key}>
      <button
        type="button"
        class="bug-card-head"
        aria-expanded={Boolean(open)}
        onClick={() => showFault({ workspace, classroom }, column, plainest)}
      >
        <span class="fault-number">{number}</span>
        <span>
          <Prose>{localize(mistake ?? title)}</Prose>
          <small>
            {say(
              `${affected.length} of ${students.length} files`,
              `${students.length} 份中有 ${affected.length} 份`,
            )}
            {remark && ` · ${localize(remark)}`}
          </small>
        </span>
      </button>
      {open?.card && chosen && (
        <div class="bug-card-body">
          <p class="bug-small">
            {chosen.student.file.name} · {localize(open.test.size)}
          </p>
          <Fact message={open.card.judgement.headline} />
          <Verdict
            workspace={workspace}
            input={open.test.input}
            judgement={{ ...open.card.judgement, likelyMistake: null }}
          />
        </div>
      )}
    </li>
  );
}

/**
 * @param {Classroom} classroom
 * @param {FaultColumn} column
 * @param {Student} student
 */
function findingOf(classroom, { cells }, student) {
  const place = cells[classroom.faults.value.students.indexOf(student)];
  return typeof place === "number" ? student.assessment.value?.findings.value?.[place] : undefined;
}

/**
 * The note goes with the picture into Present and into links. It names no student.
 * @param {Context} context
 * @param {FaultColumn} column
 * @param {Student} student
 */
async function showFault({ workspace, classroom }, column, student) {
  const finding = findingOf(classroom, column, student);
  if (!finding?.card) return;
  classroom.chosen.value = { key: column.fault.key, student };
  // Once the card above has closed and the chosen one has opened.
  requestAnimationFrame(() =>
    document.querySelector(".class-faults > :not(.closed)")?.scrollIntoView({ block: "nearest" }),
  );
  await showWithNote(workspace, pictureOfFinding(finding), finding.card.note);
}
