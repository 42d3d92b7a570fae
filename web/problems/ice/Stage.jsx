import { say } from "../../base/language.js";
import { StageCanvas } from "../../stage/StageCanvas.jsx";
import { interactionOf } from "./input/interaction.js";
import { mount } from "./mount.js";
import { CameraControls } from "./panels/CameraControls.jsx";
import { Prompt } from "./panels/Prompt.jsx";
import { Stock } from "./panels/Stock.jsx";
import { Tools } from "./panels/Tools.jsx";

/** @param {{ host: import("./types.js").IceHost }} props */
export function Stage({ host }) {
  const viewOnly = host.viewOnly.value;
  const label = say(
    "The ice field. Press Enter for a cursor, and ? for all the keys.",
    "冰雪场地。按回车显示光标，按 ? 查看全部按键。",
  );
  return (
    <div class="stage-view ice-stage" data-tool={interactionOf(host).tool.value}>
      <StageCanvas host={host} label={label} mount={mount}>
        {(navigation, focus) => (
          <>
            <div class="ice-top">
              {!viewOnly && <Tools host={host} focusStage={focus} />}
              <Stock host={host} />
              <Prompt host={host} />
            </div>
            <CameraControls host={host} navigation={navigation} />
          </>
        )}
      </StageCanvas>
    </div>
  );
}
