// The passing state of play and of editing, and what each gesture does to it. Pointer, keyboard
// and panels all come through here, in turn. It decides no rule: it asks Python, or proposes an edit.

import { batch, computed, signal } from "@preact/signals";
import { oncePerObject } from "../../../base/caches.js";
import { text } from "../../../base/language.js";
import { toast } from "../../../base/toasts.js";
import { INPUT_TRACK, START } from "../../../base/types.js";
import { keepAsking } from "../../../stage/asking.js";
import { changeView } from "../../../stage/view-state.js";
import { cellsOfStep } from "../draw/camera.js";
import { cellsOf, colourCount } from "../types.js";

/** @import { BoardHost, Cell, Direction, Move, Spot, Story } from "../types.js" */

/** @typedef {ReturnType<typeof createInteraction>} Interaction */

/** The one interaction that a host's stage and its details share. */
export const interactionOf = oncePerObject(createInteraction);

/** @param {BoardHost} host */
function createInteraction(host) {
  /** The cell under the pointer or the keyboard cursor. */
  const pointed = signal(/** @type {Cell | null} */ (null));
  /** What Python says is at `pointed`. */
  const spot = signal(/** @type {Spot | null} */ (null));
  const cursor = signal(/** @type {Cell | null} */ (null));
  /** The cell chosen for a move, and the first direction once that is chosen too. */
  const aim = signal(/** @type {{ spot: Spot, first: Direction | null } | null} */ (null));
  const pointedDirection = signal(/** @type {Direction | null} */ (null));
  const story = signal(/** @type {Story | null} */ (null));
  const editing = signal(false);
  /** While editing: the piece picked up, or 0. */
  const held = signal(0);
  /** While editing: the first cell of a new pair. */
  const halfPair = signal(/** @type {Cell | null} */ (null));
  /** The signals that the stage draws. */
  const drawn = { pointed, spot, cursor, aim, pointedDirection, story, editing, held, halfPair };
  /** Cells that the camera should bring into view. */
  const wanted = signal(/** @type {Cell[] | null} */ (null));

  const chosen = computed(() => {
    const { pair } = host.view.value;
    return Number.isInteger(pair) && !host.guessing.value ? Number(pair) : 0;
  });
  const canPlay = computed(
    () => !host.viewOnly.value && host.moment.value?.frame.position.track === INPUT_TRACK,
  );

  /** @param {number} colour 0 for none. */
  const choose = (colour) => changeView(host, { pair: colour || undefined });

  /** Returns whether there was anything to put down. */
  function putDown() {
    const had = Boolean(aim.peek() || held.peek() || halfPair.peek() || chosen.peek());
    batch(() => {
      aim.value = halfPair.value = pointedDirection.value = null;
      held.value = 0;
      choose(0);
    });
    return had;
  }

  /** @param {number} piece */
  function pickUp(piece) {
    putDown();
    held.value = piece;
  }

  /** @param {Cell | null} cell */
  function point(cell) {
    if (String(cell) !== String(pointed.peek())) pointed.value = cell;
  }

  /** Brings the cell into view too. @param {Cell} cell */
  function putCursor(cell) {
    cursor.value = cell;
    point(cell);
    wanted.value = [cell];
  }

  /** What is on a cell, once the picture has come to rest. @param {Cell} cell */
  async function look(cell) {
    await host.standStill();
    return host.ask("look", ...cell);
  }

  /** @param {Cell} cell */
  async function press(cell) {
    const found = await look(cell);
    if (!found) return;
    if (editing.value) return pressWhileEditing(found);
    const before = aim.value?.spot;
    const again = found.piece
      ? found.piece >> 1 === chosen.value
      : before?.x === found.x && before.y === found.y;
    putDown();
    if (again) return;
    if (found.piece) choose(found.piece >> 1);
    else if (canPlay.value) {
      aim.value = { spot: found, first: null };
      host.announce(text("Choose two directions.", "请选择两个方向。"));
    } else if (!host.viewOnly.value) {
      toast(text('Switch to the "Moves" track to play.', "请先切换到“玩家操作”再下棋。"));
    }
  }

  /**
   * Starts a move on any cell, even an occupied one, which is one way for a move to fail.
   * Resolves to whether a move can be made now.
   * @param {Cell} cell
   */
  async function standOn(cell) {
    const found = !editing.value && (await look(cell));
    if (!found || !canPlay.value) return false;
    putDown();
    aim.value = { spot: found, first: null };
    return true;
  }

  /** @param {Direction} direction */
  async function chooseDirection(direction) {
    if (!aim.value) return;
    const { spot: from, first } = aim.value;
    if (first && first !== direction)
      await play({ x: from.x, y: from.y, first, second: direction });
    else aim.value = { spot: from, first: first ? null : direction };
  }

  /** @param {Move} move */
  async function play({ x, y, first, second }) {
    putDown();
    await host.act("play", x, y, first, second);
  }

  /** @param {Spot} pressed */
  async function pressWhileEditing({ x, y, piece }) {
    const [lifted, first] = [held.value, halfPair.value];
    putDown();
    if (piece) held.value = piece === lifted ? 0 : piece;
    else if (lifted) await host.act("move_piece", lifted, x, y);
    else if (!first) halfPair.value = [x, y];
    else if (first[0] !== x || first[1] !== y) await host.act("add_pair", ...first, x, y);
  }

  /**
   * Ends the drag of a piece.
   * @param {number} piece
   * @param {Cell | null} cell
   */
  async function drop(piece, cell) {
    const found = cell && (await look(cell));
    putDown();
    if (found && !found.piece) await host.act("move_piece", piece, found.x, found.y);
  }

  /** @param {Cell | null} [cell] Its pair goes, if no piece is held. */
  async function deletePair(cell) {
    const piece = held.value || (cell && (await look(cell))?.piece);
    putDown();
    if (piece) await host.act("delete_pair", piece >> 1);
  }

  /** @param {boolean} on */
  async function setEditing(on) {
    // A step that is still on its way would end the editing as it arrives.
    if (on) await host.standStill();
    putDown();
    editing.value = on;
    if (on) host.seek(START);
  }

  /**
   * Goes to a step of this track, and brings what it is about into view.
   * @param {number} step
   */
  async function showStep(step) {
    await host.standStill();
    host.seek({ ...(host.moment.peek()?.frame.position ?? START), step });
    await host.standStill();
    const moment = host.moment.peek();
    const cells = moment?.scene ? cellsOfStep(moment.scene, moment.frame) : [];
    if (cells.length) wanted.value = cells;
  }

  /**
   * Chooses a pair and brings it into view.
   * @param {number} colour
   */
  async function showPair(colour) {
    await host.standStill();
    const scene = host.moment.value?.scene;
    if (!scene || colour < 1 || colour > colourCount(scene)) return;
    setEditing(false);
    choose(colour);
    point(null);
    wanted.value = cellsOf(scene, colour);
  }

  async function hint() {
    await host.standStill();
    if (!(await host.requireRun())) return;
    const free = await host.ask("hint");
    if (free) await showPair(free.colour);
    else toast(text("No pair can be removed any more.", "现在已经没有能消去的棋子了。"));
  }

  /** Keeps this state true to the moment on the stage. Returns the ways to stop. */
  function watch() {
    let before = host.moment.peek();
    editing.value = false;
    return [
      host.moment.subscribe((now) => {
        if (now && before) leave(before, now);
        before = now;
      }),
      host.viewOnly.subscribe((viewOnly) => {
        if (viewOnly) editing.value = false;
      }),
      keepAsking(host, spot, () => {
        const cell = pointed.value;
        return cell && (() => host.ask("look", ...cell));
      }),
      keepAsking(host, story, () => (chosen.value ? () => host.ask("story", chosen.value) : null)),
    ];
  }

  /**
   * @param {import("../types.js").BoardMoment} before
   * @param {import("../types.js").BoardMoment} now
   */
  function leave(before, now) {
    const [from, to] = [before.frame.position, now.frame.position];
    const opened = before.opening !== now.opening;
    if (!opened && before.scene === now.scene && from.track === to.track && from.step === to.step)
      return;
    // A link may open with a pair chosen.
    const kept = opened ? chosen.value : 0;
    batch(() => {
      putDown();
      choose(kept);
      if (opened) cursor.value = null;
      // Rays from a resting pointer would clutter the new step's own.
      if (opened || !editing.value) pointed.value = null;
      if (to.step || opened) editing.value = false;
    });
  }

  return {
    ...drawn,
    drawn,
    wanted,
    canPlay,
    point,
    putCursor,
    look,
    press,
    standOn,
    chooseDirection,
    play,
    putDown,
    pickUp,
    drop,
    deletePair,
    setEditing,
    showPair,
    showStep,
    hint,
    watch,
  };
}
