// Keeps the stage's canvas showing the present moment.

import { effect } from "@preact/signals";
import { appearance, reducedMotion } from "../../base/appearance.js";
import { language } from "../../base/language.js";
import { clamp, easeOut } from "../../base/numbers.js";
import { createSurface } from "../../base/surface.js";
import { Camera, fitPose, panAndZoom, poseBetween } from "./draw/camera.js";
import { areaOf, isCloseUp, rulerLevels, skylineOf } from "./draw/framing.js";
import { paletteOf } from "./draw/palette.js";
import { render } from "./draw/render.js";
import { solidsOf } from "./draw/solids.js";
import { flood, spotlight } from "./input/hand.js";
import { worksOnGround } from "./input/picking.js";
import { changeView, FITTED, readView } from "./view-state.js";

/** @import { Size } from "../../base/types.js" */
/** @import { Pose } from "./draw/camera.js" */
/** @import { Hand } from "./input/hand.js" */
/** @import { Sight } from "./input/picking.js" */
/** @import { Area, IceHost, IceMoment } from "./types.js" */
/** @import { View } from "./view-state.js" */

const TURN_MILLISECONDS = 280;
const SCRUB_GAP_MILLISECONDS = 70;
// Under the toolbars.
const TOP_INSET = 60;
// On a narrow stage, the name of the roof's stage reaches over the house.
const CHIP_HEIGHT = 36;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {IceHost} host
 * @param {Hand} hand
 */
export function showOnCanvas(canvas, host, hand) {
  /** @type {Sight | null} */
  let sight = null;
  /** @type {{ frame: IceMoment["frame"] | null, since: number, hurried: boolean }} */
  let step = { frame: null, since: 0, hurried: false };
  /** @type {{ from: Pose, to: Pose, shown: Pose, since: number, setting: string } | null} */
  let glide = null;
  /** @type {Uint8Array} */
  let framed = new Uint8Array();

  /**
   * With a tool in hand the camera never closes in, or the field would shift under the pointer.
   * @param {Uint8Array} skyline
   */
  function steadied(skyline) {
    const building = hand.tool.peek() !== "look" && framed.length === skyline.length;
    framed = building ? skyline.map((height, at) => Math.max(height, framed[at])) : skyline;
    return framed;
  }

  /**
   * The fitted pose glides to wherever it should be, but jumps for a new document or size.
   * @type {(moment: IceMoment, area: Area, skyline: Uint8Array, view: View, size: Size, now: number) => Pose}
   */
  function poseAt({ frame, opening }, area, skyline, view, size, now) {
    const { site } = frame.picture;
    const underChip = frame.picture.roof && size.width < 500;
    const top = (host.viewOnly.peek() ? 24 : TOP_INSET) + (underChip ? CHIP_HEIGHT : 0);
    const insets = { top, side: size.width < 500 ? 10 : 26, bottom: view.top ? 72 : 30 };
    const to = fitPose(site, area, skyline, view, size, insets);
    const setting = [opening, site.size, size.width, size.height].join();
    if (glide?.setting !== setting || reducedMotion.peek()) {
      glide = { from: to, to, shown: to, since: -Infinity, setting };
    } else if (JSON.stringify(to) !== JSON.stringify(glide.to)) {
      glide = { ...glide, from: glide.shown, to, since: now };
    }
    const share = clamp((now - glide.since) / TURN_MILLISECONDS, 0, 1);
    glide.shown = share < 1 ? poseBetween(glide.from, to, easeOut(share)) : glide.to;
    return glide.shown;
  }

  // The sky covers everything, and an opaque canvas is much cheaper to put on screen.
  canvas.getContext("2d", { alpha: false });
  const surface = createSurface(canvas, (context, size, now) => {
    const moment = host.moment.peek();
    if (!moment) return false;
    const { frame, motion } = moment;
    const { picture } = frame;
    const recent = now - step.since < SCRUB_GAP_MILLISECONDS;
    if (frame !== step.frame) step = { frame, since: now, hurried: recent };
    const scrubbing = recent && step.hurried;
    const progress = motion ? clamp((now - step.since) / motion, 0, 1) : 1;

    const view = readView(host.view.peek());
    const skyline = steadied(skylineOf(picture, moment.scene));
    const levels = rulerLevels(picture, skyline);
    const area = areaOf(picture, skyline);
    const pose = poseAt(moment, area, withHeadroom(skyline, moment), view, size, now);
    const camera = new Camera(panAndZoom(pose, view, size));
    sight = { camera, picture, view };

    const reach = hand.reach.peek();
    const tool = hand.tool.peek();
    const pointed = reach?.end ?? null;
    const onBlock = tool === "look" && pointed && solidsOf(picture).partAt(pointed) >= 0;
    render({ context, camera, palette: paletteOf(appearance.peek()) }, size, {
      picture,
      view,
      progress,
      area,
      levels,
      turning: pose.yaw !== glide?.to.yaw || pose.pitch !== glide.to.pitch,
      scrubbing,
      pointed,
      cursor: onBlock || (reach?.byKeyboard && !worksOnGround(tool)) ? pointed : null,
      ghost: hand.ghost.peek()?.effect,
      aim: host.upcoming.peek()?.picture.aim,
      spotlight: spotlight.peek(),
      flood: flood.peek(),
    });
    host.markDrawn(moment);
    const gliding = pose !== glide?.to;
    // Lets a test find a cell on the stage.
    canvas.dataset.camera = gliding ? "" : JSON.stringify(camera.pose);
    return progress < 1 || gliding || scrubbing;
  });

  /**
   * Room for the first few layers, so that the field does not shift under a builder's pointer.
   * @type {(skyline: Uint8Array, moment: IceMoment) => Uint8Array}
   */
  function withHeadroom(skyline, { frame: { picture } }) {
    const least = Math.min(3, picture.site.heightLimit);
    return skyline.map((height, at) => (picture.zones[at] ? Math.max(height, least) : height));
  }

  const shown = [host.moment, host.view, host.upcoming, host.viewOnly, appearance, language];
  const stop = effect(() => {
    for (const source of [...shown, hand.reach, hand.ghost, hand.tool, spotlight, flood])
      source.value;
    surface.redraw();
  });

  let framing = { opening: -1, close: false };
  const stopRefitting = host.moment.subscribe((moment) => {
    if (!moment) return;
    const { frame, scene, opening } = moment;
    const close = isCloseUp(frame.picture, scene);
    // Until the scene has come, a link's own framing is not known.
    if (opening === framing.opening && close !== framing.close) changeView(host, FITTED);
    framing = { opening: scene ? opening : -1, close };
  });

  return {
    size: surface.size,
    sight: () => sight,
    dispose() {
      stop();
      stopRefitting();
      surface.dispose();
    },
  };
}
