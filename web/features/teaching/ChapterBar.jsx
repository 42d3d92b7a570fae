import { Button } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { localize, say } from "../../base/language.js";
import { showDialog } from "../../base/layout.js";
import { chapterName, lessonName } from "../../workspace/names.js";
import "./chapters.css";

/**
 * Where a lesson or homework stands. A plain input has no such bar.
 * @param {{ workspace: import("../../workspace/parts.js").Teaching, editable?: boolean }} props
 */
export function ChapterBar({ workspace, editable }) {
  const { input, quiz } = workspace;
  const homework = input.homework.value;
  if (homework) {
    return (
      <div class="chapter-bar" data-testid="homework-copy">
        <p class="chapter-words">
          <small class="ellipsis">{say("The homework is unchanged", "作业本身没有改动")}</small>
          <b class="ellipsis">{say("A copy, to try things in", "这是副本，可以随意尝试")}</b>
        </p>
        <Button onClick={() => input.open(homework)}>{say("Back to homework", "回到作业")}</Button>
      </div>
    );
  }
  if (!workspace.chapters.isLesson.value) return null;
  const { title, current, chapters } = workspace.chapters.outline.value;
  const total = quiz.questions.value?.length;
  const done = quiz.answers.value.length;
  const about = total
    ? [
        say(`Homework: ${done} of ${total} done`, `作业：已做 ${done} / ${total} 题`),
        localize(title),
      ]
    : [`${current + 1} / ${chapters.length}`, lessonName(title)];
  const words = (
    <>
      <small class="ellipsis">{about.filter(Boolean).join(" · ")}</small>
      <b class="ellipsis">{chapterName(workspace, chapters[current])}</b>
    </>
  );
  return (
    <nav class="chapter-bar" data-testid="chapter" aria-label={say("Chapters", "章节")}>
      {editable && !total ? (
        <button
          type="button"
          class="chapter-words"
          title={say("All chapters", "全部章节")}
          onClick={showDialog("lesson")}
        >
          {words}
        </button>
      ) : (
        <p class="chapter-words">{words}</p>
      )}
      <Button
        icon={icons.previous}
        label={say("Previous chapter", "上一章")}
        disabled={current === 0}
        onClick={() => workspace.tour.turnTo(current - 1)}
      />
      <Button
        icon={icons.next}
        label={say("Following chapter", "下一章")}
        disabled={current === chapters.length - 1}
        onClick={() => workspace.tour.turnTo(current + 1)}
      />
    </nav>
  );
}
