// The leading sentence: the earliest thing that the run shows to be wrong, one click from its line.

import { Button, Callout, Progress, Prose } from "../../../base/controls.jsx";
import { Icon, icons } from "../../../base/icons.jsx";
import { localize, say, text } from "../../../base/language.js";
import { compilerBytes } from "../../../sandbox/cpp.js";
import { LANGUAGES } from "../languages.js";
import { megabytes } from "../Status.jsx";
import { VERDICT_LOOKS } from "../Verdict.jsx";

/** @import { Place, TraceReport } from "../../../base/generated/bridge.js" */
/** @import { Position } from "../../../base/types.js" */
/** @import { Run, TraceSession } from "./session.js" */

const ENDINGS = {
  crash: text("It crashed.", "程序崩溃了。"),
  timeout: text("It ran out of time.", "程序超时了。"),
  "memory-limit": text("It ran out of memory.", "程序内存超限了。"),
  "output-limit": text("It printed too much.", "程序的输出过多。"),
  "stack-overflow": text("Its calls went too deep.", "程序递归过深，栈溢出了。"),
};

/** @param {{ session: TraceSession }} props */
export function Outcome({ session }) {
  const [run, report, failure] = [session.run.value, session.report.value, session.failure.value];
  const isWorking = !["idle", "ended"].includes(session.phase.value);
  return (
    <>
      {failure && (
        <Callout tone="bad" testId="run-failure">
          <p>
            <Prose>{localize(failure)}</Prose>
          </p>
        </Callout>
      )}
      <div role="status" class="outcome" data-stale={!session.isFresh.value || undefined}>
        {run && report && <Sentences session={session} run={run} report={report} />}
      </div>
      {isWorking ? (
        <Working session={session} />
      ) : (
        session.isOutdated.value && (
          <p class="bug-small" data-testid="run-outdated">
            {say(
              "The code has changed. Run it again: Ctrl+Enter.",
              "代码已修改，按 Ctrl+Enter 重新运行。",
            )}
          </p>
        )
      )}
    </>
  );
}

/** @param {{ session: TraceSession, run: Run, report: TraceReport }} props */
function Sentences({ session, run, report }) {
  const { drift, difference, ending, judgement } = report;
  const { status, message } = run.result;
  /** Programs that read the page see only what is final. */
  const isFinal = session.isFresh.value && run.isFinal && !session.solution.code.arriving.value;
  const hook = (/** @type {string} */ id) => (isFinal ? id : undefined);
  const lineOf = (/** @type {Place | null} */ place) =>
    place ? session.solution.code.lineNow(place.line, run.source) : undefined;
  // A run that was cut short lacks the rest of its output, which is no second fault.
  const isCutShort = status !== "finished" && judgement.difference?.found == null;
  const { tone, icon } =
    VERDICT_LOOKS[status === "finished" && !drift ? judgement.verdict : "wrong"];
  const stopped =
    lineOf(ending) ??
    (report.lastLine && session.solution.code.lineNow(report.lastLine, run.source));
  return (
    <div class={`outcome-card ${tone}`} data-testid={hook("outcome")} data-tone={tone}>
      <Icon path={icon} />
      <div>
        {drift && (
          <Sentence
            session={session}
            place={drift.write}
            position={drift.position}
            data-testid={hook("first-drift")}
            data-variable={drift.variable}
            data-line={lineOf(drift.write)}
          >
            {renumbered(localize(drift.message), drift.write?.line, lineOf(drift.write))}
          </Sentence>
        )}
        {difference && !isCutShort && (
          <Sentence
            session={session}
            place={difference.printed}
            position={difference.position}
            data-testid={hook("first-difference")}
            data-line={lineOf(difference.printed)}
          >
            {describeDifference(report, lineOf(difference.printed))}
          </Sentence>
        )}
        {status !== "finished" && (
          <Sentence
            session={session}
            place={ending}
            position={isCutShort && !ending ? difference?.position : undefined}
            data-testid={hook(isCutShort && difference ? "first-difference" : "run-ending")}
            data-status={status}
          >
            {localize(ENDINGS[status]) +
              (stopped ? say(` It was at line ${stopped}.`, `当时执行到第 ${stopped} 行。`) : "") +
              (status === "crash" ? reasonIn(message) : "")}
          </Sentence>
        )}
        {status === "finished" && !difference && (
          <p>
            {judgement.verdict === "right"
              ? say("The output is right on this input.", "在这份输入上，输出正确。")
              : localize(judgement.headline)}
          </p>
        )}
        {report.notes.map((note) => (
          <small key={note.en} data-testid="run-note">
            {localize(note)}
          </small>
        ))}
        {run.isFinal && !run.isRecorded && (
          <small data-testid="run-note">
            {say(
              "This run could not be recorded, so it has output, but no lines or variables.",
              "这次运行没能记录下来，所以只有输出，没有代码行和变量。",
            )}
          </small>
        )}
      </div>
    </div>
  );
}

