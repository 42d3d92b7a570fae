import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { localize, say, text } from "../../base/language.js";
import { noteAt, noteSpan } from "../../workspace/notes.js";
import "./notes.css";

/** @import { Frame } from "../../base/types.js" */
/** @import { Notes } from "../../workspace/parts.js" */

/** The frame whose note is being written, and the document that it belongs to. */
const writing = signal(/** @type {{ frame: Frame, opening: number } | null} */ (null));

/** @param {{ workspace: Notes }} props */
export function NoteButton({ workspace: { evaluation, described, playback, input, opening } }) {
  const frame = described.value?.frame;
  if (!frame || !noteSpan(frame)) return null;
  return (
    <Button
      icon={icons.note}
      label={
        noteAt(input.notes.value, frame)
          ? say("Edit the note", "编辑批注")
          : say("Add a note", "添加批注")
      }
      // A frame's span is only good for the text that Python read.
      disabled={!evaluation.current.value || playback.upcoming.value !== null}
      onClick={() => {
        playback.pause();
        writing.value = { frame: evaluation.moment.peek()?.frame ?? frame, opening: opening.value };
      }}
    />
  );
}

/** @param {{ workspace: Notes }} props */
export function NoteBox({ workspace }) {
  if (writing.value?.opening === workspace.opening.value) {
    const close = () => {
      writing.value = null;
    };
    return <NoteEditor workspace={workspace} frame={writing.value.frame} onDone={close} />;
  }
  const frame = workspace.described.value?.frame;
  const note = frame && noteAt(workspace.input.notes.value, frame);
  if (!note) return null;
  return (
    <p class="note" data-testid="note">
      {localize(note.text)}
    </p>
  );
}

/**
 * Saves when the focus leaves it, for whatever reason.
 * @param {{ workspace: Notes, frame: Frame, onDone: () => void }} props
 */
function NoteEditor({ workspace: { input }, frame, onDone }) {
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [note] = useState(() => noteAt(input.notes.peek(), frame));
  useLayoutEffect(() => box.current?.focus(), []);
  return (
    <div class="note note-editor">
      <textarea
        ref={box}
        class="input"
        rows={3}
        aria-label={say("Note on this step", "这一步的批注")}
        placeholder={say(
          "A caption for this step. It travels in the link.",
          "演示时显示为这一步的字幕，会随链接一起分享。",
        )}
        defaultValue={note ? localize(note.text) : ""}
        onChange={({ currentTarget: { value } }) => input.setNote(frame, text(value, value))}
        onBlur={onDone}
        onKeyDown={(event) => {
          const done = event.key === "Escape" || (event.key === "Enter" && !event.shiftKey);
          if (!done || event.isComposing) return;
          event.preventDefault();
          const panel = event.currentTarget.closest("[tabindex]");
          if (panel instanceof HTMLElement) panel.focus();
        }}
      />
      <span class="muted">
        {say("Enter saves. An empty note is removed.", "按回车保存，留空即删除。")}
      </span>
    </div>
  );
}
