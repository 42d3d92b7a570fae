import { Button } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { say } from "../../base/language.js";
import { showDialog } from "../../base/layout.js";
import { chapterName, lessonName } from "./names.js";
import "./chapters.css";

/**
 * Where a lesson stands. A plain input has no such bar.
 * @param {{ workspace: import("../../workspace/parts.js").Teaching, editable?: boolean }} props
 */
export function ChapterBar({ workspace, editable }) {
  if (!workspace.chapters.isLesson.value) return null;
  const { title, current, chapters } = workspace.chapters.outline.value;
  const words = (
    <>
      <small>{`${current + 1} / ${chapters.length} · ${lessonName(title)}`}</small>
      <b>{chapterName(workspace, chapters[current])}</b>
    </>
  );
  return (
    <nav class="chapter-bar" data-testid="chapter" aria-label={say("Chapters", "小节")}>
      {editable ? (
        <button
          type="button"
          class="chapter-words"
          title={say("All chapters", "全部小节")}
          onClick={showDialog("lesson")}
        >
          {words}
        </button>
      ) : (
        <p class="chapter-words">{words}</p>
      )}
      <Button
        icon={icons.previous}
        label={say("Previous chapter", "上一节")}
        disabled={current === 0}
        onClick={() => workspace.tour.turnTo(current - 1)}
      />
      <Button
        icon={icons.next}
        label={say("Following chapter", "下一节")}
        disabled={current === chapters.length - 1}
        onClick={() => workspace.tour.turnTo(current + 1)}
      />
    </nav>
  );
}
