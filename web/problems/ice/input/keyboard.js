// Building and looking with the keyboard alone.

import { text } from "../../../base/language.js";
import { ZOOM_KEYS } from "../../../stage/keys.js";
import { solidsOf } from "../draw/solids.js";
import { changeView, showLayers } from "../view-state.js";
import { withinReach, worksOnGround } from "./picking.js";

/** @import { Press, Shortcut } from "../../../stage/keys.js" */
/** @import { Cell, IceHost, Picture } from "../types.js" */

/**
 * @typedef {object} Context
 * @property {IceHost} host
 * @property {import("./interaction.js").Interaction} interaction
 * @property {import("./navigation.js").Navigation} navigation
 * @property {Picture} picture
 * @property {import("../view-state.js").View} view
 */

const TOOLS = /** @type {const} */ (["look", "barrage", "put", "remove", "footprint"]);
// Clockwise from left, as the unturned field is seen from above.
const STEPS = [
  [0, -1, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [1, 0, 0],
];

/** Shift with a letter belongs to the page. @param {Press} press */
const isPlain = ({ shift }) => !shift;
/** @param {Press & Context} press */
const hasTools = ({ shift, host }) => !shift && !host.viewOnly.peek();
/** @param {Context} context */
const isActive = ({ interaction: { tool, reach } }) =>
  tool.peek() !== "look" || reach.peek()?.byKeyboard;

/** @type {Shortcut<Context>[]} */
export const SHORTCUTS = [
  {
    keys: "L / B / P / X / H",
    does: text(
      "Look, barrage, put, remove, draw the house plan",
      "查看、弹幕、放置、移除、画房屋范围",
    ),
    when: hasTools,
    run: ({ interaction, index }) => interaction.take(TOOLS[index]),
  },
  {
    keys: "Enter",
    does: text("Show the cursor, or use the tool at it", "显示光标，或在光标处使用工具"),
    run(press) {
      const reach = press.interaction.reach.peek();
      return reach?.byKeyboard ? press.interaction.use(reach) : moveCursor(press, [0, 0, 0]);
    },
  },
  {
    keys: "← ↑ → ↓",
    does: text("Move the cursor", "移动光标"),
    when: isActive,
    run: (press) => moveCursor(press, STEPS[(press.index - press.view.turn + 4) % 4]),
  },
  {
    keys: "W / S",
    does: text("Raise or lower the cursor", "升高或降低光标"),
    when: isActive,
    run: (press) => moveCursor(press, [0, 0, press.key === "W" ? 1 : -1]),
  },
  {
    keys: "Shift",
    does: text(
      "With those: drag out a row, a barrage or the plan",
      "配合以上按键：拉出一排冰砖、弹幕或房屋范围",
    ),
  },
  {
    keys: "Esc",
    does: text("Put the tool and the cursor away", "收起工具和光标"),
    when: isActive,
    run: ({ interaction }) => interaction.drop(),
  },
  {
    keys: "G / M",
    does: text("Gather frozen squares, or get more blocks", "收集冻好的格子，或直接获取一批冰砖"),
    when: hasTools,
    run: ({ interaction, key }) => (key === "G" ? interaction.gather() : interaction.getBlocks()),
  },
  {
    keys: "R / F",
    does: text("Put the roof on, or finish it for me", "铺上屋顶，或帮我建完"),
    when: hasTools,
    run: ({ interaction, key }) => (key === "R" ? interaction.putRoofOn() : interaction.finish()),
  },
  {
    keys: "Q / E",
    does: text("Turn left or right", "向左或向右旋转"),
    when: isPlain,
    run: ({ navigation, key }) => navigation.turn(key === "Q" ? 1 : -1),
  },
  ZOOM_KEYS,
  {
    keys: "T / V",
    does: text("Look from the top, or see through the walls", "俯视，或透视墙壁"),
    when: isPlain,
    run: ({ host, view, key }) =>
      changeView(host, key === "T" ? { top: !view.top } : { glass: !view.glass }),
  },
  {
    keys: "[ / ]",
    does: text("Cut away a layer, or bring one back", "切去一层，或恢复一层"),
    run({ host, view: { layers }, picture, key }) {
      const { height } = solidsOf(picture);
      if (key === "[") showLayers(host, Math.min(layers, height) - 1);
      else showLayers(host, layers + 1 < height ? layers + 1 : Infinity);
    },
  },
];

/** @type {(press: Press & Context, step: number[]) => void} */
function moveCursor({ interaction, picture, shift }, step) {
  const [tool, reach] = [interaction.tool.peek(), interaction.reach.peek()];
  /** @type {Cell} */
  const from = reach?.end ?? [picture.site.footprint.top, picture.site.footprint.left, 0];
  const end = withinReach(picture, [from[0] + step[0], from[1] + step[1], from[2] + step[2]]);
  if (worksOnGround(tool)) end[2] = 0;
  const start = shift && tool !== "look" ? (reach?.start ?? from) : end;
  interaction.point({ start, end, byKeyboard: true });
}
