import { useEffect, useState } from "preact/hooks";
import { Button, Callout } from "../../base/controls.jsx";
import { Dialog } from "../../base/Dialog.jsx";
import { icons } from "../../base/icons.jsx";
import { localize, say, text } from "../../base/language.js";
import { showDialog } from "../../base/layout.js";
import { useAwaited } from "../../engine/use-awaited.js";
import { chapterName, lessonName, namesOf } from "../../workspace/names.js";
import { startPresenting } from "./presenting.js";
import "./chapters.css";

/** @import { Text } from "../../base/types.js" */
/** @import { Teaching } from "../../workspace/parts.js" */

const LONGEST_TITLE = 80;
const PAUSE_MILLISECONDS = 500;

/** @param {{ workspace: Teaching, onClose: () => void }} props */
export default function LessonDialog({ workspace, onClose }) {
  const isLesson = workspace.chapters.isLesson.value;
  return (
    <Dialog
      title={isLesson ? say("Lesson", "课程") : say("Add to a lesson", "加入课程")}
      onClose={onClose}
    >
      {isLesson ? (
        <Outline workspace={workspace} onClose={onClose} />
      ) : (
        <NewLesson workspace={workspace} />
      )}
      <OtherLessons key={workspace.chapters.id} workspace={workspace} />
    </Dialog>
  );
}

/** @param {{ workspace: Teaching }} props */
function NewLesson({ workspace: { chapters } }) {
  const [typed, setTyped] = useState("");
  const fallback = text("My lesson", "我的课程");
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        chapters.startLesson(typed.trim() ? text(typed.trim(), typed.trim()) : fallback);
      }}
    >
      <p class="muted">
        {say(
          "A lesson is several inputs in order, of either problem, in one link. This input becomes a chapter, with its notes, and opens at the present step.",
          "课程把多份输入按顺序排好，两道题都可以，用一个链接就能分享。当前输入会连同批注成为一章，从现在这一步开始。",
        )}
      </p>
      <div class="row">
        <input
          class="input lesson-name"
          aria-label={say("Title of a new lesson", "新课程的标题")}
          placeholder={localize(fallback)}
          maxLength={LONGEST_TITLE}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <Button kind="primary" submit>
          {say("Start a new lesson", "新建课程")}
        </Button>
      </div>
    </form>
  );
}

/** @param {{ workspace: Teaching }} props */
function OtherLessons({ workspace }) {
  const { chapters } = workspace;
  const { value: lessons = [] } = useAwaited(() => chapters.lessons(), []);
  const [isAdding, setAdding] = useState(false);
  const others = lessons.filter(({ id }) => id !== chapters.id);
  if (!others.length) return null;
  const names = namesOf(workspace, lessons);
  return (
    <details class="other-lessons" open={!chapters.isLesson.value}>
      <summary>
        {chapters.isLesson.value
          ? say("Copy this chapter to another lesson", "把这一章复制到其他课程")
          : say("Or add it to one of yours", "或者加入已有的课程")}
      </summary>
      {others.map(({ id, chapters: count }) => (
        <Button
          key={id}
          icon={icons.plus}
          disabled={isAdding}
          onClick={() => {
            setAdding(true);
            chapters.addTo(id).finally(() => setAdding(false));
          }}
        >
          {names[id]}
          <span class="muted">
            {say(` · ${count} chapter${count > 1 ? "s" : ""}`, ` · ${count} 章`)}
          </span>
        </Button>
      ))}
    </details>
  );
}

