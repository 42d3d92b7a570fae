import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../base/controls.jsx";
import { say } from "../../base/language.js";
import { toast } from "../../base/toasts.js";
import { chooseCard, Findings } from "./Findings.jsx";
import { cardsOf, isFailing } from "./kept/cards.js";
import { isPassing, NO_ROOM } from "./kept/standings.js";
import { Scoreboard } from "./Scoreboard.jsx";
import { Status } from "./Status.jsx";
import { Survey } from "./suspects/Survey.jsx";
import "./kept/kept.css";

/** @import { Solving } from "../../workspace/parts.js" */
/** @import { Test } from "../../workspace/saved-tests.js" */
/** @import { Solution } from "./panel-state.js" */
/** @typedef {{ workspace: Solving, solution: Solution }} Props */

const PIN_ICON = "M9 4h6l-1 6 3 4H7l3-4zM12 14v7";

/**
 * The body of the Tests tab.
 * @param {Props} props
 */
export function Tests({ workspace, solution }) {
  const stress = solution.stress.value;
  const scoring = stress?.scoring.value;
  const cards = cardsOf(solution.tests, stress);
  /** @param {import("../../base/generated/bridge.js").GroupRow} row */
  const openerOf = ({ failure }) => {
    const id = failure === null ? null : stress?.search.value?.knownIds[failure];
    const card = id && cards.find((each) => each.id === stress?.keeper?.idOf(id));
    return card ? () => chooseCard({ workspace, solution }, card) : null;
  };
  // After an edit, what became of the findings is the news. At first, the score is.
  const isRetested = solution.tests.list.value.some(({ standing }) => standing !== "new");
  const isOutdated = solution.code.text.value !== stress?.source;
  const isStatusFirst = !(isRetested && isOutdated);
  const isScoreFirst = !isRetested || !(isOutdated || cards.some(isFailing));
  const status = stress && <Status key="status" stress={stress} outdated={isOutdated} />;
  const score = scoring && <Scoreboard key="score" scoring={scoring} openerOf={openerOf} />;
  return (
    <>
      <Tally workspace={workspace} solution={solution} isRetested={isRetested} />
      {isStatusFirst && status}
      {isScoreFirst && score}
      {!stress && !cards.length && (
        <p class="muted">
          {say(
            "Score and find bugs runs our tests, and lists here what goes wrong.",
            "点“评测并找错”，出错的测试会列在这里。",
          )}
        </p>
      )}
      <Findings workspace={workspace} solution={solution} cards={cards} isRetested={isRetested} />
      <Pin workspace={workspace} solution={solution} />
      {!isStatusFirst && status}
      {!isScoreFirst && score}
      <Survey solution={solution} />
    </>
  );
}

/**
 * The tab's name, which tells how the tests stand while another tab is open.
 * @param {Solution} solution
 */
export function testsLabel({ tests }) {
  const list = tests.list.value;
  const count = list.length ? ` ${list.filter(isPassing).length}/${list.length}` : "";
  return say("Tests", "测试") + count;
}

/** @param {Props & { isRetested: boolean }} props */
function Tally({ workspace, solution, isRetested }) {
  const { tests } = solution;
  const list = tests.list.value;
  const isDue = list.some(({ source }) => source !== solution.code.text.value);
  const tally = useRef(/** @type {HTMLDivElement | null} */ (null));
  // What became of an edit is told at the top of the list. The page itself stays where it is.
  useEffect(() => {
    if (!isDue) tally.current?.parentElement?.scrollTo({ top: 0 });
  }, [isDue]);
  if (!isRetested && !isDue) return null;
  return (
    <div ref={tally} class="bug-tally" data-testid="tally" data-due={isDue}>
      <p role="status">{isRetested && tallyOf(list)}</p>
      <NextStep workspace={workspace} solution={solution} isDue={isDue} />
    </div>
  );
}

/** @param {Props & { isDue: boolean }} props */
function NextStep({ workspace, solution, isDue }) {
  const { tests, code, trace } = solution;
  const stress = solution.stress.value;
  const isSearched = stress?.source === code.text.value;
  const isComing =
    !["idle", "ended"].includes(trace.phase.value) ||
    (isSearched && ["fetching", "preparing"].includes(stress.phase.value));
  if (tests.running.value || (isDue && isComing)) {
    return <small>{say("Running the tests…", "正在重新运行测试…")}</small>;
  }
  if (isDue) {
    return (
      <button type="button" class="link" onClick={() => solution.runHere()}>
        {say("Run them on the code as it is now", "用现在的代码重新运行")}
      </button>
    );
  }
  // A few tests that pass are no verdict.
  if (isSearched || !tests.list.value.every(isPassing)) return null;
  return (
    <button
      type="button"
      class="link"
      onClick={() => solution.run(trace.problem, workspace.text())}
    >
      {say("Look for more faults", "继续找其他错误")}
    </button>
  );
}

/** @param {Test[]} tests */
function tallyOf(tests) {
  /** @type {[(test: Test) => unknown, (count: number) => string][]} */
  const parts = [
    [(it) => isPassing(it) && it.fault, (n) => say(`${n} fixed`, `已修复 ${n} 个`)],
    [
      (it) => ["remains", "changed", "returned"].includes(it.standing),
      (n) => say(`${n} still failing`, `仍出错 ${n} 个`),
    ],
    [(it) => it.standing === "new", (n) => say(`${n} new`, `新发现 ${n} 个`)],
    [(it) => isPassing(it) && !it.fault, (n) => say(`${n} passing`, `通过 ${n} 个`)],
    [(it) => it.standing === "untried", (n) => say(`${n} not run`, `未运行 ${n} 个`)],
  ];
  return parts
    .flatMap(([counts, words]) => (tests.some(counts) ? words(tests.filter(counts).length) : []))
    .join(" · ");
}

/** @param {Props} props */
function Pin({ workspace, solution }) {
  const { evaluation } = workspace;
  evaluation.version.value;
  const input = workspace.subject();
  const isListed = solution.tests.list.value.some((test) => test.input === input);
  const pin = () => (solution.tests.pin(input) ? solution.runHere() : toast(NO_ROOM));
  return (
    <Button
      kind="quiet"
      class="bug-pin"
      icon={PIN_ICON}
      testId="pin-test"
      disabled={isListed || !evaluation.current.value}
      onClick={pin}
    >
      {isListed
        ? say("The input in view is a test", "当前输入已在测试中")
        : say("Pin the input in view as a test", "把当前输入固定为测试")}
    </Button>
  );
}
