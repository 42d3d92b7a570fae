import { openSearchPanel } from "@codemirror/search";
import { useEffect } from "preact/hooks";
import { Button, Callout, FileButton } from "../../base/controls.jsx";
import { courseMemory } from "../../base/course-memory.js";
import { icons } from "../../base/icons.jsx";
import { localize, say } from "../../base/language.js";
import { readSource } from "../../engine/files.js";
import { compilerBytes, hasCompiler } from "../../sandbox/cpp.js";
import { openBesideOwn } from "../../workspace/solution-editors.js";
import { TestOptions } from "./assessment/TestOptions.jsx";
import { megabytes } from "./build/Activity.jsx";
import { solvingEngine } from "./build/engine.js";
import { LARGEST_SOURCE_MEGABYTES } from "./build/languages.js";
import { readChapter } from "./course-goal.js";
import { Demos } from "./Demos.jsx";
import { wayOut } from "./editor/editor-coding.js";
import { TextBox } from "./editor/TextBox.jsx";
import { markRemarks } from "./Remarks.jsx";
import { CallChain } from "./recorded/CallChain.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Solving } from "../../workspace/parts.js" */
/** @import { PanelState } from "./panel-state.js" */
/** @import { Solution } from "./solution.js" */

/** @typedef {{ workspace: Solving, panel: PanelState, solution: Solution }} Props */

const SEARCH_ICON = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5L20 20";
/** See py/frostboard/core/sources.py. */
const UNDECODED_BYTE = /[\udc80-\udcff]/u;

/**
 * The solution's editor, with all that can be done to it.
 * @param {Props & { children: ComponentChildren }} props
 */
export function Workbench({ workspace, panel, solution, children: notice }) {
  const obstacle = obstacleTo(solution);
  // Start the panel's own Python now, so that the first run need not wait for it.
  useEffect(() => void solvingEngine(), []);
  useEffect(() => solution.run.follow(), [solution]);
  useEffect(() => solution.findings.follow(), [solution]);
  useEffect(() => markRemarks(solution), [solution]);
  useEffect(() => listenToKeys(solution), [solution]);
  /** @param {File[]} files */
  const takeClass = (files) => {
    workspace.solving.value = { kind: "files", files };
  };

  return (
    <>
      {notice}
      {solution !== panel.own && <Borrowed panel={panel} solution={solution} />}
      <ChapterGoal solution={solution} />
      <TextBox
        read={(file) => readSource(workspace.engine, file)}
        editor={solution.code}
        testId="solution"
        megabytes={LARGEST_SOURCE_MEGABYTES}
        onClass={takeClass}
        size="whole"
        menu={<Menu solution={solution} />}
      >
        <Actions solution={solution} />
      </TextBox>
      <NotUtf8 workspace={workspace} solution={solution} />
      <CallChain run={solution.run} />
      {obstacle && <Callout tone="warn" testId="obstacle" message={obstacle} />}
      {!(solution.build.value && solution.code.text.value) && (
        <div class="bug-welcome stack tight">
          <div class="row">
            <Demos workspace={workspace} panel={panel} />
            <FileButton testId="class-folder" folder onFiles={takeClass}>
              {say("A class's folder", "全班的文件夹")}
            </FileButton>
          </div>
          <Footnote solution={solution} />
        </div>
      )}
    </>
  );
}

/** @param {{ solution: Solution }} props */
function Actions({ solution }) {
  const canRun = isRunnable(solution) || Boolean(solution.code.arriving.value);
  return (
    <div class="bug-actions">
      <Button
        kind={solution.build.value ? "plain" : "primary"}
        icon={icons.bug}
        testId="score-solution"
        disabled={!canRun}
        onClick={() => whenRunnable(solution, () => solution.score())}
      >
        {solution.scored.value
          ? say("Score again", "重新评测")
          : say("Score and find bugs", "评测并找错")}
      </Button>
      <Button
        icon={icons.play}
        label={say("Run on the input in view (Ctrl+Enter)", "用当前输入运行（Ctrl+Enter）")}
        testId="run-solution"
        disabled={!canRun}
        onClick={() => whenRunnable(solution, () => solution.runHere())}
      >
        {say("Run", "运行")}
      </Button>
    </div>
  );
}

