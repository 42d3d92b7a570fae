// Moves the camera: by drag, wheel and pinch, and by gliding to what should be seen.

import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { reducedMotion } from "../../../base/appearance.js";
import { clamp, easeOut } from "../../../base/numbers.js";
import { releaseZoom } from "../../../stage/zooming.js";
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

/** @import { Size } from "../../../base/types.js" */
/** @import { Camera, Point } from "../draw/camera.js" */
/** @import { BoardHost, Cell } from "../types.js" */

/** @typedef {ReturnType<typeof createNavigation>} Navigation */

const GLIDE_MILLISECONDS = 260;
// Pixels of the board that a drag must leave in view.
const LEAST_IN_VIEW = 80;

/**
 * The view state holds the camera. Only during a gesture or a glide is another one shown.
 * @param {HTMLCanvasElement} canvas
 * @param {BoardHost} host
 * @param {{ size: Size, redraw: () => void }} surface
 * @param {() => boolean} isDraggingPiece
 */
export function createNavigation(canvas, host, { size, redraw }, isDraggingPiece) {
  /** @type {Camera | null} */
  let dragged = null;
  /** @type {Camera | null} */
  let shown = null;
  /** @type {{ from: Camera, start: number } | null} */
  let glide = null;
  /** The user has looked away from this frame, so the camera follows again only from the next. */
  let unfollowed = /** @type {unknown} */ (null);

  function setting() {
    const moment = host.moment.peek();
    if (!moment?.scene) return null;
    const view = host.view.peek();
    const grid = gridOf(moment.scene, view.squeeze === true);
    return {
      moment,
      view,
      grid,
      box: freeBox(size, grid, host.viewOnly.peek() ? "camera" : "tools"),
    };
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
    glide = shown && !reducedMotion.peek() ? { from: shown, start: performance.now() } : null;
    redraw();
  }

  /** @param {Camera | null} camera Null for the default, which shows all the pieces. */
  function settle(camera) {
    const now = setting();
    if (!now) return;
    unfollowed = now.moment.frame;
    const whole = { row: undefined, column: undefined, span: undefined };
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

  const behaviour = zoom()
    .clickDistance(5)
    .filter((event) => {
      if (!shown || event.button || (event.type !== "wheel" && isDraggingPiece())) return false;
      // Between gestures the camera moves without d3, which is told just before it starts one.
      if (!dragged) {
        const { left, top, scale } = shown;
        behaviour.scaleExtent(scaleRange());
        behaviour.transform(element, zoomIdentity.translate(left, top).scale(scale));
      }
      return true;
    })
    .constrain((transform) => {
      const grid = setting()?.grid;
      if (!grid) return transform;
      const { x, y, k } = transform;
      const left = clamp(x, LEAST_IN_VIEW - grid.columns.slots * k, size.width - LEAST_IN_VIEW);
      const top = clamp(y, LEAST_IN_VIEW - grid.rows.slots * k, size.height - LEAST_IN_VIEW);
      return zoomIdentity.translate(left, top).scale(k);
    })
    .on("zoom", ({ transform, sourceEvent }) => {
      if (!sourceEvent) return;
      dragged = { left: transform.x, top: transform.y, scale: transform.k };
      glide = null;
      redraw();
    })
    .on("end", () => {
      const camera = dragged;
      dragged = null;
      if (camera) settle(camera);
    });
  const element = select(/** @type {Element} */ (canvas));
  element.call(behaviour).on("dblclick.zoom", null);

  return {
    startGlide,
    followAgain() {
      unfollowed = null;
      startGlide();
    },
    isGliding: () => glide !== null,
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

    dispose: () => releaseZoom(canvas),

    /** @param {number} now */
    cameraAt(now) {
      const to = target();
      const share = glide ? clamp((now - glide.start) / GLIDE_MILLISECONDS, 0, 1) : 1;
      if (share === 1) glide = null;
      shown = glide && to ? blendCameras(glide.from, to, easeOut(share)) : to;
      return shown;
    },

    /**
     * @param {number} factor
     * @param {Point} [about]
     */
    zoomBy(factor, [left, top] = [size.width / 2, size.height / 2]) {
      const from = target();
      if (!from) return;
      const scale = clamp(from.scale * factor, ...scaleRange());
      const growth = scale / from.scale;
      glideTo({
        left: left + (from.left - left) * growth,
        top: top + (from.top - top) * growth,
        scale,
      });
    },

    /**
     * Leaves the camera alone if the cells are in plain view already.
     * @param {Cell[]} cells
     */
    reveal(cells) {
      const [now, camera] = [setting(), target()];
      if (!now || !camera) return;
      const { grid, box } = now;
      const close = frameCells(grid, box, cells);
      const inView = cells.every((cell) => {
        const [left, top] = pointOf({ grid, camera }, cell);
        return (
          left === clamp(left, box.left, box.left + box.width) &&
          top === clamp(top, box.top, box.top + box.height)
        );
      });
      if (!inView || camera.scale < Math.min(LEGIBLE, close.scale / 2)) glideTo(close);
    },
  };
}
