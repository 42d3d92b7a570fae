import { say } from "../../base/language.js";
import { StageCanvas } from "../../stage/StageCanvas.jsx";
import { mount } from "./mount.js";
import { CameraControls } from "./panels/CameraControls.jsx";
import { Legend, Score } from "./panels/Score.jsx";
import { Tools } from "./panels/Tools.jsx";

/** @param {{ host: import("./types.js").BoardHost }} props */
export function Stage({ host }) {
  const viewOnly = host.viewOnly.value;
  const label = say(
    "The board. Press Enter for a cursor, move it with the arrow keys, then press Enter and two directions to play.",
    "棋盘。按回车显示光标，用方向键移动；再按回车并选两个方向，即完成一次操作。",
  );
  return (
    <div class="stage-view board-stage">
      <StageCanvas host={host} label={label} mount={mount}>
        {(navigation, focus) => (
          <>
            {!viewOnly && <Tools host={host} focusStage={focus} />}
            <Score host={host} />
            <Legend host={host} />
            <CameraControls host={host} navigation={navigation} />
          </>
        )}
      </StageCanvas>
    </div>
  );
}
