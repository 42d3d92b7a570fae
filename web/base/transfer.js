// Ways for text and files to leave the page.

import { text } from "./language.js";
import { toast } from "./toasts.js";

export const COPIED = text("Copied", "已复制");
export const NOT_COPIED = text(
  "The browser would not copy it. Select it and copy by hand.",
  "浏览器不允许复制，请选中后手动复制。",
);

/**
 * @param {string} name
 * @param {Blob | string} content
 */
export function download(name, content) {
  const blob = content instanceof Blob ? content : new Blob([content], { type: "text/plain" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  // Some browsers read the blob only after the user has chosen where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Resolves to whether the text reached the clipboard.
 * @param {string} content
 */
export async function copyText(content) {
  try {
    await navigator.clipboard.writeText(content);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, but still has the older command.
    /** @param {ClipboardEvent} event */
    const supply = (event) => {
      event.clipboardData?.setData("text/plain", content);
      event.preventDefault();
      event.stopPropagation();
    };
    document.addEventListener("copy", supply, true);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply, true);
    return copied;
  }
}

/** @param {string} content */
export async function copyAndTell(content) {
  toast((await copyText(content)) ? COPIED : NOT_COPIED);
}
