import { useSignal } from "@preact/signals";
import { Button } from "../../base/controls.jsx";
import { say } from "../../base/language.js";
import { switchTo } from "./switching.js";
import { waitingVersion } from "./updates.js";
import "./offline.css";

/**
 * Offers a new deployment. Nothing changes until the user agrees.
 * @param {{ beforeReload?: () => unknown }} props Awaited first, to save work in progress.
 */
export function UpdateNotice({ beforeReload }) {
  const otherTabs = useSignal(false);
  const version = waitingVersion.value;
  if (!version) return null;

  const update = async () => {
    await beforeReload?.();
    otherTabs.value = !(await switchTo(version));
  };
  const postpone = () => {
    waitingVersion.value = null;
  };
  return (
    <div class="update-notice row" role="status" data-testid="update-notice">
      <span>
        {otherTabs.value
          ? say("Close your other Frostboard tabs first.", "请先关闭其他 Frostboard 标签页。")
          : say("A new version is ready.", "新版本已就绪。")}
      </span>
      <Button kind="primary" onClick={update}>
        {say("Update", "更新")}
      </Button>
      <Button kind="quiet" onClick={postpone}>
        {say("Later", "稍后")}
      </Button>
    </div>
  );
}
