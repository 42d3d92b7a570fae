// Row, column and height numbers, on whichever edges face the viewer.

import { say } from "../../ui/language.js";
import { clamp } from "../../ui/numbers.js";
import { depthOf, rimOf } from "../camera.js";
import { badge, setFont } from "./pen.js";

/** @import { Cell, Point, Site } from "../types.js" */
/** @import { Pen } from "./pen.js" */

// Leaves the top of the stage to the toolbars.
const HIGHEST_LABEL = 70;

/** @param {Pen} pen */
const textSize = ({ camera, palette }) => clamp(camera.scale * 0.3, 10, 14) * palette.weight;

/**
 * A place beside the edge along which an axis is numbered.
 * @type {(pen: Pen, site: Site, axis: number, along: number, out: number, height?: number) => Point}
 */
function besideEdge({ camera }, { size }, axis, along, out, height) {
  const [x, y] = camera.axes[1 - axis];
  // Seen from above, neither edge is nearer, and the left one is used.
  const outward = Math.abs(y) > 1e-6 ? y : -x;
  const edge = outward > 0 ? size + out : -out;
  return axis ? camera.project(edge, along, height) : camera.project(along, edge, height);
}

/** Heights are on a pole at the field's leftmost corner. @type {(pen: Pen, site: Site, height: number) => Point} */
function onPole({ camera }, { size }, height) {
  const [row, column] = [0, 1].map((axis) => (camera.axes[axis][0] < 0 ? size : 0));
  return camera.project(row, column, height);
}

/** @type {(pen: Pen, site: Site, axis: number, index: number) => Point} */
function placeOfNumber(pen, site, axis, index) {
  if (axis < 2) return besideEdge(pen, site, axis, index + 0.5, rimOf(site.size) / 2);
  const [x, y] = onPole(pen, site, index + 0.5);
  return [x - textSize(pen), y];
}

/** @type {(pen: Pen, site: Site, levels: number) => void} */
export function drawRulers(pen, site, levels) {
  const { context, camera, palette } = pen;
  const pixels = textSize(pen);
  const [x, ground] = onPole(pen, site, 0);
  const rise = camera.axes[2][1];
  const shown = camera.fromAbove
    ? 0
    : clamp(Math.floor((ground - HIGHEST_LABEL) / -rise), 1, levels);
  setFont(pen, pixels, 500);
  context.fillStyle = palette.inkSoft;
  [site.size, site.size, shown].forEach((count, axis) => {
    const spacing = Math.hypot(...camera.axes[axis]);
    const stride = [1, 2, 5, 10].find((every) => every * spacing > 1.45 * pixels) ?? 20;
    for (let index = 0; index < count; index += stride) {
      context.fillText(String(index), ...placeOfNumber(pen, site, axis, index));
    }
  });

  [say("row R", "行 R"), say("column C", "列 C")].forEach((name, axis) => {
    const [alongX, alongY] = camera.axes[axis];
    context.save();
    context.translate(
      ...besideEdge(pen, site, axis, site.size / 2, rimOf(site.size), -depthOf(site.size)),
    );
    context.rotate(Math.abs(alongX) < 1e-6 ? Math.PI / 2 : Math.atan(alongY / alongX));
    context.fillText(name, 0, pixels);
    context.restore();
  });

  if (!shown) return;
  context.textAlign = "left";
  context.fillText(say("height H", "高度 H"), x - 1.4 * pixels, ground + shown * rise - pixels);
  context.fillRect(x - 0.5, ground, 1, shown * rise);
  for (let level = 1; level <= shown; level++) context.fillRect(x - 3, ground + level * rise, 6, 1);
}

/** @type {(pen: Pen, site: Site, cell: Cell) => void} */
export function pointOutOnRulers(pen, site, cell) {
  const { camera, palette } = pen;
  cell.slice(0, camera.fromAbove ? 2 : 3).forEach((index, axis) => {
    const place = placeOfNumber(pen, site, axis, index);
    badge(pen, place, String(index), palette.onAccent, palette.accent, textSize(pen));
  });
}