/** @param {{ solution: Solution }} props */
function Menu({ solution }) {
  const { code, problem } = solution;
  return (
    <TestOptions problem={problem}>
      <Button
        kind="quiet"
        icon={SEARCH_ICON}
        // The menu takes the focus back as it closes.
        onClick={() => requestAnimationFrame(() => openSearchPanel(code.view))}
      >
        {say("Find and replace (Ctrl+F)", "查找和替换（Ctrl+F）")}
      </Button>
      <Button
        kind="quiet"
        icon={icons.download}
        testId="save-solution"
        disabled={!code.text.value}
        onClick={() => solution.save()}
      >
        {say("Save to a file (Ctrl+S)", "保存为文件（Ctrl+S）")}
      </Button>
      <p class="small bug-keys">{wayOut()}</p>
    </TestOptions>
  );
}

/**
 * Names the read-only code that is shown in place of the user's own.
 * @param {{ panel: PanelState, solution: Solution }} props
 */
function Borrowed({ panel, solution }) {
  const editCopy = () => {
    const found = solution.findings.tests.list.peek();
    panel.giveBack();
    openBesideOwn(panel.own.code.editor, solution.code.text.peek(), solution.title);
    panel.own.findings.tests.save(found);
    panel.own.runHere();
  };
  return (
    <p class="bug-borrowed">
      <b>{localize(solution.title)}</b>
      <button type="button" class="link" data-testid="edit-demo" onClick={editCopy}>
        {say("Edit a copy", "复制一份来改")}
      </button>
      <button type="button" class="link" data-testid="close-demo" onClick={() => panel.giveBack()}>
        {say("Use my own code", "换成我的代码")}
      </button>
    </p>
  );
}

/** @param {{ solution: Solution }} props */
function ChapterGoal({ solution: { problem, chapterInHand: chapter, chapterMet } }) {
  if (chapter === null || chapterMet.value !== null) return null;
  const groups = courseMemory(problem).goals[chapter];
  return (
    <p class="bug-borrowed" data-testid="chapter-goal">
      <b>
        {say(
          `Chapter ${chapter + 1}: pass the first ${groups > 1 ? `${groups} groups` : "group"}`,
          `第 ${chapter + 1} 章：通过${groups > 1 ? "前" : "第"} ${groups} 组测试点`,
        )}
      </b>
      <button type="button" class="link" onClick={() => readChapter(problem, chapter)}>
        {say("Read the task", "查看任务")}
      </button>
    </p>
  );
}

/** @param {Omit<Props, "panel">} props */
function NotUtf8({ workspace, solution: { code } }) {
  const source = code.text.value;
  if (!UNDECODED_BYTE.test(source)) return null;
  const reopen = () => code.receive(workspace.engine.call("files.reopen_as_gbk", source));
  return (
    <p class="bug-borrowed">
      <b>{say("This file is not UTF-8", "这个文件不是 UTF-8 编码")}</b>
      <button type="button" class="link" data-testid="reopen-as-gbk" onClick={reopen}>
        {say("Reopen as GBK", "按 GBK 重新打开")}
      </button>
    </p>
  );
}

/**
 * The keys work wherever the focus is, since the user may be building on the stage.
 * @param {Solution} solution
 */
function listenToKeys(solution) {
  /** @param {KeyboardEvent} event */
  const listen = (event) => {
    const { key, ctrlKey, metaKey, altKey, shiftKey, repeat, target } = event;
    const isOurs = (ctrlKey || metaKey) && !altKey && !shiftKey && /^(Enter|s)$/i.test(key);
    const isTaken = target instanceof Element && target.closest("dialog, textarea");
    if (!isOurs || isTaken) return;
    event.preventDefault();
    if (repeat) return;
    if (key === "Enter") whenRunnable(solution, () => solution.runHere());
    else if (solution.code.text.peek()) solution.save();
  };
  addEventListener("keydown", listen, true);
  return () => removeEventListener("keydown", listen, true);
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
    <p class="small">
      {say(
        "Your code runs in this browser and never leaves it. To score a class, open several files or a ZIP.",
        "代码只在你的浏览器里运行，不会上传。打开多个文件或一个 ZIP，可以评测全班的代码。",
      )}
      {mentionsCpp && cpp}
    </p>
  );
}

/** @param {Solution} solution */
const isRunnable = (solution) => Boolean(solution.code.text.value.trim()) && !obstacleTo(solution);

/**
 * A click that follows the choice of a file means that file, though it is still being read.
 * @param {Solution} solution
 * @param {() => void} run
 */
async function whenRunnable(solution, run) {
  const { arriving } = solution.code;
  while (arriving.peek()) await arriving.peek();
  if (isRunnable(solution)) run();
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
