import { text } from "../../base/language.js";
import { clearView } from "./clear-view.js";
import { paint } from "./draw/paint.js";
import { SHORTCUTS } from "./input/keyboard.js";
import { Details } from "./panels/Details.jsx";
import { Stage } from "./Stage.jsx";
import "./ice.css";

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
  Stage,
  Details,
  paint,
  clearView,
};
