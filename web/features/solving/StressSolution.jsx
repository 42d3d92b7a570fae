import { useEffect } from "preact/hooks";
import { Button, Callout, Prose } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { localize, say, text } from "../../base/language.js";
import { compilerBytes, hasCompiler } from "../../sandbox/cpp.js";
import { offerFiles } from "../../workspace/receiving.js";
import { chooseFinding, Findings } from "./Findings.jsx";
import { LANGUAGES, LARGEST_SOURCE_MEGABYTES } from "./languages.js";
import { Remarks } from "./Remarks.jsx";
import { Scoreboard } from "./Scoreboard.jsx";
import { megabytes, Status } from "./Status.jsx";
import { startSearchEngine } from "./stress.js";
import { TestOptions } from "./TestOptions.jsx";
import { TextBox } from "./TextBox.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Solving } from "../../workspace/parts.js" */
/** @import { PanelState, Solution } from "./panel-state.js" */

/** @param {{ workspace: Solving, panel: PanelState, children: ComponentChildren }} props */
export function StressSolution({ workspace, panel, children: notice }) {
  const solution = panel.demo.value ?? panel.own;
  const source = solution.code.text.value;
  const stress = solution.stress.value;
  const running = stress?.isRunning;
  const obstacle = obstacleTo(solution);
  const { name } = workspace.problem.value;

  const scoring = stress?.scoring.value;

  /** @param {Solution} target */
  const start = (target) => target.run(panel.problem, workspace.text());
  /** @param {import("../../base/generated/bridge.js").GroupRow} row */
  const openerOf = ({ failure }) => {
    const id = failure === null ? null : stress?.search.value?.knownIds[failure];
    const finding = stress?.findings.value.find((each) => each.id === id);
    return finding ? () => chooseFinding({ workspace, solution }, finding) : null;
  };
  const showDemo = async () => {
    const demo = await workspace.engine.call("checking.demo", panel.problem);
    start(panel.openDemo(text("A wrong solution", "错误示例"), demo.source));
  };

  useEffect(() => void startSearchEngine(), []);
  const hasFindings = Boolean(stress?.findings.value.length);
  useEffect(() => {
    solution.unfolded.value = !hasFindings;
  }, [solution, hasFindings]);

  return (
    <>
      {notice}
      {!stress && !notice && (
        <p class="muted">
          {say(
            `Your ${name.en} solution is scored on our tests. An input that it gets wrong is shrunk, and drawn at the step that fails.`,
            `用我们的测试点给你的“${name.zh}”代码打分，找到出错的输入后尽量缩小，再把出错的那一步画给你看。`,
          )}
        </p>
      )}
      <TextBox
        engine={workspace.engine}
        editor={solution.code}
        testId="solution"
        megabytes={LARGEST_SOURCE_MEGABYTES}
        onSeveral={offerFiles}
        size={stress ? (solution.unfolded.value ? "small" : "folded") : "full"}
      >
        <CodeTitle solution={solution} />
      </TextBox>
      {obstacle && (
        <Callout tone="warn" testId="obstacle">
          <p>
            <Prose>{obstacle}</Prose>
          </p>
        </Callout>
      )}
      <div class="bug-actions">
        <Button
          kind={running ? "plain" : "primary"}
          icon={running ? icons.stop : icons.bug}
          testId={running ? "stop-stress" : "start-stress"}
          disabled={!running && (!source.trim() || Boolean(obstacle))}
          onClick={() => (running ? stress.stop() : start(solution))}
        >
          {running
            ? say("Stop", "停止")
            : stress
              ? say("Run again", "重新评测")
              : say("Score and find bugs", "评测并找错")}
        </Button>
        {solution !== panel.own ? (
          <Button kind="quiet" testId="close-demo" onClick={() => panel.closeDemo()}>
            {say("Use my own code", "换成我的代码")}
          </Button>
        ) : (
          !(stress && source.trim()) && (
            <Button icon={icons.play} testId="demo" onClick={showDemo}>
              {say("Try a wrong solution", "用错误示例试试")}
            </Button>
          )
        )}
        <TestOptions problem={panel.problem} />
      </div>
      {!stress && <Footnote solution={solution} />}
      {stress && (
        <>
          <Status stress={stress} outdated={source !== stress.source} />
          {scoring && <Scoreboard scoring={scoring} openerOf={openerOf} />}
          <Remarks solution={solution} stress={stress} />
          <Findings workspace={workspace} solution={solution} stress={stress} />
        </>
      )}
    </>
  );
}

/** @param {{ solution: Solution }} props */
function CodeTitle({ solution }) {
  const { code, unfolded, language, stress } = solution;
  const title = (
    <>
      {localize(solution.title)}
      {language.value && code.text.value.trim() && (
        <span class="bug-tag">{LANGUAGES[language.value].name}</span>
      )}
    </>
  );
  if (!stress.value) return <span class="bug-box-title">{title}</span>;
  return (
    <Button
      kind="quiet"
      class="bug-box-title"
      icon={unfolded.value ? icons.down : icons.next}
      expanded={unfolded.value}
      testId="unfold"
      onClick={() => {
        unfolded.value = !unfolded.value;
      }}
    >
      {title}
    </Button>
  );
}

/** @param {{ solution: Solution }} props */
function Footnote({ solution }) {
  const size = megabytes(compilerBytes);
  const cpp = hasCompiler
    ? say(
        ` C++ needs a compiler of ${size} MB, downloaded once.`,
        `C++ 首次使用需下载 ${size} MB 的编译器。`,
      )
    : say(" This single file runs only Python.", "这个单文件版只能运行 Python。");
  const mentionsCpp = solution.language.value === "cpp" ? hasCompiler : !solution.code.text.value;
  return (
    <p class="bug-small">
      {say(
        "Your code runs in this browser and never leaves it. Open several files at once to score a class.",
        "代码只在你的浏览器里运行，不会上传。一次打开多个文件，可以给全班打分。",
      )}
      {mentionsCpp && cpp}
    </p>
  );
}

/**
 * Why this code cannot be run here, if it cannot.
 * @param {Solution} solution
 */
function obstacleTo({ code, language }) {
  if (code.text.value.length > LARGEST_SOURCE_MEGABYTES * 2 ** 20) {
    return say(
      `This is larger than ${LARGEST_SOURCE_MEGABYTES} MB, which is the limit for source code.`,
      `内容超过了源代码 ${LARGEST_SOURCE_MEGABYTES} MB 的上限。`,
    );
  }
  if (language.value !== "cpp" || hasCompiler) return null;
  return say(
    "This single file leaves out the C++ compiler. Use the full site, or `frostboard stress` on the command line, or run your program yourself and check its output here.",
    "这个单文件版不含 C++ 编译器。请使用完整网站，或在命令行运行 `frostboard stress`，也可以自己运行程序后在这里检查输出。",
  );
}
