// Building and looking with the keyboard alone.

import { text } from "../../../base/language.js";
import { solidsOf } from "../draw/solids.js";
import { changeView, FITTED, readView, showLayers, turnView, zoomView } from "../view-state.js";
import { withinReach, worksOnGround } from "./picking.js";

/** @import { Size } from "../../../base/types.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Sight } from "./picking.js" */
/** @import { Cell, IceHost } from "../types.js" */

export const SHORTCUTS = [
  {
    keys: "L / B / P / X / H",
    does: text(
      "Look, barrage, put, remove, draw the house plan",
      "查看、弹幕、放置、移除、画房屋范围",
    ),
  },
  {
    keys: "Enter",
    does: text("Show the cursor, or use the tool at it", "显示光标，或在光标处使用工具"),
  },
  { keys: "← ↑ → ↓", does: text("Move the cursor", "移动光标") },
  { keys: "W / S", does: text("Raise or lower the cursor", "升高或降低光标") },
  {
    keys: "Shift",
    does: text(
      "With those: drag out a row, a barrage or the plan",
      "配合以上按键：拉出一排冰砖、弹幕或房屋范围",
    ),
  },
  { keys: "Esc", does: text("Put the tool and the cursor away", "收起工具和光标") },
  {
    keys: "G / M",
    does: text("Gather frozen squares, or get more blocks", "收集冻好的格子，或直接获取一批冰砖"),
  },
  { keys: "R / F", does: text("Put the roof on, or finish it for me", "铺上屋顶，或帮我建完") },
  { keys: "Q / E", does: text("Turn left or right", "向左或向右旋转") },
  { keys: "+ / - / 0", does: text("Zoom in, zoom out, fit", "放大、缩小、适应窗口") },
  { keys: "T / V", does: text("Look from the top, or see through the walls", "俯视，或透视墙壁") },
  { keys: "[ / ]", does: text("Cut away a layer, or bring one back", "切去一层，或恢复一层") },
];

// Clockwise from up, as the unturned field is seen from above.
const ARROWS = ["arrowup", "arrowright", "arrowdown", "arrowleft"];
const STEPS = [
  [-1, 0, 0],
  [0, 1, 0],
  [1, 0, 0],
  [0, -1, 0],
];
/** @type {Record<string, number[]>} */
const CLIMBS = { w: [0, 0, 1], s: [0, 0, -1] };

/**
 * @param {KeyboardEvent} event
 * @param {IceHost} host
 * @param {Hand} hand
 * @param {Sight} drawn
 * @param {Size} size
 */
export function handleKey(event, host, hand, drawn, size) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // Keys can come faster than frames, so the view that was last drawn may be behind.
  const sight = { ...drawn, view: readView(host.view.peek()) };
  const key = event.key.toLowerCase();
  const plainActions = {
    ...viewActions(host, sight),
    ...(!host.viewOnly.peek() && toolActions(hand)),
  };
  // Shift with a letter belongs to the page.
  const isPlain = !event.shiftKey || !/^[a-z]$/.test(key);
  const action = cursorAction(key, event.shiftKey, hand, sight) ?? (isPlain && plainActions[key]);
  if (!action) return;
  event.preventDefault();
  const before = hand.reach.peek();
  action();
  const reach = hand.reach.peek();
  if (reach?.byKeyboard && reach !== before) keepInView(host, sight, size, reach.end);
}

/** @type {(key: string, extending: boolean, hand: Hand, sight: Sight) => (() => unknown) | undefined} */
function cursorAction(key, extending, hand, { picture, view }) {
  const [tool, reach] = [hand.tool.peek(), hand.reach.peek()];
  const active = tool !== "look" || reach?.byKeyboard;
  /** @param {number[]} step */
  const move = (step) => {
    const from = reach?.end ?? [picture.site.footprint.top, picture.site.footprint.left, 0];
    const to = /** @type {Cell} */ (from.map((value, axis) => value + step[axis]));
    const end = withinReach(picture, to);
    if (worksOnGround(tool)) end[2] = 0;
    const start = extending && tool !== "look" ? (reach?.start ?? /** @type {Cell} */ (from)) : end;
    hand.point({ start, end, byKeyboard: true });
  };
  if (key === "enter") return reach?.byKeyboard ? () => hand.use() : () => move([0, 0, 0]);
  if (!active) return undefined;
  if (key === "escape") return () => hand.drop();
  const step = ARROWS.includes(key)
    ? STEPS[(ARROWS.indexOf(key) - view.turn + 4) % 4]
    : CLIMBS[key];
  return step && (() => move(step));
}

/** @type {(host: IceHost, sight: Sight) => Record<string, () => unknown>} */
function viewActions(host, { view, picture }) {
  return {
    q: () => turnView(host, 1),
    e: () => turnView(host, -1),
    "+": () => zoomView(host, 1.4),
    "=": () => zoomView(host, 1.4),
    "-": () => zoomView(host, 1 / 1.4),
    0: () => changeView(host, FITTED),
    t: () => changeView(host, { top: !view.top }),
    v: () => changeView(host, { glass: !view.glass }),
    "[": () => showLayers(host, Math.min(view.layers, solidsOf(picture).height) - 1),
    "]": () =>
      showLayers(host, view.layers + 1 < solidsOf(picture).height ? view.layers + 1 : Infinity),
  };
}

/** @type {(hand: Hand) => Record<string, () => unknown>} */
function toolActions(hand) {
  return {
    l: () => hand.take("look"),
    b: () => hand.take("barrage"),
    p: () => hand.take("put"),
    x: () => hand.take("remove"),
    h: () => hand.take("footprint"),
    g: hand.gather,
    m: hand.getBlocks,
    r: hand.putRoofOn,
    f: hand.finish,
  };
}

/** The camera follows the cursor, which is how the keyboard pans.
 * @type {(host: IceHost, sight: Sight, size: Size, cell: Cell) => void}
 */
function keepInView(host, { camera, view }, { width, height }, cell) {
  const [x, y] = camera.centreOf(cell);
  if (x > 0 && y > 0 && x < width && y < height) return;
  const unit = Math.min(width, height);
  changeView(host, { x: view.x + (width / 2 - x) / unit, y: view.y + (height / 2 - y) / unit });
}
