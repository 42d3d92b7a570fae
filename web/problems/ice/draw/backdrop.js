// What stays the same from step to step: sky, snow, footprint and rulers.

import { rememberLast } from "../../../base/caches.js";
import { language } from "../../../base/language.js";
import { drawField, drawPlan, drawSky } from "./ground.js";
import { drawRulers } from "./rulers.js";

/** @import { Size } from "../../../base/types.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Shot } from "./render.js" */

const lastCopy = /** @type {ReturnType<typeof rememberLast<HTMLCanvasElement>>} */ (rememberLast());
let lastSetting = "";

/** @type {(pen: Pen, size: Size, shot: Shot) => void} */
export function drawBackdrop(pen, size, shot) {
  const { context, camera, palette } = pen;
  const { a: ratio } = context.getTransform();
  const labels = !shot.thumbnail && !shot.turning && language.peek();
  const setting = JSON.stringify([camera.pose, size, ratio, shot.picture.site, shot.area, labels]);
  // A copy pays only once the camera is at rest.
  const atRest = setting === lastSetting;
  lastSetting = setting;
  if (!atRest) return draw(pen, size, shot);

  const copy = lastCopy([setting, palette], () => {
    const image = document.createElement("canvas");
    image.width = Math.round(size.width * ratio);
    image.height = Math.round(size.height * ratio);
    const own = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
    own.scale(image.width / size.width, image.height / size.height);
    draw({ ...pen, context: own }, size, shot);
    return image;
  });
  context.drawImage(copy, 0, 0, size.width, size.height);
}

/** @type {(pen: Pen, size: Size, shot: Shot) => void} */
function draw(pen, size, { picture, area, thumbnail, turning }) {
  drawSky(pen, size);
  drawField(pen, picture.site);
  drawPlan(pen, picture);
  if (!thumbnail && !turning) drawRulers(pen, area);
}
