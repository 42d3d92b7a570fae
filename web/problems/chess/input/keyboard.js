// Playing and editing by keyboard. Left and Right step through the timeline, so the board takes
// the arrows only while its cursor is out.

import { text } from "../../../base/language.js";
import { clamp } from "../../../base/numbers.js";
import { ZOOM_KEYS } from "../../../stage/keys.js";
import { cellAt } from "../draw/camera.js";
import { DIRECTIONS, STEPS } from "../types.js";

/** @import { Pen } from "../draw/pen.js" */
/** @import { BoardHost, Cell, Direction, Spot } from "../types.js" */

/**
 * @typedef {object} Context
 * @property {BoardHost} host
 * @property {import("./interaction.js").Interaction} interaction
 * @property {import("./navigation.js").Navigation} navigation
 * @property {Pen} pen
 * @property {Cell | null} pointed
 */

const LONG_STRIDE = 10;

/** @param {Context} context */
const hasTools = ({ host }) => !host.viewOnly.value;
/** @param {Context} context */
const isActive = ({ interaction }) => interaction.cursor.value || interaction.aim.value;
/** @param {Context} context */
const isEditing = ({ interaction }) => interaction.editing.value;

/** @type {import("../../../stage/keys.js").Shortcut<Context>[]} */
export const SHORTCUTS = [
  {
    keys: "Enter",
    does: text("Bring out the cursor, then choose its cell", "显示光标，再按则选中所在的格子"),
    when: hasTools,
    run(press) {
      const { cursor, press: choose } = press.interaction;
      if (!isActive(press)) return putCursor(press, firstCursor(press.pen));
      return cursor.value && choose(cursor.value);
    },
  },
  {
    keys: "↑ ↓ ← →",
    does: text(
      "Move the cursor (with Shift, by ten), or choose a direction",
      "移动光标（按住 Shift 每次十格），或选择方向",
    ),
    when: (press) => hasTools(press) && (isActive(press) || "↑↓".includes(press.key)),
    run: (press) => steer(press, DIRECTIONS[press.index], press.shift ? LONG_STRIDE : 1),
  },
  {
    keys: "U D L R",
    does: text(
      "Look that way from the cursor; two make a move",
      "从光标处朝这个方向看，两个方向组成一次操作",
    ),
    when: (press) => hasTools(press) && isActive(press) && !isEditing(press),
    async run({ interaction: { aim, cursor, standOn, chooseDirection }, index }) {
      if (!aim.value && cursor.value) await standOn(cursor.value);
      await chooseDirection(DIRECTIONS[index]);
    },
  },
  {
    keys: "Esc",
    does: text("Cancel, then put the cursor away", "取消，再按则收起光标"),
    when: (press) =>
      hasTools(press) && (isActive(press) || isEditing(press) || press.interaction.story.value),
    run({ interaction: { putDown, cursor, setEditing, point } }) {
      if (putDown()) return;
      if (!cursor.value) setEditing(false);
      cursor.value = null;
      point(null);
    },
  },
  {
    keys: "H",
    does: text("Hint", "提示"),
    when: (press) => hasTools(press) && !press.host.guessing.value,
    run: ({ interaction }) => interaction.hint(),
  },
  {
    keys: "E",
    does: text("Edit the board", "编辑棋盘"),
    when: hasTools,
    run: (press) => press.interaction.setEditing(!isEditing(press)),
  },
  {
    keys: "Delete",
    does: text("While editing, delete the pair", "编辑时删除这一对"),
    when: isEditing,
    run: ({ interaction }, seen) =>
      interaction.deletePair(interaction.cursor.value ?? seen?.pointed),
  },
  ZOOM_KEYS,
];

/** @type {(context: Context, cell: Cell) => Promise<void>} */
async function putCursor({ host, interaction }, cell) {
  interaction.putCursor(cell);
  const spot = await host.ask("look", ...cell);
  if (spot) host.announce(describeSpot(spot));
}

/** @type {(context: Context, direction: Direction, stride: number) => Promise<void>} */
function steer(context, direction, stride) {
  const { interaction, pen } = context;
  const from = interaction.cursor.value;
  if (interaction.aim.value) return interaction.chooseDirection(direction);
  if (!from) return putCursor(context, firstCursor(pen));
  const [x, y] = [pen.grid.rows, pen.grid.columns].map((axis, at) =>
    axis.coordinateOf(clamp(axis.slotOf(from[at]) + stride * STEPS[direction][at], 1, axis.slots)),
  );
  return putCursor(context, [x, y]);
}

/**
 * The top left cell if the whole board is in view, or else the one in the middle of the view.
 * @param {Pen} pen
 * @returns {Cell}
 */
function firstCursor(pen) {
  const { camera, size } = pen;
  const middle = cellAt(pen, [size.width / 2, size.height / 2]);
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
