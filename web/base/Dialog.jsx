import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./controls.jsx";
import { icons } from "./icons.jsx";
import { say } from "./language.js";

/** @import { ComponentChildren } from "preact" */

/**
 * A modal dialog, open for as long as it is rendered.
 * @param {{ title: string, wide?: boolean, onClose: () => void, children: ComponentChildren }} props
 */
export function Dialog({ title, wide, onClose, children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const titleId = useId();

  useLayoutEffect(() => {
    const opener = document.activeElement;
    const dialog = element.current;
    dialog?.showModal();
    // Otherwise Close has the focus, and Enter would throw a form away.
    const field = dialog?.querySelector(".dialog-body > form input");
    if (field instanceof HTMLElement) field.focus();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={element}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={titleId}
      onCancel={onClose}
      onPointerDown={(event) => event.target === element.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button icon={icons.close} label={say("Close", "关闭")} onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}
