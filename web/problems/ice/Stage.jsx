import { say } from "../../base/language.js";
import { StageFrame } from "../../stage/StageFrame.jsx";
import { interactionOf } from "./input/interaction.js";
import { mount } from "./mount.js";
import { CameraControls } from "./panels/CameraControls.jsx";
import { Prompt } from "./panels/Prompt.jsx";
import { Stock } from "./panels/Stock.jsx";
import { Tools } from "./panels/Tools.jsx";

/** @param {{ host: import("./types.js").IceHost, tip?: string }} props */
export function Stage({ host, tip }) {
  const label = say(
    "The ice field. Press Enter for a cursor, and ? for all the keys.",
    "冰雪场地。按回车显示光标，按 ? 查看全部按键。",
  );
  const cursor = interactionOf(host).tool.value === "look" ? "pan" : "aim";
  return (
    <StageFrame host={host} label={label} tip={tip} cursor={cursor} mount={mount}>
      {(navigation, focus) => ({
        tools: <Tools host={host} focusStage={focus} />,
        tally: <Stock host={host} />,
        prompt: <Prompt host={host} />,
        camera: <CameraControls host={host} navigation={navigation} />,
      })}
    </StageFrame>
  );
}