/**
 * @param {{ session: TraceSession, place: Place | null, position: Position | undefined,
 *   children: string, [data: `data-${string}`]: unknown }} props
 */
function Sentence({ session, place, position, children, ...data }) {
  const go = () => {
    if (!place) return position && session.goToStep(position);
    session.goTo(place, position);
    session.solution.code.view.dom.scrollIntoView({ block: "nearest" });
  };
  return (
    <button
      type="button"
      class="outcome-sentence"
      title={say("Go there", "跳到这里")}
      disabled={!place && !position}
      data-step={position?.step ?? place?.step}
      onClick={go}
      {...data}
    >
      <span>
        <Prose>{children}</Prose>
      </span>
      <Icon path={icons.next} />
    </button>
  );
}

/**
 * @param {TraceReport} report
 * @param {number | undefined} line
 */
function describeDifference({ judgement, difference }, line) {
  const step = difference?.position.track === "input" && difference.position.step;
  const what = step
    ? say(`The output goes wrong at step ${step}.`, `输出在第 ${step} 步出错。`)
    : localize(judgement.headline).replace(/[.。]?$/, say(".", "。"));
  return what + (line ? say(` Line ${line} printed it.`, `这是第 ${line} 行输出的。`) : "");
}

/** @param {string} message Its last line says what happened, and the others where. */
function reasonIn(message) {
  const reason = message.trim().split("\n").at(-1)?.replaceAll("`", "'").slice(0, 160);
  return reason ? ` \`${reason}\`` : "";
}

/**
 * Python's sentence ends with the line as it was numbered in the run.
 * @type {(sentence: string, then?: number, now?: number) => string}
 */
const renumbered = (sentence, then, now) =>
  then === now ? sentence : sentence.replace(/\d+(?=\D*$)/, String(now));

/** @param {{ session: TraceSession }} props */
function Working({ session }) {
  const [phase, fetched] = [session.phase.value, session.fetched.value];
  const language = session.solution.language.value ?? "python";
  const label =
    phase === "fetching" || phase === "preparing"
      ? localize(LANGUAGES[language][phase])
      : phase === "running"
        ? say("Running", "正在运行")
        : say("Following its lines and variables", "正在追踪代码行和变量");
  const count = `${megabytes(fetched * compilerBytes)} / ${megabytes(compilerBytes)} MB`;
  return (
    <div class="outcome-working">
      <div>
        <p class="bug-activity">
          <span>{label}</span>
          {phase === "fetching" && language === "cpp" && <span>{count}</span>}
        </p>
        {phase === "fetching" ? (
          <Progress fraction={fetched} label={label} />
        ) : (
          <div class="bug-waiting" />
        )}
      </div>
      <Button
        icon={icons.stop}
        label={say("Stop this run", "停止这次运行")}
        testId="stop-run"
        onClick={() => session.stop()}
      />
    </div>
  );
}
