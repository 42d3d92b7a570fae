// Brings the stage's canvas to life.

import { effect, untracked } from "@preact/signals";
import { appearance } from "../../base/appearance.js";
import { clamp } from "../../base/numbers.js";
import { createSurface } from "../../base/surface.js";
import { gridOf } from "./draw/grid.js";
import { drawHand } from "./draw/hand.js";
import { drawBoard, standOf, storiesShown } from "./draw/paint.js";
import { createSheet } from "./draw/sheet.js";
import { drawAim, drawStep } from "./draw/step.js";
import { drawStory } from "./draw/story.js";
import { drawRulers } from "./draw/table.js";
import { keyHandler } from "./input/keyboard.js";
import { createNavigation } from "./input/navigation.js";
import { listenToPointer } from "./input/pointer.js";
import { tintOf } from "./view-state.js";

/** @import { Size } from "../../base/types.js" */
/** @import { Hand } from "./input/hand.js" */
/** @import { Sheet } from "./draw/sheet.js" */
/** @import { BoardHost, BoardMoment } from "./types.js" */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {BoardHost} host
 * @param {Hand} hand
 */
export function mountBoard(canvas, host, hand) {
  /** @type {Sheet | null} */
  let sheet = null;
  /** @type {BoardMoment | null} */
  let lastMoment = null;
  let stepBegan = 0;
  const drag = { piece: 0 };
  const drawn = () => sheet;
  // Opaque, since blending the whole stage is slow without a GPU.
  canvas.getContext("2d", { alpha: false });
  const surface = createSurface(canvas, draw);
  const navigation = createNavigation(canvas, host, surface, () => drag.piece > 0);
  const onKey = keyHandler(host, hand, navigation, drawn);
  canvas.addEventListener("keydown", onKey);

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Size} size
   * @param {number} now
   */
  function draw(context, size, now) {
    const [moment, view, camera] = [host.moment.value, host.view.value, navigation.cameraAt(now)];
    if (!moment?.scene || !camera) {
      sheet = null;
      context.fillStyle = appearance.value.token("--stage");
      context.fillRect(0, 0, size.width, size.height);
      return false;
    }
    const { scene, frame, motion } = moment;
    const grid = gridOf(scene, view.squeeze === true);
    const tint = host.guessing.value || hand.editing.value ? "pair" : tintOf(view);
    sheet = createSheet(context, size, {
      scene,
      frame,
      grid,
      camera,
      tint,
      appearance: appearance.value,
    });
    const progress = motion ? clamp((now - stepBegan) / motion, 0, 1) : 1;
    drawLayers(sheet, progress);
    // For scripts and tests that point at cells.
    canvas.dataset.camera = `${camera.left} ${camera.top} ${camera.scale}`;
    host.markDrawn(moment);
    return progress < 1 || navigation.isGliding();
  }

  /**
   * @param {Sheet} sheet
   * @param {number} progress
   */
  function drawLayers(sheet, progress) {
    const [story, aim, upcoming] = [hand.story.value, hand.aim.value, host.upcoming.value];
    storiesShown.set(sheet.frame, story);
    drawBoard(sheet);
    if (upcoming?.picture.outcome) drawAim(sheet, upcoming.picture.outcome.move);
    else if (story) drawStory(sheet, story);
    else if (!aim) drawStep(sheet, progress);
    drawHand(sheet, hand);
    const stand = story ? null : standOf((upcoming ?? sheet.frame).picture);
    const marked = hand.pointed.value ?? stand;
    const pinned = drawRulers(sheet, aim ? [aim.spot.x, aim.spot.y] : marked);
    canvas.parentElement?.classList.toggle("ruled", pinned);
  }

  const { pointed, spot, cursor, aim, pointedDirection, story, editing, held, halfPair } = hand;
  const drawnFrom = [
    ...[appearance, host.view, host.upcoming, host.guessing, host.viewOnly],
    ...[pointed, spot, cursor, aim, pointedDirection, story, editing, held, halfPair],
  ];
  const stops = [
    hand.watch(),
    listenToPointer(canvas, hand, navigation, drawn, drag),
    ...drawnFrom.map((source) => source.subscribe(surface.redraw)),
    host.moment.subscribe((moment) => {
      if (moment?.frame !== lastMoment?.frame) stepBegan = performance.now();
      const follows = host.view.value.follow === true && moment?.opening === lastMoment?.opening;
      if (follows && moment?.motion) navigation.startGlide();
      lastMoment = moment;
      surface.redraw();
    }),
    effect(() => {
      const cells = hand.wanted.value;
      if (!cells) return;
      hand.wanted.value = null;
      untracked(() => navigation.reveal(cells));
    }),
    () => canvas.removeEventListener("keydown", onKey),
    navigation.dispose,
    surface.dispose,
  ];
  return {
    navigation,
    dispose() {
      for (const stop of stops) stop();
    },
  };
}
