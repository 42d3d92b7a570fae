import { Button } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { say } from "../../base/language.js";
import { presentingDetails } from "../../base/layout.js";
import { stopPresenting } from "./presenting.js";

/** @param {{ guessing: boolean, onGuess: () => void }} props */
export function PresentControls({ guessing, onGuess }) {
  return (
    <div class="present-controls">
      <Button
        kind="quiet"
        icon={icons.question}
        label={say("What happens next?", "猜猜下一步")}
        pressed={guessing}
        onClick={onGuess}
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
        onClick={stopPresenting}
      />
    </div>
  );
}
