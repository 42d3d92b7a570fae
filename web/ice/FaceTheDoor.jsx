import { Button } from "../ui/controls.jsx";
import { say } from "../ui/language.js";
import { iceIcons } from "./icons.js";
import { changeView, readView } from "./view-state.js";

/** @import { IceHost, Picture } from "./types.js" */

/**
 * Offers a quarter turn when the door is in a far wall.
 * @param {{ host: IceHost, picture: Picture }} props
 */
export function FaceTheDoor({ host, picture: { roof, site } }) {
  const chosen = roof?.doors?.candidates.find(({ standing }) => standing === "chosen");
  const door = chosen?.square ?? roof?.perfect;
  const view = readView(host.view.value);
  if (!door || view.top) return null;
  const { top, left, rows, columns } = site.plan;
  // Turn t shows walls t and t + 1 of these.
  const wall = [
    door[0] === top + rows - 1,
    door[1] === left + columns - 1,
    door[0] === top,
    door[1] === left,
  ].indexOf(true);
  /** @param {number} turn */
  const showsDoor = (turn) => wall === turn || wall === (turn + 1) % 4;
  if (showsDoor(view.turn)) return null;
  const turn = [1, 3].map((by) => (view.turn + by) % 4).find(showsDoor);
  return (
    <Button icon={iceIcons.turnLeft} onClick={() => changeView(host, { turn })}>
      {say("Turn to face the door", "转到有门的一面")}
    </Button>
  );
}
