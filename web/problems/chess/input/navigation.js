// Moves the camera: by drag, wheel and pinch, and by gliding to what should be seen.

import { reducedMotion } from "../../../base/appearance.js";
import { clamp } from "../../../base/numbers.js";
import { createGlide } from "../../../stage/glide.js";
import { roomForLegend } from "../../../stage/program.js";
import { listenToZoom } from "../../../stage/zoom.js";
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
import { changeView } from "../view-state.js";

/** @import { Camera, Point } from "../draw/camera.js" */
/** @import { BoardHost, Cell } from "../types.js" */

/** @typedef {ReturnType<typeof createNavigation>} Navigation */

const GLIDE_MILLISECONDS = 260;
// Pixels of the board that a drag must leave in view.
const LEAST_IN_VIEW = 80;

/**
 * The view state holds the camera. Only during a gesture or a glide is another one shown.
 * @param {import("../../../stage/stage.js").Stage} stage
 * @param {BoardHost} host
 * @param {() => boolean} isDraggingPiece
 */
export function createNavigation(stage, host, isDraggingPiece) {
  const { size, redraw } = stage;
  const glide = createGlide(blendCameras, GLIDE_MILLISECONDS, reducedMotion);
  /** @type {Camera | null} */
  let dragged = null;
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

  /** Where the camera is, or is gliding to. */
  function target() {
    const now = setting();
    if (!now || dragged) return dragged;
    const { moment, view, grid, box } = now;
    if (view.follow !== true || unfollowed === moment.frame) return savedCamera(view, grid, box);
    return frameCells(grid, box, cellsOfStep(moment.scene, host.upcoming.peek() ?? moment.frame));
  }

  function startGlide() {
    glide.start(performance.now());
    redraw();
  }

  /** @param {Camera | null} camera Null for the default, which shows all the pieces. */
  function settle(camera) {
    const now = setting();
    if (!now) return;
    unfollowed = now.moment.frame;
    const whole = { row: undefined, column: undefined, span: undefined, aspect: undefined };
    changeView(host, camera ? saveCamera(camera, now.box) : whole);
    redraw();
  }

  /** @param {Camera | null} camera */
  function glideTo(camera) {
    startGlide();
    settle(camera);
  }

  /** @returns {[number, number]} */
  function scaleRange() {
    const now = setting();
    return [now ? fitBoard(now.grid, now.box).scale / 2 : 1, LARGEST_SCALE];
  }

  /**
   * @param {number} factor
   * @param {Point} [about]
   */
  function zoomBy(factor, [left, top] = [size.width / 2, size.height / 2]) {
    const from = target();
    if (!from) return;
    const scale = clamp(from.scale * factor, ...scaleRange());
    const growth = scale / from.scale;
    glideTo({
      left: left + (from.left - left) * growth,
      top: top + (from.top - top) * growth,
      scale,
    });
  }

  /** @type {(camera: Camera) => Camera} */
  function keptInView({ left, top, scale }) {
    const grid = setting()?.grid;
    if (!grid) return { left, top, scale };
    return {
      left: clamp(left, LEAST_IN_VIEW - grid.columns.slots * scale, size.width - LEAST_IN_VIEW),
      top: clamp(top, LEAST_IN_VIEW - grid.rows.slots * scale, size.height - LEAST_IN_VIEW),
      scale,
    };
  }

  listenToZoom(stage, {
    begin: (event) =>
      event.button || (event.type !== "wheel" && isDraggingPiece())
        ? null
        : (dragged ?? glide.shown()),
    scaleRange,
    limit: keptInView,
    move(camera) {
      dragged = camera;
      glide.stop();
      redraw();
    },
    end() {
      const camera = dragged;
      dragged = null;
      if (camera) settle(camera);
    },
  });

  /** @param {Cell[]} cells */
  function areInView(cells) {
    const [now, camera] = [setting(), target()];
    if (!now || !camera) return true;
    const { grid, box } = now;
    return cells.every((cell) => {
      const [left, top] = pointOf({ grid, camera }, cell);
      return (
        left === clamp(left, box.left, box.left + box.width) &&
        top === clamp(top, box.top, box.top + box.height)
      );
    });
  }

  /**
   * Leaves the camera alone if the cells are in plain view already.
   * @param {Cell[]} cells
   */
  function reveal(cells) {
    const [now, camera] = [setting(), target()];
    if (!now || !camera) return;
    const close = frameCells(now.grid, now.box, cells);
    if (!areInView(cells) || camera.scale < Math.min(LEGIBLE, close.scale / 2)) glideTo(close);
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
      const cells = cellsOfStep(moment.scene, moment.frame);
      if (Math.abs(steps) === 1 && moment.scene === earlier.scene && !areInView(cells))
        reveal(cells);
    }),
  );

  return {
    zoomBy,
    zoomIn: () => zoomBy(2),
    zoomOut: () => zoomBy(0.5),
    /** @type {(right: number, down: number) => void} */
    panBy(right, down) {
      const from = target();
      glide.stop();
      if (from) settle(keptInView({ ...from, left: from.left + right, top: from.top + down }));
    },
    followAgain() {
      unfollowed = null;
      startGlide();
    },
    isGliding: glide.isMoving,
    isDragging: () => dragged !== null,
    reset: () => glideTo(null),

    /** Shows all the pieces or, if it does already, the whole board. */
    fit() {
      const now = setting();
      const pieces = now && fitPieces(now.grid, now.box);
      const whole = now && fitBoard(now.grid, now.box);
      const atHome = now?.view.span === undefined && target()?.scale === pieces?.scale;
      glideTo(atHome && pieces?.scale !== whole?.scale ? whole : null);
    },

    /** @param {number} now */
    cameraAt(now) {
      const to = target();
      return to && glide.towards(to, now);
    },

    reveal,
  };
}
