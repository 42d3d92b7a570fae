import { useEffect } from "preact/hooks";
import { Button } from "../../base/controls.jsx";
import { Icon, icons } from "../../base/icons.jsx";
import { localize, say, text } from "../../base/language.js";
import { showDialog } from "../../base/layout.js";
import { copyAndTell } from "../../base/transfer.js";
import { findingNote } from "./finding-note.js";
import { evidenceOf } from "./panel-state.js";
import { LineLink } from "./Remarks.jsx";
import { Fact, VERDICT_LOOKS, Verdict } from "./Verdict.jsx";

/** @import { Evidence } from "../../workspace/parts.js" */
/** @import { Solution } from "./panel-state.js" */
/** @import { Stress } from "./stress.js" */
/** @import { Finding } from "../../base/generated/bridge.js" */
/** @typedef {{ workspace: Evidence, solution: Solution }} Context */

const WHAT_HAPPENED = text("What happened", "详情");
const SHALLOW_STACK = text(
  "The browser allows only a few thousand nested calls, far fewer than a judge, so this may be no fault. Confirm it with `frostboard stress` on the command line.",
  "浏览器只允许几千层递归，远少于评测机，所以这不一定是错误。请在命令行用 `frostboard stress` 确认。",
);

/**
 * The distinct faults. The chosen one is open here, and on the stage.
 * @param {Context & { stress: Stress }} props
 */
export function Findings({ workspace, solution, stress }) {
  const findings = stress.findings.value;
  const chosen = findings.find(({ id }) => id === stress.chosenId.value) ?? findings.at(0);

  /** @param {Finding} finding */
  const show = (finding) => showOnStage({ workspace, solution }, finding);
  // The stage follows a finding as it appears and once it is shrunk, unless the user has moved on.
  useEffect(() => {
    const undisturbed = workspace.text() === solution.shownInput;
    if (chosen && undisturbed && evidenceOf(chosen).text !== solution.shownInput) show(chosen);
  }, [stress, chosen?.id, chosen?.shrinking]);

  if (!chosen) return null;
  return (
    <ol class="bug-findings" aria-label={say("Findings", "发现的问题")}>
      {findings.map((finding) => {
        const { tone, icon } =
          VERDICT_LOOKS[finding.kind === "other-reading" ? finding.kind : "wrong"];
        const { subtask } = finding.judgement;
        return (
          <li
            key={finding.id}
            class={`bug-card ${tone} ${finding === chosen ? "" : "closed"}`}
            data-testid="finding"
            data-kind={finding.kind}
            data-shrinking={finding.shrinking}
          >
            <button
              type="button"
              class="bug-card-head"
              aria-expanded={finding === chosen}
              onClick={() => chooseFinding({ workspace, solution }, finding)}
            >
              <Icon path={icon} />
              <span>
                {localize(finding.title)}
                <small>{describeSize(finding)}</small>
                {finding !== chosen && subtask && <small>{localize(subtask)}</small>}
              </span>
            </button>
            {finding === chosen && (
              <Details
                workspace={workspace}
                solution={solution}
                finding={finding}
                brief={findings.length > 1}
                show={show}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}

/**
 * Opens its card, and its picture.
 * @param {Context} context
 * @param {Finding} finding
 */
export function chooseFinding(context, finding) {
  const stress = context.solution.stress.peek();
  if (stress) stress.chosenId.value = finding.id;
  revealOpenCard();
  showOnStage(context, finding);
}

/** Once the card above has closed and the chosen one has opened. */
export function revealOpenCard() {
  requestAnimationFrame(() =>
    document.querySelector(".bug-findings > :not(.closed)")?.scrollIntoView({ block: "nearest" }),
  );
}

/**
 * @param {Context} context
 * @param {Finding} finding
 */
async function showOnStage({ workspace, solution }, finding) {
  solution.shownInput = evidenceOf(finding).text;
  await workspace.showInput(evidenceOf(finding));
  solution.trace.start();
}

/** @param {Finding} finding */
function describeSize({ size, originalSize, shrinking, freak, remark }) {
  const shrunk = size.en !== originalSize.en;
  return [
    shrunk && !shrinking
      ? say(`${size.en}, shrunk from ${originalSize.en}`, `${size.zh}（原为 ${originalSize.zh}）`)
      : localize(size),
    shrinking && say("shrinking…", "正在缩小…"),
    freak && say("a freak input, which the judge may not have", "极端输入，评测数据里未必有"),
    remark && localize(remark),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Context & { finding: Finding, brief: boolean, show: (finding: Finding) => Promise<void> }} props */
function Details({ workspace, solution, finding, brief, show }) {
  const { kind, judgement, tiny, shrinking, message } = finding;
  // Python's own limit is the same as on a judge, and says so with a RecursionError.
  const browserStack = kind === "stack-overflow" && !message.includes("RecursionError");
  const mayBeShallow = browserStack && !tiny && !shrinking;
  const share = async () => {
    await show(finding);
    if (workspace.text() === solution.shownInput) workspace.addNote(findingNote(finding));
    showDialog("share")();
  };
  return (
    <div class="bug-card-body">
      <div class="bug-headline">
        <h3>
          {localize(
            judgement.headline.en === finding.title.en ? WHAT_HAPPENED : judgement.headline,
          )}
        </h3>
        <Button
          icon={icons.copy}
          label={say("Copy this input", "复制这组输入")}
          onClick={() => copyAndTell(finding.input)}
        />
        <Button
          icon={icons.share}
          label={say("Share this input", "分享这组输入")}
          onClick={share}
        />
      </div>
      {message && <Traceback solution={solution} message={message} linesOnly={browserStack} />}
      {mayBeShallow && <Fact message={SHALLOW_STACK} lead />}
      <Verdict workspace={workspace} input={finding.input} judgement={judgement} brief={brief} />
    </div>
  );
}

/**
 * Where the run ended, with the code on each line, and why, unless the title has said so already.
 * @param {{ solution: Solution, message: string, linesOnly: boolean }} props
 */
function Traceback({ solution, message, linesOnly }) {
  const code = solution.stress.value?.source.split("\n") ?? [];
  const entries = message.split("\n");
  const lines = entries.flatMap(
    (entry) => /^(?:File "solution.py", )?line (\d+)/.exec(entry)?.[1] ?? [],
  );
  const reason = entries.slice(lines.length).join("\n");
  if (linesOnly && !lines.length) return null;
  return (
    <div class="bug-traceback" data-testid="traceback">
      {lines.map(Number).map((line) => (
        <p key={line}>
          <LineLink solution={solution} line={line} source={solution.stress.value?.source} />
          <code>{code[line - 1]?.trim().slice(0, 160)}</code>
        </p>
      ))}
      {!linesOnly && reason !== "Interrupted" && <samp>{reason}</samp>}
    </div>
  );
}
