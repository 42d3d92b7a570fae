import { say } from "../../base/language.js";
import { StageFrame } from "../../stage/StageFrame.jsx";
import { mount } from "./mount.js";
import { CameraControls } from "./panels/CameraControls.jsx";
import { Prompt } from "./panels/Prompt.jsx";
import { Score } from "./panels/Score.jsx";
import { Tools } from "./panels/Tools.jsx";

/** @param {{ host: import("./types.js").BoardHost, tip?: string }} props */
export function Stage({ host, tip }) {
  const label = say(
    "The board. Press Enter for a cursor, move it with the arrow keys, then press Enter and two directions to play.",
    "棋盘。按回车显示光标，用方向键移动；再按回车并选两个方向，即完成一次操作。",
  );
  return (
    <StageFrame host={host} label={label} tip={tip} mount={mount}>
      {(navigation, focus) => ({
        tools: <Tools host={host} focusStage={focus} />,
        tally: <Score host={host} />,
        prompt: <Prompt host={host} />,
        camera: <CameraControls host={host} navigation={navigation} />,
      })}
    </StageFrame>
  );
}
