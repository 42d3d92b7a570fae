import { useEffect } from "preact/hooks";
import { Button, Prose } from "../../base/controls.jsx";
import { Icon, icons } from "../../base/icons.jsx";
import { localize, say, text } from "../../base/language.js";
import { showDialog } from "../../base/layout.js";
import { copyAndTell } from "../../base/transfer.js";
import { START } from "../../base/types.js";
import { findingNote } from "./finding-note.js";
import { isFailing } from "./kept/cards.js";
import { isPassing } from "./kept/standings.js";
import { evidenceOf } from "./panel-state.js";
import { LineLink } from "./Remarks.jsx";
import { Fact, VERDICT_LOOKS, Verdict } from "./Verdict.jsx";

/** @import { Evidence } from "../../workspace/parts.js" */
/** @import { Solution } from "./panel-state.js" */
/** @import { Card } from "./kept/cards.js" */
/** @import { Finding } from "../../base/generated/bridge.js" */
/** @typedef {{ workspace: Evidence, solution: Solution }} Context */

const WHAT_HAPPENED = text("What happened", "详情");
const SHALLOW_STACK = text(
  "The browser allows only a few thousand nested calls, far fewer than a judge, so this may be no fault. Confirm it with `frostboard stress` on the command line.",
  "浏览器只允许几千层递归，远少于评测机，所以这不一定是错误。请在命令行用 `frostboard stress` 确认。",
);

const STANDING_WORDS = {
  new: text("New", "新发现"),
  remains: text("Remains", "仍出错"),
  changed: text("Fails differently", "错法变了"),
  returned: text("Back again", "再次出错"),
  fixed: text("Fixed", "已修复"),
  passes: text("Passes", "通过"),
  untried: text("Not run", "未运行"),
};

/**
 * The distinct faults and the other tests. The chosen one is open here, and on the stage.
 * @param {Context & { cards: Card[], isRetested: boolean }} props
 */
