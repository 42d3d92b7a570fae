import { Callout } from "../base/controls.jsx";
import { say } from "../base/language.js";

/** @param {{ library: Pick<import("./library.js").Library, "cannotSave"> }} props */
export function StorageWarning({ library }) {
  if (!library.cannotSave.value) return null;
  return (
    <Callout tone="warn" testId="cannot-save">
      {say(
        "This browser's storage is blocked or full, so your work is not saved. Download it, or back up everything under More > Recent work.",
        "浏览器存储被禁用或已满，你的内容没有保存。请下载，或在“更多 > 最近的草稿”里备份全部。",
      )}
    </Callout>
  );
}
