// Moves the camera: by drag, wheel and pinch, and by gliding to the pose that fits the scene.

import { reducedMotion } from "../../../base/appearance.js";
import { createGlide } from "../../../stage/glide.js";
import { roomForLegend } from "../../../stage/program.js";
import { aspectOf } from "../../../stage/view-state.js";
import { createZoom } from "../../../stage/zoom.js";
import { blendPoses, Camera, fitPose, panAndZoom, transformOf, viewOf } from "../draw/camera.js";
import { isCloseUp, marginsOf } from "../draw/framing.js";
import { changeView, FITTED, readView, ZOOM_RANGE } from "../view-state.js";

/** @import { Pose } from "../draw/camera.js" */
/** @import { Area, Cell, IceHost, IceMoment } from "../types.js" */

/** @typedef {ReturnType<typeof createNavigation>} Navigation */

const GLIDE_MILLISECONDS = 280;
const ZOOM_STEP = 1.4;

/**
 * @param {import("../../../stage/stage.js").Stage} stage
 * @param {IceHost} host
 * @param {() => boolean} isDraggingTool
 */
export function createNavigation(stage, host, isDraggingTool) {
  const { size } = stage;
  const glide = createGlide(blendPoses, GLIDE_MILLISECONDS, reducedMotion);
  const viewNow = () => readView(host.view.peek());
  const fit = () => changeView(host, FITTED);
  /** @type {{ pose: Pose, setting: string } | null} */
  let fitted = null;

  const { zoomBy, panBy } = createZoom(stage, {
    where: () => transformOf(viewNow(), size),
    scaleRange: () => ZOOM_RANGE,
    move(to) {
      const aspect = viewNow().aspect || aspectOf(size);
      changeView(host, { ...viewOf(to, size, aspect), aspect });
    },
    isTaken: isDraggingTool,
  });

  let framing = { opening: -1, close: false };
  stage.onClose(
    host.moment.subscribe((moment) => {
      if (!moment) return;
      const { frame, scene, opening } = moment;
      const close = isCloseUp(frame.picture, scene);
      // Until the scene has come, a link's own framing is not known.
      if (opening === framing.opening && close !== framing.close) fit();
      framing = { opening: scene ? opening : -1, close };
    }),
  );

  return {
    fit,
    zoomIn: () => zoomBy(ZOOM_STEP),
    zoomOut: () => zoomBy(1 / ZOOM_STEP),
    panBy,
    /** @param {number} quarters */
    turn: (quarters) => changeView(host, { turn: (viewNow().turn + quarters + 4) % 4 }),
    isGliding: glide.isMoving,

    /**
     * The camera glides to wherever it should be, but jumps for a new document or size.
     * @type {(moment: IceMoment, area: Area, skyline: Uint8Array, now: number) => { camera: Camera, turning: boolean }}
     */
    cameraAt({ frame: { picture }, opening }, area, skyline, now) {
      const [{ site, zones }, view] = [picture, viewNow()];
      // Room for the first few layers, so that the field does not shift under a builder's pointer.
      const least = Math.min(3, site.heightLimit);
      const room = skyline.map((height, at) => (zones[at] ? Math.max(height, least) : height));
      const margins = marginsOf(size, view);
      margins.bottom += roomForLegend(host.program.peek());
      const pose = fitPose(site, area, room, view, size, margins);
      const setting = [opening, site.size, size.width, size.height].join();
      if (fitted?.setting !== setting) glide.stop();
      else if (JSON.stringify(pose) !== JSON.stringify(fitted.pose)) glide.start(now);
      fitted = { pose, setting };
      const shown = glide.towards(pose, now);
      const turning = shown.yaw !== pose.yaw || shown.pitch !== pose.pitch;
      return { camera: new Camera(panAndZoom(shown, view, size)), turning };
    },

    /** Leaves the camera alone if the cell is in view already. @param {Cell} cell */
    reveal(cell) {
      if (!fitted) return;
      const [view, { width, height }] = [viewNow(), size];
      const [x, y] = new Camera(panAndZoom(fitted.pose, view, size)).centreOf(cell);
      if (x <= 0 || y <= 0 || x >= width || y >= height) panBy(width / 2 - x, height / 2 - y);
    },
  };
}
