import { useLayoutEffect, useRef } from "preact/hooks";
import { FileButton } from "../../../base/controls.jsx";
import { say, text } from "../../../base/language.js";
import { toast } from "../../../base/toasts.js";
import { filesOf, firstOf, isClass } from "../../../workspace/receiving.js";
import "./editor.css";

/** @import { ComponentChildren } from "preact" */
/** @import { Editor } from "./editor.js" */

/**
 * An editor, under a bar that also opens a file into it.
 * @param {{ read: (file: File) => Promise<string>, editor: Editor,
 *   testId: string, megabytes: number,
 *   size: "whole" | "full" | "short", onClass?: (files: File[]) => void,
 *   menu?: ComponentChildren, children: ComponentChildren }} props
 *   `megabytes` is the largest file it takes.
 */
export function TextBox({ read, editor, testId, megabytes, size, onClass, menu, children }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const { readOnly } = editor.view.state;

  /** @param {File[]} files */
  const take = async (files) => {
    if (onClass && isClass(files)) return onClass(files);
    const file = firstOf(files);
    if (!file) return;
    if (file.size <= megabytes * 2 ** 20) return editor.receive(read(file));
    toast(
      text(
        `That file is larger than ${megabytes} MB, which is the limit here.`,
        `这个文件超过了 ${megabytes} MB 的上限。`,
      ),
    );
  };

  useLayoutEffect(() => {
    holder.current?.replaceChildren(editor.view.dom);
    // So that a paste lands here and not in the input. On a phone it would raise the keyboard.
    if (!editor.text.peek() && matchMedia("(pointer: fine)").matches) editor.view.focus();
  }, [editor]);

  return (
    <div
      class={`bug-box ${size}`}
      data-takes-files={!readOnly || undefined}
      onDropCapture={(event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        filesOf(event.dataTransfer).then(take);
      }}
    >
      <div class="bug-box-bar">
        {children}
        {!readOnly && (
          <FileButton
            label={say("Open a file", "打开文件")}
            testId={`${testId}-file`}
            multiple={Boolean(onClass)}
            onFiles={take}
          />
        )}
        {menu}
      </div>
      <div ref={holder} class="code-view" data-testid={testId} />
    </div>
  );
}
