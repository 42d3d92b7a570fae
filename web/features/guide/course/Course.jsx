import { Button } from "../../../base/controls.jsx";
import { courseMemory, rememberCourse } from "../../../base/course-memory.js";
import { localize, say, text } from "../../../base/language.js";
import { Pending } from "../../../base/Pending.jsx";
import { useAwaited } from "../../../engine/use-awaited.js";
import { CodeLanguage } from "../../../sandbox/CodeLanguage.jsx";
import { Contents } from "../Contents.jsx";
import { Chapter } from "./Chapter.jsx";
import { Folded } from "./Listing.jsx";
import { offerProgram, openOwnCode } from "./opening.js";
import "./course.css";

/** @import { Reading } from "../../../workspace/parts.js" */

const MODEL = text("The model solution", "参考程序");

/** @param {{ workspace: Reading }} props */
export function Course({ workspace }) {
  const { id } = workspace.problem.value;
  const { value: course, failure } = useAwaited(async () => {
    const read = await workspace.engine.call("course.read", id);
    rememberCourse(id, { goals: read.chapters.map(({ green }) => green) });
    return read;
  }, [id]);
  const { isWriting, done } = courseMemory(id);
  const isBegun = isWriting || done > 0;
  if (!course) return <Pending failure={failure} />;
  const { chapters, starter, model } = course;
  const minutes = chapters.reduce((sum, each) => sum + each.minutes, 0);
  return (
    <>
      <header class="guide-title stack tight">
        <h3>{say("From no code to a full score", "从零写到满分")}</h3>
        <p>{localize(course.opening)}</p>
        <p class="muted">
          {say(
            `${chapters.length} chapters, about ${minutes} minutes. The starter reads the input and has the output lines; the rest is yours.`,
            `共 ${chapters.length} 章，约 ${minutes} 分钟。代码框架里只有读入和输出语句，其余由你来写。`,
          )}
        </p>
        <div class="row">
          <CodeLanguage />
          {isBegun && (
            <Button kind="primary" onClick={() => openOwnCode(workspace, starter)}>
              {say("Go on with my code", "继续写我的代码")}
            </Button>
          )}
          <Button
            kind={isBegun ? "quiet" : "primary"}
            testId="starter"
            onClick={() => openOwnCode(workspace, starter, { afresh: true })}
          >
            {isBegun
              ? say("Start afresh", "从框架重新开始")
              : say("Open the starter", "打开代码框架")}
          </Button>
        </div>
      </header>
      <Contents
        titles={[...chapters.map(({ name }) => name), text("Model", "参考")]}
        done={done}
        onRead={(chapter) =>
          chapter !== courseMemory(id).chapter && rememberCourse(id, { chapter })
        }
      />
      {chapters.map((chapter, index) => (
        <Chapter key={chapter.name.en} workspace={workspace} course={course} index={index} />
      ))}
      <section class="guide-topic" data-testid="model">
        <h3 tabIndex={-1}>{localize(MODEL)}</h3>
        <div class="guide-section">
          <p>
            {say(
              "The chapters' code, put together. Write your own first, and then compare. It runs beside the picture as yours does, so you can step through it.",
              "把各章的代码合在一起，就是这份完整的代码。建议先自己写完再来对照。它和你的代码一样，可以对着画面单步运行。",
            )}
          </p>
          <Folded
            summary={say("Show the model solution", "查看参考程序")}
            sources={model}
            runLabel={say("Run on the input in view", "用当前输入运行")}
            onUse={(use) => offerProgram(workspace, MODEL, model, use)}
          />
        </div>
      </section>
    </>
  );
}