/** @param {{ workspace: Teaching, onClose: () => void }} props */
function Outline({ workspace, onClose }) {
  const { chapters, input, tour } = workspace;
  const outline = chapters.outline.value;
  /** The lesson as a deletion left it. Undo is offered until something else changes. */
  const [afterDeleting, setAfterDeleting] = useState(/** @type {unknown} */ (null));
  const openings = chapters.snapshot().chapters.map(({ state }) => state.position.step);
  // The browser's own undo would go back to the last box that was typed in.
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const undo = (event) => {
      const isUndo = (event.ctrlKey || event.metaKey) && /^[yz]$/i.test(event.key);
      if (!isUndo || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      if (event.shiftKey || /y/i.test(event.key)) input.redo();
      else input.undo();
    };
    addEventListener("keydown", undo);
    return () => removeEventListener("keydown", undo);
  }, [input]);

  return (
    <>
      <div class="field">
        {say("Title", "标题")}
        <TitleBox
          label={say("Title", "标题")}
          title={outline.title}
          placeholder={lessonName(outline.title)}
          onChange={(title) => localize(title) && chapters.setTitle(title)}
        />
      </div>
      <ol class="chapter-list stack tight" data-testid="chapters">
        {outline.chapters.map((chapter, index) => (
          <li key={chapter.id} aria-current={index === outline.current ? "true" : undefined}>
            <Button
              kind={index === outline.current ? "primary" : "plain"}
              class="chapter-number"
              label={say("Open this chapter", "打开这一章")}
              onClick={() => {
                tour.turnTo(index);
                onClose();
              }}
            >
              {index + 1}
            </Button>
            <TitleBox
              label={say(`Name of chapter ${index + 1}`, `第 ${index + 1} 章的名称`)}
              title={chapter.title}
              placeholder={say("Name this chapter", "给这一章起个名字")}
              onChange={(title) => chapters.rename(index, title)}
            />
            <small class="muted">
              {chapterName(workspace, { ...chapter, title: text("", "") })}
              {say(` · from step ${openings[index]}`, ` · 从第 ${openings[index]} 步开始`)}
            </small>
            <span class="chapter-actions">
              <Button
                icon={icons.up}
                label={say("Move up", "上移")}
                disabled={index === 0}
                onClick={() => chapters.move(index, index - 1)}
              />
              <Button
                icon={icons.down}
                label={say("Move down", "下移")}
                disabled={index === outline.chapters.length - 1}
                onClick={() => chapters.move(index, index + 1)}
              />
              <Button
                icon={icons.trash}
                label={say("Delete this chapter", "删除这一章")}
                disabled={outline.chapters.length === 1}
                onClick={() => {
                  chapters.remove(index);
                  setAfterDeleting(input.content.peek());
                }}
              />
            </span>
          </li>
        ))}
      </ol>
      {afterDeleting === input.content.value && (
        <Callout>
          <div class="row">
            {say("The chapter is deleted.", "已删除这一章。")}
            <Button icon={icons.undo} onClick={input.undo}>
              {say("Bring it back", "恢复")}
            </Button>
          </div>
        </Callout>
      )}
      <div class="row">
        <Button icon={icons.plus} onClick={() => chapters.addTo(chapters.id)}>
          {say("Add the present input again", "把当前输入再加为一章")}
        </Button>
        <Button icon={icons.flag} onClick={() => chapters.openHere()}>
          {say(
            `Start chapter ${outline.current + 1} at the present step`,
            `让第 ${outline.current + 1} 章从当前这一步开始`,
          )}
        </Button>
      </div>
      <p class="muted">
        {say(
          "To add another input, of either problem, open it and choose More > Add to a lesson.",
          "要加入别的输入（两道题都可以），先打开它，再选“更多 > 加入课程”。",
        )}
      </p>
      <div class="row">
        <Button
          kind="primary"
          icon={icons.present}
          onClick={() => {
            tour.turnTo(0);
            onClose();
            startPresenting();
          }}
        >
          {say("Present from the start", "从头演示")}
        </Button>
        <Button icon={icons.share} onClick={showDialog("share")}>
          {say("Share, or set as homework", "分享或布置为作业")}
        </Button>
      </div>
    </>
  );
}

/**
 * Saves at a pause in the typing, and when it is left. A new name holds in both languages.
 * @param {{ title: Text, label: string, placeholder: string, onChange: (title: Text) => void }} props
 */
function TitleBox({ title, label, placeholder, onChange }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  /** @param {string} value */
  function save(value) {
    const words = value.trim();
    if (words !== localize(title)) onChange(text(words, words));
  }
  useEffect(() => {
    const timer = typed ? setTimeout(save, PAUSE_MILLISECONDS, typed) : undefined;
    const saveNow = () => typed && save(typed);
    addEventListener("beforeunload", saveNow);
    return () => {
      clearTimeout(timer);
      removeEventListener("beforeunload", saveNow);
    };
  }, [typed]);
  return (
    <input
      class="input"
      aria-label={label}
      placeholder={placeholder}
      maxLength={LONGEST_TITLE}
      value={typed ?? localize(title)}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onBlur={({ currentTarget }) => {
        setTyped(null);
        save(currentTarget.value);
      }}
      onChange={({ currentTarget }) => save(currentTarget.value)}
    />
  );
}
