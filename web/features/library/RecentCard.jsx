import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { formatNumber, language, say } from "../../base/language.js";
import { scoreOf } from "../../workspace/answers.js";
import { Thumbnail } from "../../workspace/Thumbnail.jsx";

/** @import { RecentWork } from "../../workspace/parts.js" */
/** @import { Card } from "../../workspace/records.js" */

/** Running a larger input just for its picture would hold up the page. */
const LONGEST_PICTURED_TEXT = 200_000;
const LONGEST_NAME = 80;
const PENCIL = "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3";

/** @type {(count: number, one: string, many: string, zh: string) => string} */
const counted = (count, one, many, zh) =>
  say(
    `${formatNumber(count)}\u00a0${count === 1 ? one : many}`,
    `${formatNumber(count)}\u00a0${zh}`,
  );

/**
 * @param {{ workspace: RecentWork, card: Card, name: string, onOpen: () => void, onDelete: () => void,
 *   onRename: (name: string) => void }} props
 */
export function RecentCard({ workspace, card, name, onOpen, onDelete, onRename }) {
  const [isRenaming, setRenaming] = useState(false);
  const problem = workspace.findProblem(card.problem);
  const { questions, answers } = card;
  const facts = questions
    ? [say("Homework", "作业"), scoreOf(answers?.list ?? [], { length: questions })]
    : [
        card.kind === "class"
          ? counted(card.chapters, "file", "files", "份作业")
          : card.isLesson
            ? counted(card.chapters, "chapter", "chapters", "节")
            : counted(card.characters, "character", "characters", "个字符"),
        card.notes > 0 && counted(card.notes, "note", "notes", "条批注"),
      ];
  const findPicture = async () => {
    const document = await workspace.library.load(card.id);
    if (!document || document.chapter.text.length > LONGEST_PICTURED_TEXT) return null;
    const { chapter, place } = document;
    return workspace.engine.call("library.picture", chapter.problem, chapter.text, place.position);
  };

  return (
    <li class="saved">
      <button type="button" class="card" onClick={onOpen}>
        <span class="saved-picture">
          <code>{card.preview}</code>
          {card.kind === "input" && problem && <Thumbnail problem={problem} find={findPicture} />}
          {card.id === workspace.chapters.id && (
            <span class="badge">{say("Open now", "当前")}</span>
          )}
        </span>
        <strong>{name}</strong>
        <span class="small">{facts.filter(Boolean).join(" · ")}</span>
      </button>
      {isRenaming ? (
        <NameBox
          name={name}
          onDone={(typed) => {
            setRenaming(false);
            if (typed !== name) onRename(typed);
          }}
        />
      ) : (
        <div class="saved-foot">
          <span class="small">
            {new Date(card.usedAt).toLocaleString(language.value, {
              month: "short",
              day: "numeric",
              hour: "2-digit",
              minute: "2-digit",
              hourCycle: "h23",
            })}
          </span>
          <Button icon={PENCIL} label={say("Rename", "重命名")} onClick={() => setRenaming(true)} />
          <Button icon={icons.trash} label={say("Delete", "删除")} onClick={onDelete} />
        </div>
      )}
    </li>
  );
}

/** @param {{ name: string, onDone: (name: string) => void }} props */
function NameBox({ name, onDone }) {
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, []);
  return (
    <input
      ref={box}
      class="input"
      aria-label={say("Name", "名称")}
      defaultValue={name}
      maxLength={LONGEST_NAME}
      onBlur={({ currentTarget }) => onDone(currentTarget.value.trim())}
      onKeyDown={(event) => {
        const isComposing = event.isComposing || event.keyCode === 229;
        if (isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
        // Escape would close the whole dialog, and Enter press the card.
        event.preventDefault();
        if (event.key === "Escape") event.currentTarget.value = name;
        event.currentTarget.parentElement?.querySelector("button")?.focus();
      }}
    />
  );
}
