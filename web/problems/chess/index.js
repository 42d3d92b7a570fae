import { text } from "../../base/language.js";
import { framedStage } from "../../stage/StageFrame.jsx";
import { paint } from "./draw/paint.js";
import { interactionOf } from "./input/interaction.js";
import { SHORTCUTS } from "./input/keyboard.js";
import { mount } from "./mount.js";
import { CameraControls } from "./panels/CameraControls.jsx";
import { Details } from "./panels/Details.jsx";
import { Prompt } from "./panels/Prompt.jsx";
import { Score } from "./panels/Score.jsx";
import { Tools } from "./panels/Tools.jsx";
import "./chess.css";
import "./panels/details.css";

const label = text(
  "The board. Press Enter for a cursor, move it with the arrow keys, then press Enter and two directions to play.",
  "棋盘。按回车显示光标，用方向键移动；再按回车并选两个方向，即完成一次操作。",
);

/** @type {import("../../base/view.js").ProblemView} */
export default {
  id: "chess",
  name: text("Pair elimination", "消棋子"),
  credit: text("Luogu P3341", "洛谷 P3341"),
  goal: text(
    "Clear the board: stand on an empty cell and look two ways, and if the nearest pieces match, both go.",
    "把棋盘消干净：站在空格上朝两个方向看，最近的两枚棋子同色，就一起消去。",
  ),
  tryThis: text(
    "Try it: choose an empty cell, then two of its arrows.",
    "试一试：点一个空格，再点它周围的两个箭头。",
  ),
  shortcuts: SHORTCUTS,
  Stage: framedStage({ label, mount, Tools, Tally: Score, Prompt, CameraControls }),
  Details,
  paint,
  pickedOut: (host) => interactionOf(host).story.value,
  detailedTracks: ["algorithm"],
};
