import { Icon, icons } from "../../base/icons.jsx";
import { say } from "../../base/language.js";
import { isSingleFile, isStored } from "./updates.js";
import "./offline.css";

export function OfflineStatus() {
  if (isSingleFile) return null;
  return (
    <p class="offline-status muted" data-testid="offline-status">
      <Icon path={isStored.value ? icons.check : icons.info} />
      {isStored.value
        ? say(
            "Ready for offline use. C++ is stored when it is first used.",
            "已可离线使用。C++ 编译器会在首次使用时保存。",
          )
        : say("Opening this site still needs the network.", "本站目前还需要联网才能打开。")}
    </p>
  );
}
