// Views from which nothing hides what a step is about.

/** @import { ProblemView } from "../../base/view.js" */
/** @import { Picture } from "./types.js" */

const FROST_MARKS = ["frozen", "full", "gathered"];

/**
 * The nearest quarter turn that shows the door's wall from outside. Null without a door.
 * @type {(picture: Picture, turn: number) => number | null}
 */
export function turnToDoor({ roof, site }, turn) {
  const door = roof?.door;
  if (!door) return null;
  const { top, left, rows, columns } = site.footprint;
  // Turn t shows walls t and t + 1 of these.
  const wall = [
    door[0] === top + rows - 1,
    door[1] === left + columns - 1,
    door[0] === top,
    door[1] === left,
  ].indexOf(true);
  const turns = [0, 1, 3].map((by) => (turn + by) % 4);
  return turns.find((each) => wall === each || wall === (each + 1) % 4) ?? null;
}

/** @type {NonNullable<ProblemView<unknown, Picture>["clearView"]>} */
export function clearView({ picture }) {
  const turn = turnToDoor(picture, 0);
  if (turn) return /** @type {import("../../base/types.js").ViewState} */ ({ turn });
  const aboutFrost = picture.effect.marks.some(({ kind }) => FROST_MARKS.includes(kind));
  return aboutFrost && picture.blocks.length ? { glass: true } : {};
}
