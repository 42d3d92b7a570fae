import { Button } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { say } from "../../base/language.js";
import { presentingDetails } from "../../base/layout.js";
import { stopPresenting } from "./presenting.js";

/** @param {{ workspace: import("../../workspace/workspace.js").Workspace }} props */
export function PresentControls({ workspace }) {
  const { guessing, toggleGuessing } = workspace.playback;
  return (
    <div class="present-controls">
      <Button
        kind="quiet"
        icon={icons.question}
        label={say("What happens next?", "猜猜下一步")}
        pressed={guessing.value}
        onClick={toggleGuessing}
      >
        {say("Guess", "猜一猜")}
      </Button>
      <Button
        icon={icons.sidebar}
        label={say("Show the details", "显示详情")}
        pressed={presentingDetails.value}
        onClick={() => {
          presentingDetails.value = !presentingDetails.value;
        }}
      />
      <Button
        icon={icons.close}
        label={say("Stop presenting", "退出演示")}
        onClick={() => stopPresenting(workspace)}
      />
    </div>
  );
}