export function Findings({ workspace, solution, cards, isRetested }) {
  const stress = solution.stress.value;
  const first = cards.find(({ finding, source }) => finding && source === stress?.source);
  const chosen = cards.find(({ id }) => id === solution.tests.chosenId.value) ?? first;

  // The stage follows a finding as it appears and once it is shrunk, unless the user has moved on.
  const followed = chosen?.source === stress?.source && chosen?.finding ? chosen : null;
  useEffect(() => {
    const { shownInput, code, trace } = solution;
    if (workspace.text() !== shownInput || code.text.peek() !== followed?.source) return;
    if (pictureOf(followed).text !== shownInput || trace.phase.peek() === "idle") {
      showOnStage({ workspace, solution }, followed);
    }
  }, [stress, followed?.id, followed?.finding?.shrinking]);

  if (!cards.length) return null;
  const pinned = solution.tests.list.value.filter(({ isPinned }) => isPinned);
  return (
    <ol class="bug-findings" aria-label={say("Findings and tests", "发现的问题和测试")}>
      {cards.map((card) => {
        const { test, finding } = card;
        const kind = finding?.kind ?? (isFailing(card) ? test?.fault?.kind : undefined);
        const { tone, icon } = kind
          ? VERDICT_LOOKS[kind === "other-reading" ? kind : "wrong"]
          : test?.standing === "untried"
            ? { tone: "", icon: icons.clock }
            : VERDICT_LOOKS.right;
        const isOpen = card === chosen;
        const number = test?.isPinned ? pinned.indexOf(test) + 1 : 0;
        return (
          <li
            key={card.id}
            class={`bug-card ${tone} ${isOpen ? "" : "closed"}`}
            data-testid="finding"
            data-kind={kind}
            data-shrinking={finding?.shrinking ?? false}
            data-standing={test?.standing}
          >
            <button
              type="button"
              class="bug-card-head"
              aria-expanded={isOpen}
              onClick={() => chooseCard({ workspace, solution }, card)}
            >
              <Icon path={icon} />
              <Summary card={card} pinNumber={number} isOpen={isOpen} isRetested={isRetested} />
            </button>
            {!(isOpen && finding?.message) && <Blamed solution={solution} card={card} />}
            {isOpen && (
              <Details
                workspace={workspace}
                solution={solution}
                card={card}
                brief={cards.length > 1}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** @param {{ card: Card, pinNumber: number, isOpen: boolean, isRetested: boolean }} props */
function Summary({ card, pinNumber, isOpen, isRetested }) {
  const { test, finding } = card;
  const pinName = pinNumber ? say(`Pinned input ${pinNumber}`, `固定的输入 ${pinNumber}`) : "";
  const isChanged = test?.standing === "changed";
  // A test keeps the name of the fault that it was made for.
  const named = (isChanged ? test.fault : finding) ?? test?.fault;
  const hint = finding ? !(isOpen || finding.shrinking) && finding.hint : test?.fault?.hint;
  const standing = test?.fault && test.standing === "passes" ? "fixed" : test?.standing;
  const size = finding ? describeSize(finding) : test && localize(test.size);
  return (
    <span>
      {standing && (isRetested || pinName) && (
        <b class="bug-standing">{localize(STANDING_WORDS[standing])}</b>
      )}
      {named ? localize(named.title) : pinName}
      {isChanged && finding && <small>{say("Now: ", "现在：") + localize(finding.title)}</small>}
      {hint && (
        <small class="bug-hint" data-testid="hint">
          <Prose>{localize(hint)}</Prose>
        </small>
      )}
      <small>{[named && pinName, size].filter(Boolean).join(" · ")}</small>
    </span>
  );
}

/**
 * The line that a run showed to be at fault, with the code that is there now.
 * @param {{ solution: Solution, card: Card }} props
 */
function Blamed({ solution, card }) {
  const { test, finding, source } = card;
  const line = finding?.line ?? (test?.standing === "changed" ? null : test?.fault?.line);
  if (!line || !isFailing(card)) return null;
  const { code } = solution;
  return (
    <p class="bug-card-line" data-testid="blamed">
      <LineLink solution={solution} line={line} source={source} />
      <code>
        {code.text.value.split("\n")[code.lineNow(line, source) - 1]?.trim().slice(0, 160)}
      </code>
    </p>
  );
}

/**
 * Opens a card, and its picture.
 * @param {Context} context
 * @param {Card} card
 */
export function chooseCard(context, card) {
  context.solution.tests.chosenId.value = card.id;
  revealOpenCard();
  showOnStage(context, card);
}

/** Once the card above has closed and the chosen one has opened. */
export function revealOpenCard() {
  requestAnimationFrame(() =>
    document.querySelector(".bug-findings > :not(.closed)")?.scrollIntoView({ block: "nearest" }),
  );
}

/** @param {Card} card */
const pictureOf = ({ test, finding }) =>
  finding
    ? evidenceOf(finding)
    : { text: test?.input ?? "", position: test?.fault?.position ?? START };

/**
 * @param {Context} context
 * @param {Card} card
 */
async function showOnStage({ workspace, solution }, card) {
  solution.shownInput = pictureOf(card).text;
  await workspace.showInput(pictureOf(card));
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

/** @param {Context & { card: Card, brief: boolean }} props */
function Details({ workspace, solution, card, brief }) {
  const { test, finding } = card;
  /** @param {Finding} shared */
  const share = async (shared) => {
    await showOnStage({ workspace, solution }, card);
    if (workspace.text() === solution.shownInput) workspace.addNote(findingNote(shared));
    showDialog("share")();
  };
  return (
    <div class="bug-card-body">
      <div class="bug-headline">
        <h3>{headlineOf(card)}</h3>
        <Button
          icon={icons.copy}
          label={say("Copy this input", "复制这组输入")}
          onClick={() => copyAndTell((finding ?? test)?.input ?? "")}
        />
        {finding && (
          <Button
            icon={icons.share}
            label={say("Share this input", "分享这组输入")}
            onClick={() => share(finding)}
          />
        )}
        {test && (
          <Button
            icon={icons.trash}
            label={say("Remove this test", "删除这个测试")}
            onClick={() => solution.tests.remove(test.id)}
          />
        )}
      </div>
      {finding && (
        <Account
          workspace={workspace}
          solution={solution}
          finding={finding}
          source={card.source}
          brief={brief}
        />
      )}
    </div>
  );
}

/** @param {Card} card */
function headlineOf({ test, finding }) {
  if (finding) {
    const { headline } = finding.judgement;
    return localize(headline.en === finding.title.en ? WHAT_HAPPENED : headline);
  }
  if (!test || !isPassing(test)) return say("Run it to see more", "运行后可查看详情");
  return test.fault
    ? say("This fault no longer shows", "这个错误已不再出现")
    : say("No fault on this input", "这组输入上没有出错");
}

/** @param {Context & { finding: Finding, source: string, brief: boolean }} props */
function Account({ workspace, solution, finding, source, brief }) {
  const { kind, judgement, tiny, shrinking, message } = finding;
  // Python's own limit is the same as on a judge, and says so with a RecursionError.
  const browserStack = kind === "stack-overflow" && !message.includes("RecursionError");
  const mayBeShallow = browserStack && !tiny && !shrinking;
  return (
    <>
      {message && (
        <Traceback solution={solution} source={source} message={message} linesOnly={browserStack} />
      )}
      {mayBeShallow && <Fact message={SHALLOW_STACK} lead />}
      <Verdict workspace={workspace} input={finding.input} judgement={judgement} brief={brief} />
    </>
  );
}

/**
 * Where the run ended, with the code on each line, and why, unless the title has said so already.
 * @param {{ solution: Solution, source: string, message: string, linesOnly: boolean }} props
 */
function Traceback({ solution, source, message, linesOnly }) {
  const code = source.split("\n");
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
          <LineLink solution={solution} line={line} source={source} />
          <code>{code[line - 1]?.trim().slice(0, 160)}</code>
        </p>
      ))}
      {!linesOnly && reason !== "Interrupted" && <samp>{reason}</samp>}
    </div>
  );
}
