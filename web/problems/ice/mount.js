// Keeps the stage's canvas showing the present moment, and listens to it.

import { effect } from "@preact/signals";
import { appearance } from "../../base/appearance.js";
import { localize, text } from "../../base/language.js";
import { listenToKeys } from "../../stage/keys.js";
import { areaOf, skylineOf } from "./draw/framing.js";
import { paletteOf } from "./draw/palette.js";
import { render } from "./draw/render.js";
import { solidsOf } from "./draw/solids.js";
import { flood, interactionOf, spotlight } from "./input/interaction.js";
import { SHORTCUTS } from "./input/keyboard.js";
import { createNavigation } from "./input/navigation.js";
import { isWithinReach, worksOnGround } from "./input/picking.js";
import { listenToPointer } from "./input/pointer.js";
import { readView } from "./view-state.js";
import { describeCell } from "./words.js";

/**
 * @param {import("../../stage/stage.js").Stage} stage
 * @param {import("./types.js").IceHost} host
 */
export function mount(stage, host) {
  const interaction = interactionOf(host);
  const { reach, ghost, tool } = interaction;
  /** @type {import("./input/picking.js").Drawn | null} */
  let drawn = null;
  /** @type {Uint8Array} */
  let skyline = new Uint8Array();
  const navigation = createNavigation(stage, host, () => isDragging());
  const isDragging = listenToPointer(stage, interaction, navigation, () => drawn);
  listenToKeys(stage, SHORTCUTS, () => {
    // Keys can come faster than frames, so what was last drawn may be behind.
    const [picture, view] = [host.moment.peek()?.frame.picture, readView(host.view.peek())];
    return picture ? { host, interaction, navigation, picture, view } : null;
  });

  /** @type {import("../../stage/stage.js").Draw} */
  function draw(context, { now, progress, scrubbing }) {
    const moment = host.moment.peek();
    if (!moment) return false;
    const [{ picture }, view] = [moment.frame, readView(host.view.peek())];
    const program = host.program.peek();
    const present = skylineOf(picture, moment.scene, program);
    // With a tool in hand the camera never closes in, or the field would shift under the pointer.
    const building = tool.peek() !== "look" && skyline.length === present.length;
    skyline = building ? present.map((height, at) => Math.max(height, skyline[at])) : present;
    const area = areaOf(picture, skyline);
    const { camera, turning } = navigation.cameraAt(moment, area, skyline, now);
    drawn = { camera, picture, view };

    const end = reach.peek()?.end;
    const pointed = end && isWithinReach(picture, end) ? end : null;
    const onBlock = tool.peek() === "look" && pointed && solidsOf(picture).partAt(pointed) >= 0;
    const byKeyboard = reach.peek()?.byKeyboard && !worksOnGround(tool.peek());
    render({ context, camera, palette: paletteOf(appearance.peek()) }, stage.size, {
      ...{ picture, view, progress, area, turning, scrubbing, pointed, program },
      cursor: onBlock || byKeyboard ? pointed : null,
      ghost: ghost.peek()?.effect,
      aim: host.upcoming.peek()?.picture.aim,
      spotlight: spotlight.peek(),
      flood: flood.peek(),
    });
    // For scripts and tests that point at cells.
    stage.canvas.dataset.camera = navigation.isGliding() ? "" : JSON.stringify(camera.pose);
    return navigation.isGliding() || scrubbing;
  }

  function announceCursor() {
    const [at, title] = [reach.value, ghost.value?.title];
    const picture = host.moment.peek()?.frame.picture;
    if (!at?.byKeyboard || at.used || !picture) return;
    const { place, what } = describeCell(picture, at.end);
    const words = `${place} ${what}. ${title ? localize(title) : ""}`;
    host.announce(text(words, words));
  }

  stage.show(draw, [reach, ghost, tool, spotlight, flood]);
  stage.onClose(
    ...interaction.watch(),
    effect(announceCursor),
    tool.subscribe((held) => {
      stage.canvas.style.cursor = held === "look" ? "grab" : "crosshair";
    }),
    // The camera follows the cursor, which is how the keyboard pans.
    reach.subscribe((at) => at?.byKeyboard && navigation.reveal(at.end)),
  );
  return navigation;
}
