// Moves the camera: by drag, wheel and pinch, and by gliding to what should be seen.

import { reducedMotion } from "../../../base/appearance.js";
import { clamp } from "../../../base/numbers.js";
import { createGlide } from "../../../stage/glide.js";
import { roomForLegend } from "../../../stage/program.js";
import { changeView } from "../../../stage/view-state.js";
import { createZoom } from "../../../stage/zoom.js";
import {
  blendCameras,
  cellsOfStep,
  fitBoard,
  fitPieces,
  frameCells,
  freeBox,
  LARGEST_SCALE,
  LEGIBLE,
  pointOf,
  saveCamera,
  savedCamera,
} from "../draw/camera.js";
import { gridOf } from "../draw/grid.js";

/** @import { Camera } from "../draw/camera.js" */
/** @import { BoardHost, Cell } from "../types.js" */

/** @typedef {ReturnType<typeof createNavigation>} Navigation */

const GLIDE_MILLISECONDS = 260;

/**
 * The view state holds the camera. Only during a glide is another one shown.
 * @param {import("../../../stage/stage.js").Stage} stage
 * @param {BoardHost} host
 * @param {() => boolean} isDraggingPiece
 */
export function createNavigation(stage, host, isDraggingPiece) {
  const { size, redraw } = stage;
  const glide = createGlide(blendCameras, GLIDE_MILLISECONDS, reducedMotion);
  /** The user has looked away from this frame, so the camera follows again only from the next. */
  let unfollowed = /** @type {unknown} */ (null);

  function setting() {
    const moment = host.moment.peek();
    if (!moment?.scene) return null;
    const view = host.view.peek();
    const grid = gridOf(moment.scene, view.squeeze === true);
    const height = size.height - roomForLegend(host.program.peek());
    return { moment, view, grid, box: freeBox({ ...size, height }, grid) };
  }

  /** @returns {Camera | null} Where the camera is, or is gliding to. */
  function target() {
    const now = setting();
    if (!now) return null;
    const { moment, view, grid, box } = now;
    const follows = view.follow === true && unfollowed !== moment.frame && !zoom.isDragging();
    if (!follows) return savedCamera(view, grid, box);
    return frameCells(grid, box, cellsOfStep(moment.scene, host.upcoming.peek() ?? moment.frame));
  }

  function startGlide() {
    glide.start(performance.now());
    redraw();
  }

  /**
   * @param {Camera | null} camera Null for the default, which shows all the pieces.
   * @param {boolean} [glides]
   */
  function move(camera, glides) {
    const now = setting();
    if (!now) return;
    if (glides) startGlide();
    else glide.stop();
    unfollowed = now.moment.frame;
    const whole = { row: undefined, column: undefined, span: undefined, aspect: undefined };
    changeView(host, camera ? saveCamera(camera, now.box) : whole);
  }

  /** @returns {[number, number]} */
  function scaleRange() {
    const now = setting();
    return [now ? fitBoard(now.grid, now.box).scale / 2 : 1, LARGEST_SCALE];
  }

  /** @param {MouseEvent} press */
  const isTaken = (press) => press.button || isDraggingPiece();
  const zoom = createZoom(stage, { where: target, scaleRange, move, isTaken });

  /**
   * Leaves the camera alone if the cells are in view, and the board is at least at this scale.
   * @param {Cell[]} cells
   */
  function reveal(cells, legible = LEGIBLE) {
    const [now, camera] = [setting(), target()];
    if (!now || !camera) return;
    const { grid, box } = now;
    const close = frameCells(grid, box, cells);
    const areInView = cells.every((cell) => {
      const [left, top] = pointOf({ grid, camera }, cell);
      return (
        left === clamp(left, box.left, box.left + box.width) &&
        top === clamp(top, box.top, box.top + box.height)
      );
    });
    if (!areInView || camera.scale < Math.min(legible, close.scale / 2)) move(close, true);
  }

  let before = host.moment.peek();
  stage.onClose(
    host.moment.subscribe((moment) => {
      const earlier = before;
      before = moment;
      if (!moment?.scene || moment.opening !== earlier?.opening) return;
      if (host.view.peek().follow === true) return moment.motion && startGlide();
      // A step must not happen out of sight. A move just made by hand is in sight already.
      const steps = moment.frame.position.step - earlier.frame.position.step;
      if (Math.abs(steps) === 1 && moment.scene === earlier.scene)
        reveal(cellsOfStep(moment.scene, moment.frame), 0);
    }),
  );

  return {
    ...zoom,
    zoomIn: () => zoom.zoomBy(2),
    zoomOut: () => zoom.zoomBy(0.5),
    followAgain() {
      unfollowed = null;
      startGlide();
    },
    isGliding: glide.isMoving,
    reset: () => move(null, true),

    /** Shows all the pieces or, if it does already, the whole board. */
    fit() {
      const now = setting();
      const pieces = now && fitPieces(now.grid, now.box);
      const whole = now && fitBoard(now.grid, now.box);
      const atHome = now?.view.span === undefined && target()?.scale === pieces?.scale;
      move(atHome && pieces?.scale !== whole?.scale ? whole : null, true);
    },

    /** @param {number} now */
    cameraAt(now) {
      const to = target();
      return to && glide.towards(to, now);
    },

    reveal,
  };
}
