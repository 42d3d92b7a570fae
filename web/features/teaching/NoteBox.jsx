import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { language, localize, say, text } from "../../base/language.js";
import { noteAt, withNote } from "../../workspace/notes.js";
import "./notes.css";

/** @import { Frame } from "../../base/types.js" */
/** @import { Notes } from "../../workspace/parts.js" */

/** Safari sends the Enter that confirms Chinese input after composing has ended, with this code. */
const COMPOSING_KEY_CODE = 229;

/** The frame whose note is being written, and the document that it belongs to. */
const writing = signal(/** @type {{ frame: Frame, opening: number } | null} */ (null));

/**
 * A frame's span is only good for the text that Python read.
 * @param {Notes} workspace
 */
const canWrite = ({ evaluation, playback }) =>
  evaluation.current.value && playback.upcoming.value === null;

/** @param {{ workspace: Notes }} props */
export function NoteButton({ workspace }) {
  const { evaluation, described, playback, input, opening } = workspace;
  const frame = described.value?.frame;
  if (!frame) return null;
  return (
    <Button
      icon={icons.note}
      label={
        noteAt(input.notes.value, frame)
          ? say("Edit the note", "编辑批注")
          : say("Add a note", "添加批注")
      }
      disabled={!canWrite(workspace)}
      onClick={() => {
        playback.pause();
        writing.value = { frame: evaluation.moment.peek()?.frame ?? frame, opening: opening.value };
      }}
    />
  );
}

/** @param {{ workspace: Notes }} props */
export function NoteBox({ workspace }) {
  const frame = workspace.described.value?.frame;
  const note = frame && noteAt(workspace.input.notes.value, frame);
  return (
    <>
      {writing.value?.opening === workspace.opening.value ? (
        <NoteEditor workspace={workspace} frame={writing.value.frame} />
      ) : (
        note && (
          <p class="note" data-testid="note">
            {localize(note.text)}
          </p>
        )
      )}
      <WaitingNotes workspace={workspace} />
    </>
  );
}

/**
 * Saves each keystroke, all as one step of undo. Escape puts back what was there.
 * @param {{ workspace: Notes, frame: Frame }} props
 */
function NoteEditor({ workspace: { input }, frame }) {
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [before] = useState(input.notes.peek());
  const [shownIn] = useState(/** @type {"en" | "zh"} */ (language.peek()));
  const old = noteAt(before, frame)?.text;
  useLayoutEffect(() => box.current?.focus(), []);

  /** @param {string} value */
  function write(value) {
    const words = old && old.en !== old.zh ? { ...old, [shownIn]: value } : text(value, value);
    input.setNotes(withNote(before, frame, words), input.notes.peek() !== before);
  }
  return (
    <div class="note note-editor stack">
      <textarea
        ref={box}
        class="input"
        rows={3}
        aria-label={say("Note on this step", "这一步的批注")}
        placeholder={say(
          "A caption for this step. It travels in the link.",
          "演示时显示为这一步的字幕，会随链接一起分享。",
        )}
        defaultValue={old?.[shownIn] ?? ""}
        onInput={(event) => write(event.currentTarget.value)}
        onBlur={() => {
          writing.value = null;
        }}
        onKeyDown={(event) => {
          const done = event.key === "Escape" || (event.key === "Enter" && !event.shiftKey);
          if (!done || event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
          event.preventDefault();
          if (event.key === "Escape" && input.notes.peek() !== before) input.setNotes(before, true);
          const panel = event.currentTarget.closest("[tabindex]");
          if (panel instanceof HTMLElement) panel.focus();
        }}
      />
      <span class="muted">
        {say(
          "Enter saves, Esc cancels. An empty note is removed.",
          "按回车保存，按 Esc 取消，留空即删除。",
        )}
      </span>
    </div>
  );
}

/** @param {{ workspace: Notes }} props */
function WaitingNotes({ workspace }) {
  const { input, playback, evaluation } = workspace;
  const waiting = playback.notePlaces.waiting.value;
  const frame = evaluation.moment.value?.frame;
  if (!waiting.length) return null;
  const isFree = frame && canWrite(workspace) && !noteAt(input.notes.value, frame);
  const count = waiting.length;
  return (
    <details class="waiting-notes" data-testid="waiting-notes" open={count <= 2}>
      <summary>
        {say(
          count > 1 ? `${count} notes have lost their steps` : "A note has lost its step",
          `有 ${count} 条批注找不到原来的步骤`,
        )}
      </summary>
      {waiting.map((note, index) => {
        const others = () => input.notes.peek().filter((other) => other !== note);
        return (
          <div class="note" key={index}>
            {note.waiting && <code>{note.waiting}</code>}
            <p>{localize(note.text)}</p>
            <div class="row">
              <Button
                disabled={!isFree}
                onClick={() => frame && input.setNotes(withNote(others(), frame, note.text))}
              >
                {say("Put it on this step", "放到这一步")}
              </Button>
              <Button kind="quiet" onClick={() => input.setNotes(others())}>
                {say("Delete", "删除")}
              </Button>
            </div>
          </div>
        );
      })}
    </details>
  );
}
