// What the page says until Python is there.
import { Progress } from "../base/controls.jsx";
import { Logo } from "../base/Logo.jsx";
import { localize, say } from "../base/language.js";
import { runtimeBytes } from "../engine/runtime.js";
import { linkParameters } from "../workspace/navigation.js";
import "./loading.css";

/** @import { Workspace } from "../workspace/workspace.js" */

/**
 * The problem to name, or null while it is unknown: only Python can read a packed link.
 * @param {Workspace} workspace
 */
export function namedProblem(workspace) {
  const parameters = linkParameters();
  if (workspace.opening.value > 0) return workspace.problem.value;
  return workspace.findProblem(parameters.get("p") ?? parameters.get("embed")) ?? null;
}

/**
 * One line beside a picture, or else a card that says what is coming.
 * @param {{ workspace: Workspace, fraction: number }} props
 */
export function Loading({ workspace, fraction }) {
  const alone = !workspace.evaluation.moment.value;
  return (
    <div class={alone ? "loading-card stack tight" : "running"} data-testid="loading">
      {alone && <Introduction workspace={workspace} />}
      <Download fraction={fraction} />
    </div>
  );
}

/** @param {{ workspace: Workspace }} props */
function Introduction({ workspace }) {
  const problem = namedProblem(workspace);
  const problems = problem ? [problem] : workspace.problems;
  const names = problems.map(({ name, credit }) =>
    say(`${name.en} (${credit.en})`, `${name.zh}（${credit.zh}）`),
  );
  return (
    <>
      <Logo />
      <h2>{problem ? names[0] : "Frostboard"}</h2>
      <p>
        {problem
          ? localize(problem.goal)
          : say(
              `This page plays a contest input step by step, for ${names.join(" or ")}.`,
              `这个页面把竞赛题的输入一步步演示出来，题目是${names.join("或")}。`,
            )}
      </p>
      <p class="muted">
        {say(
          "The input opens as soon as Python is here. It runs in your browser.",
          "Python 加载好就会打开这份输入，全部在你的浏览器里运行。",
        )}
      </p>
    </>
  );
}

/** @param {{ fraction: number }} props */
function Download({ fraction }) {
  const [received, total] = [fraction, 1].map((part) => ((part * runtimeBytes()) / 1e6).toFixed(1));
  const label =
    fraction < 1
      ? say("Loading Python", "正在加载 Python")
      : say("Starting Python", "正在启动 Python");
  return (
    <>
      <Progress fraction={fraction} label={label} />
      <span class="loading-amount muted">
        {fraction < 1 ? `${label} · ${received} / ${total} MB` : `${label}…`}
      </span>
    </>
  );
}
