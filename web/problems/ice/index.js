import { text } from "../../base/language.js";
import { framedStage } from "../../stage/StageFrame.jsx";
import { clearView } from "./clear-view.js";
import { paint } from "./draw/paint.js";
import { SHORTCUTS } from "./input/keyboard.js";
import { mount } from "./mount.js";
import { CameraControls } from "./panels/CameraControls.jsx";
import { Details } from "./panels/Details.jsx";
import { Prompt } from "./panels/Prompt.jsx";
import { Stock } from "./panels/Stock.jsx";
import { Tools } from "./panels/Tools.jsx";
import "./ice.css";

const label = text(
  "The ice field. Press Enter for a cursor, and ? for all the keys.",
  "冰雪场地。按回车显示光标，按 ? 查看全部按键。",
);

/** @type {import("../../base/view.js").ProblemView} */
export default {
  id: "ice",
  name: text("Ice house", "琪露诺的冰雪小屋"),
  credit: text("Luogu P3693", "洛谷 P3693"),
  goal: text(
    "Cirno freezes the ground, gathers blocks of ice and builds a house, one command at a time.",
    "琪露诺按照一条条指令冻结地面、收集冰砖，盖起一座小屋。",
  ),
  tryThis: text(
    "Try it: choose Remove and knock a block out.",
    "试一试：选择“移除”，拆掉一块冰砖。",
  ),
  shortcuts: SHORTCUTS,
  Stage: framedStage({ label, mount, Tools, Tally: Stock, Prompt, CameraControls }),
  Details,
  paint,
  clearView,
};
