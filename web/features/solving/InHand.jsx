// The one card that says what is wrong, where to look, and which rule is at stake.

import { Button, Popover } from "../../base/controls.jsx";
import { Icon, icons } from "../../base/icons.jsx";
import { localize, say } from "../../base/language.js";
import { copyAndTell } from "../../base/transfer.js";
import { pictureOfFinding } from "./assessment/evidence.js";
import { hooksOf, lookOf, Title } from "./assessment/Findings.jsx";
import { Fact, ShareButton, Verdict } from "./assessment/Verdict.jsx";
import { LineLink } from "./editor/LineLink.jsx";
import { Leads } from "./recorded/Leads.jsx";
import { Outcome } from "./recorded/Outcome.jsx";

/** @import { Card, Finding } from "../../base/generated/bridge.js" */
/** @import { Solving } from "../../workspace/parts.js" */
/** @import { FindingList } from "./assessment/finding-list.js" */
/** @import { Solution } from "./solution.js" */

const PIN_ICON = "M9 4h6l-1 6 3 4H7l3-4zM12 14v7";
const LONGEST_QUOTE = 160;

/**
 * The finding in hand, or else the run on the input in view.
 * @param {{ workspace: Solving, solution: Solution }} props
 */
export function InHand({ workspace, solution }) {
  const { findings, run } = solution;
  const [finding, latest] = [findings.inHand.value, run.latest.value];
  const where = latest && (!finding || latest.input === finding.test.input) && (
    <>
      <Outcome run={run} />
      <Leads run={run} onApplied={() => solution.runHere()} />
    </>
  );
  if (finding) return <FindingCard {...{ workspace, findings, finding, where }} />;
  if (!where) return null;
  return (
    <div class="in-hand">
      {where}
      <Button
        kind="quiet"
        class="pin"
        icon={PIN_ICON}
        testId="pin-test"
        disabled={findings.assessment.value?.isRunning || !workspace.evaluation.current.value}
        onClick={() => solution.pinInputInView()}
      >
        {say("Keep this input as a test", "把这份输入加入测试")}
      </Button>
    </div>
  );
}

/** @param {{ workspace: Solving, findings: FindingList, finding: Finding, where: import("preact").ComponentChildren }} props */
function FindingCard({ workspace, findings, finding, where }) {
  const { test, card } = finding;
  const { tone, icon } = lookOf(finding);
  return (
    <article
      class={`bug-card toned in-hand ${tone}`}
      {...hooksOf(findings, finding)}
      aria-current="true"
    >
      <header class="bug-card-head">
        <Icon path={icon} />
        <h3>
          <Title findings={findings} finding={finding} />
        </h3>
        {card && (
          <ShareButton workspace={workspace} picture={pictureOfFinding(finding)} note={card.note} />
        )}
        <Popover icon={icons.more} label={say("More", "更多")} testId="finding-menu">
          <Button kind="quiet" icon={icons.copy} onClick={() => copyAndTell(test.input)}>
            {say("Copy this input", "复制这份输入")}
          </Button>
          <Button
            kind="quiet"
            icon={icons.trash}
            disabled={!finding.isKept || findings.assessment.value?.isRunning}
            onClick={() => findings.remove(finding)}
          >
            {say("Remove this test", "删除这个测试")}
          </Button>
        </Popover>
      </header>
      <div class="bug-card-body stack">
        {card ? (
          <>
            <Verdict workspace={workspace} input={test.input} judgement={card.judgement}>
              <Calls findings={findings} card={card} />
              {where}
            </Verdict>
            <Fact message={card.cost} />
            <p class="small">{localize(card.about)}</p>
          </>
        ) : (
          where || <Fact message={test.standing === "failing" ? test.fault?.hint : null} />
        )}
      </div>
    </article>
  );
}

/**
 * The calls that were under way when the run failed, each with its line of code.
 * @param {{ findings: FindingList, card: Card }} props
 */
function Calls({ findings: { code, assessment }, card: { calls, error } }) {
  const source = assessment.value?.build.source ?? "";
  const lines = source.split("\n");
  if (!calls.length && !error) return null;
  return (
    <div class="bug-calls" data-testid="traceback">
      {calls.map(
        ({ line }) =>
          line && (
            <p key={line}>
              <LineLink code={code} line={line} source={source} />
              <code>{lines[line - 1]?.trim().slice(0, LONGEST_QUOTE)}</code>
            </p>
          ),
      )}
      {error && <samp>{error}</samp>}
    </div>
  );
}
