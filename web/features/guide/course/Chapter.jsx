import { useState } from "preact/hooks";
import { Button } from "../../../base/controls.jsx";
import { courseMemory, rememberCourse } from "../../../base/course-memory.js";
import { Icon, icons } from "../../../base/icons.jsx";
import { localize, say, text } from "../../../base/language.js";
import { Block } from "../Blocks.jsx";
import { Figures } from "../Figure.jsx";
import { Words } from "../Words.jsx";
import { Bars } from "./Bars.jsx";
import { Folded, Listing } from "./Listing.jsx";
import { offerProgram, openChapter, openOwnCode } from "./opening.js";

/** @import { ChapterPage, CoursePage } from "../../../base/generated/bridge.js" */
/** @import { Reading } from "../../../workspace/parts.js" */
/** @typedef {{ workspace: Reading, course: CoursePage, index: number }} Props */

/** @param {Props} props */
export function Chapter({ workspace, course, index }) {
  const chapter = course.chapters[index];
  return (
    <section class="guide-topic" data-testid="course-chapter">
      <h3 tabIndex={-1}>
        {index + 1}. {localize(chapter.title)}{" "}
        <small class="course-minutes">
          {chapter.minutes} {say("min", "分钟")}
        </small>
      </h3>
      <div class="guide-section">
        {chapter.idea.map((block, at) => (
          <Idea key={at} workspace={workspace} block={block} />
        ))}
      </div>
      <div class="guide-section">
        <h4>{say("Watch", "看例子")}</h4>
        <Figures
          workspace={workspace}
          figures={[chapter.figure]}
          columns={1}
          onOpen={() => openChapter(workspace, course.lessonId, index)}
        />
      </div>
      <Question {...chapter} />
      <Task workspace={workspace} course={course} index={index} />
    </section>
  );
}

/** @param {{ workspace: Reading, block: ChapterPage["idea"][number] }} props */
function Idea({ workspace, block }) {
  if ("sources" in block) return <Listing sources={block.sources} />;
  if ("series" in block) return <Bars {...block} />;
  return <Block workspace={workspace} block={block} />;
}

/** @param {Pick<ChapterPage, "question" | "reason">} props */
function Question({ question: { prompt, choices, answer }, reason }) {
  const [chosen, setChosen] = useState(/** @type {number | null} */ (null));
  /** @param {number} at */
  const markOf = (at) => chosen !== null && (at === answer ? "right" : at === chosen && "wrong");
  return (
    <div class="guide-section" data-testid="course-question">
      <h4>{say("Question", "想一想")}</h4>
      <p>{localize(prompt)}</p>
      <div class="course-choices">
        {choices.map((choice, at) => (
          <Button
            key={choice.en}
            class={markOf(at) || ""}
            icon={markOf(at) ? (at === answer ? icons.check : icons.close) : undefined}
            onClick={() => setChosen(at)}
          >
            {localize(choice)}
          </Button>
        ))}
      </div>
      <p role="status">
        {chosen !== null && (
          <>
            <b>
              {chosen === answer
                ? say("Right. ", "答对了。")
                : say("Not quite. The answer: ", "不对。正确答案：")}
            </b>
            <Words words={reason} />
          </>
        )}
      </p>
    </div>
  );
}

/** @param {Props} props */
function Task({ workspace, course, index }) {
  const { task, goal, score, changes, program } = course.chapters[index];
  const title = text(`The program after chapter ${index + 1}`, `第 ${index + 1} 章的参考代码`);
  const problem = workspace.problem.value.id;
  const isDone = index < courseMemory(problem).done;
  const write = () => {
    rememberCourse(problem, { chapter: index });
    openOwnCode(workspace, course.starter);
  };
  /** @param {"run" | "score"} use */
  const offer = async (use) => {
    if (use === "run") await openChapter(workspace, course.lessonId, index);
    offerProgram(workspace, title, program, use, index);
  };
  return (
    <div
      class="guide-section course-task"
      data-testid="course-task"
      data-score={score}
      data-done={isDone}
    >
      <h4>{isDone ? say("Task: done", "动手写：已完成") : say("Task", "动手写")}</h4>
      <p>
        <Words words={task} />
        {say(" ", "")}
        {goal.length
          ? say(
              `Then score it, and you should have ${score} points, with this newly green:`,
              `写完后评测一次，应得 ${score} 分，新通过：`,
            )
          : say(
              `Then score it: every row should stay green, at ${score} points.`,
              `写完后评测一次，应该仍然全部通过，得 ${score} 分。`,
            )}
      </p>
      {goal.map(({ name, about, points }) => (
        <p key={name.en} class="course-goal">
          <Icon path={isDone ? icons.check : icons.flag} />
          <span>
            <b>{localize(name)}</b> {localize(about)}
          </span>
          <b>+{points}</b>
        </p>
      ))}
      <div class="row">
        <Button testId="course-write" onClick={write}>
          {say("Go to my code", "去写代码")}
        </Button>
      </div>
      <Folded
        summary={say("Show one way to write it", "查看参考写法")}
        sources={changes}
        runLabel={say("Run on the example", "用本章例子运行")}
        onUse={offer}
      />
    </div>
  );
}
