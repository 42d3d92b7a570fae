import { Button } from "../../../base/controls.jsx";
import { say } from "../../../base/language.js";
import { turnToDoor } from "../clear-view.js";
import { changeView, readView } from "../view-state.js";
import { iceIcons } from "./icons.js";

/** @import { IceHost, Picture } from "../types.js" */

/**
 * Offers a quarter turn when the door is in a far wall.
 * @param {{ host: IceHost, picture: Picture }} props
 */
export function FaceTheDoor({ host, picture }) {
  const view = readView(host.view.value);
  const turn = turnToDoor(picture, view.turn);
  if (turn === null || turn === view.turn || view.top) return null;
  return (
    <Button icon={iceIcons.turnLeft} onClick={() => changeView(host, { turn })}>
      {say("Turn to face the door", "转到有门的一面")}
    </Button>
  );
}
