// Keeps the stage's canvas showing the present moment, and listens to it.

import { appearance } from "../../base/appearance.js";
import { listenToKeys } from "../../stage/keys.js";
import { gridOf } from "./draw/grid.js";
import { storiesShown } from "./draw/paint.js";
import { tintOf } from "./draw/palette.js";
import { createPen } from "./draw/pen.js";
import { render } from "./draw/render.js";
import { interactionOf } from "./input/interaction.js";
import { SHORTCUTS } from "./input/keyboard.js";
import { createNavigation } from "./input/navigation.js";
import { listenToPointer } from "./input/pointer.js";

/**
 * @param {import("../../stage/stage.js").Stage} stage
 * @param {import("./types.js").BoardHost} host
 */
export function mount(stage, host) {
  const { canvas, size } = stage;
  const interaction = interactionOf(host);
  const { pointed, story, editing } = interaction;
  /** @type {import("./draw/pen.js").Pen | null} */
  let pen = null;
  const navigation = createNavigation(stage, host, () => isDragging());
  const isDragging = listenToPointer(stage, interaction, navigation, () => pen);
  const contextNow = () => pen && { host, interaction, navigation, pen, pointed: pointed.peek() };
  listenToKeys(stage, SHORTCUTS, contextNow);

  /** @type {import("../../stage/stage.js").Draw} */
  function draw(context, { now, progress }) {
    const [moment, view, camera] = [host.moment.value, host.view.value, navigation.cameraAt(now)];
    if (!moment?.scene || !camera) {
      pen = null;
      context.fillStyle = appearance.value.token("--stage");
      context.fillRect(0, 0, size.width, size.height);
      return false;
    }
    const { scene, frame } = moment;
    const grid = gridOf(scene, view.squeeze === true);
    const tint = host.guessing.value || editing.value ? "pair" : tintOf(view);
    const subject = { scene, frame, grid, camera, appearance: appearance.value };
    pen = createPen(context, size, { ...subject, tint });
    storiesShown.set(frame, story.value);
    const shot = { progress, upcoming: host.upcoming.value, story: story.value, interaction };
    render(pen, { ...shot, program: host.program.value });
    // For scripts and tests that point at cells.
    canvas.dataset.camera = `${camera.left} ${camera.top} ${camera.scale}`;
    return navigation.isGliding();
  }

  stage.show(draw, Object.values(interaction.drawn));
  stage.onClose(
    ...interaction.watch(),
    interaction.wanted.subscribe((cells) => {
      interaction.wanted.value = null;
      if (cells) navigation.reveal(cells);
    }),
  );
  return navigation;
}
