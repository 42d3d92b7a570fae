// Playing and editing by keyboard. Left and Right step through the timeline, so the board takes
// the arrows only while its cursor is out.

import { text } from "../../../base/language.js";
import { clamp } from "../../../base/numbers.js";
import { cellAt } from "../draw/camera.js";
import { STEPS } from "../types.js";

/** @import { Hand } from "./hand.js" */
/** @import { Navigation } from "./navigation.js" */
/** @import { Sheet } from "../draw/sheet.js" */
/** @import { BoardHost, Cell, Direction, Spot } from "../types.js" */

export const SHORTCUTS = [
  {
    keys: "Enter",
    does: text("Bring out the cursor, then choose its cell", "显示光标，再按则选中所在的格子"),
  },
  {
    keys: "↑ ↓ ← →",
    does: text(
      "Move the cursor (with Shift, by ten), or choose a direction",
      "移动光标（按住 Shift 每次十格），或选择方向",
    ),
  },
  {
    keys: "U D L R",
    does: text(
      "Look that way from the cursor; two make a move",
      "从光标处朝这个方向看，两个方向组成一次操作",
    ),
  },
  { keys: "Esc", does: text("Cancel, then put the cursor away", "取消，再按则收起光标") },
  { keys: "H", does: text("Hint", "提示") },
  { keys: "E", does: text("Edit the board", "编辑棋盘") },
  { keys: "Delete", does: text("While editing, delete the pair", "编辑时删除这一对") },
  {
    keys: "+ − 0",
    does: text("Zoom in, zoom out, show the whole board", "放大、缩小、显示整个棋盘"),
  },
];

/** @type {Record<string, Direction | undefined>} */
const ARROWS = { arrowup: "U", arrowdown: "D", arrowleft: "L", arrowright: "R" };
/** @type {Record<string, Direction | undefined>} */
const LETTERS = { u: "U", d: "D", l: "L", r: "R" };
const LONG_STRIDE = 10;

/**
 * @param {BoardHost} host
 * @param {Hand} hand
 * @param {Navigation} navigation
 * @param {() => Sheet | null} drawn
 * @returns {(event: KeyboardEvent) => void}
 */
export function keyHandler(host, hand, navigation, drawn) {
  // Keys can come faster than Python answers, and each must see what the one before did.
  let earlier = Promise.resolve();
  /** @param {() => unknown} action */
  const inTurn = (action) => {
    const opening = () => host.moment.peek()?.opening;
    const meantFor = opening();
    earlier = earlier.then(() => opening() === meantFor && action()).then(() => {}, reportError);
  };

  /** @param {Cell} cell */
  async function putCursor(cell) {
    hand.cursor.value = cell;
    hand.point(cell);
    navigation.reveal([cell]);
    /** @type {Spot | null} */
    const spot = await host.ask("look", ...cell);
    if (spot) host.announce(describeSpot(spot));
  }

  /**
   * @param {Sheet} sheet
   * @param {Direction} direction
   * @param {number} stride
   */
  async function steer({ grid }, direction, stride) {
    const from = hand.cursor.value;
    if (hand.aim.value || !from) return hand.chooseDirection(direction);
    const [x, y] = [grid.rows, grid.columns].map((axis, at) =>
      axis.coordinateOf(
        clamp(axis.slotOf(from[at]) + stride * STEPS[direction][at], 1, axis.slots),
      ),
    );
    await putCursor([x, y]);
  }

  /** @param {Direction} direction */
  async function look(direction) {
    if (!hand.aim.value && hand.cursor.value) await hand.standOn(hand.cursor.value);
    await hand.chooseDirection(direction);
  }

  /**
   * What a key does now, if the board has a use for it.
   * @param {KeyboardEvent} event
   * @param {Sheet} sheet
   * @returns {(() => unknown) | undefined}
   */
  function actionFor(event, sheet) {
    const key = event.key.toLowerCase();
    if (key === "+" || key === "=") return () => navigation.zoomBy(2);
    if (key === "-") return () => navigation.zoomBy(0.5);
    if (key === "0") return navigation.fit;
    if (host.viewOnly.value) return;
    const active = hand.cursor.value || hand.aim.value;
    const [arrow, letter] = [ARROWS[key], LETTERS[key]];
    if (arrow && active) return () => steer(sheet, arrow, event.shiftKey ? LONG_STRIDE : 1);
    if (letter && active && !hand.editing.value) return () => look(letter);
    if (key === "enter" && active) return () => hand.cursor.value && hand.press(hand.cursor.value);
    if (key === "enter" || arrow === "U" || arrow === "D")
      return () => putCursor(firstCursor(sheet));
    if (key === "h" && !host.guessing.value) return hand.hint;
    if (key === "e") return () => hand.setEditing(!hand.editing.value);
    if ((key === "delete" || key === "backspace") && hand.editing.value) return hand.deletePair;
    if (key === "escape" && (active || hand.editing.value || hand.story.value)) return backOut;
  }

  function backOut() {
    if (hand.putDown()) return;
    if (!hand.cursor.value) hand.setEditing(false);
    hand.cursor.value = null;
    hand.point(null);
  }

  return (event) => {
    const sheet = drawn();
    if (!sheet || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = actionFor(event, sheet);
    if (!action) return;
    event.preventDefault();
    inTurn(action);
  };
}

/**
 * The top left cell if the whole board is in view, or else the one in the middle of the view.
 * @param {Sheet} sheet
 * @returns {Cell}
 */
function firstCursor(sheet) {
  const { camera, size } = sheet;
  const middle = cellAt(sheet, [size.width / 2, size.height / 2]);
  return middle && (camera.left < 0 || camera.top < 0) ? middle : [1, 1];
}

/** @param {Spot} spot */
function describeSpot({ x, y, piece, rays }) {
  if (piece) {
    return text(
      `Row ${x}, column ${y}: colour ${piece >> 1}.`,
      `第 ${x} 行第 ${y} 列：颜色 ${piece >> 1}。`,
    );
  }
  const [up, down, left, right] = rays.map(({ colour }) =>
    colour ? text(`${colour}`, `${colour}`) : text("nothing", "没有棋子"),
  );
  return text(
    `Row ${x}, column ${y}: empty. Up ${up.en}, down ${down.en}, left ${left.en}, right ${right.en}.`,
    `第 ${x} 行第 ${y} 列：空格。上方 ${up.zh}，下方 ${down.zh}，左侧 ${left.zh}，右侧 ${right.zh}。`,
  );
}
