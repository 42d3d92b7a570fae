// Row, column and height numbers, on whichever edges face the viewer.

import { say } from "../../ui/language.js";
import { depthOf, rimOf } from "../camera.js";
import { clamp } from "../types.js";
import { badge, setFont, stroke } from "./pen.js";

/** @import { Cell, Point, Site } from "../types.js" */
/** @import { Pen } from "./pen.js" */

/** @param {Pen} pen */
const textSize = ({ camera, palette }) => clamp(camera.scale * 0.3, 10, 14) * palette.weight;

/** @type {(pen: Pen, site: Site, pointed: Cell | null) => void} */
export function drawEdgeRulers(pen, { size }, pointed) {
  const { context, camera, palette } = pen;
  const rim = rimOf(size);
  const pixels = textSize(pen);
  [say("row R", "行 R"), say("column C", "列 C")].forEach((name, axis) => {
    const [x, y] = camera.axes[1 - axis];
    // Seen from above, neither edge is nearer, and the left one is used.
    const outward = Math.abs(y) > 1e-6 ? Math.sign(y) : -Math.sign(x);
    /** @type {(along: number, out: number, height?: number) => Point} */
    const at = (along, out, height) => {
      const edge = outward > 0 ? size + out : -out;
      return axis ? camera.project(edge, along, height) : camera.project(along, edge, height);
    };
    const places = Array.from({ length: size }, (_, index) => at(index + 0.5, rim / 2));
    drawNumbers(pen, places, Math.hypot(...camera.axes[axis]), pointed?.[axis]);

    const [alongX, alongY] = camera.axes[axis];
    context.save();
    context.translate(...at(size / 2, rim, -depthOf(size)));
    context.rotate(Math.abs(alongX) < 1e-6 ? Math.PI / 2 : Math.atan(alongY / alongX));
    setFont(pen, pixels, 500);
    context.fillStyle = palette.inkSoft;
    context.fillText(name, 0, pixels);
    context.restore();
  });
}

/** A pole on the field's leftmost corner.
 * @type {(pen: Pen, site: Site, levels: number, pointed: Cell | null) => void}
 */
export function drawHeightRuler(pen, { size }, levels, pointed) {
  const { context, camera, palette } = pen;
  if (camera.fromAbove) return;
  const [row, column] = [0, 1].map((axis) => (camera.axes[axis][0] < 0 ? size : 0));
  const [x, ground] = camera.project(row, column);
  const rise = camera.axes[2][1];
  const pixels = textSize(pen);
  const headroom = Math.max(1, Math.floor((ground - 70) / -rise));
  const shown = Math.max(Math.min(levels, headroom), pointed ? pointed[2] + 1 : 0);
  context.beginPath();
  context.moveTo(x, ground);
  context.lineTo(x, ground + shown * rise);
  for (let level = 1; level <= shown; level++) {
    context.moveTo(x - 3, ground + level * rise);
    context.lineTo(x + 3, ground + level * rise);
  }
  stroke(pen, palette.inkSoft, 0.75);
  /** @type {Point[]} */
  const places = Array.from({ length: shown }, (_, level) => [
    x - pixels,
    ground + (level + 0.5) * rise,
  ]);
  drawNumbers(pen, places, -rise, pointed?.[2]);
  setFont(pen, pixels, 500);
  context.fillStyle = palette.inkSoft;
  context.textAlign = "left";
  context.fillText(say("height H", "高度 H"), x - 1.4 * pixels, ground + shown * rise - pixels);
}

/** @type {(pen: Pen, places: Point[], spacing: number, pointed: number | undefined) => void} */
function drawNumbers(pen, places, spacing, pointed) {
  const { context, palette } = pen;
  const pixels = textSize(pen);
  const stride = [1, 2, 5, 10].find((every) => every * spacing > 1.35 * pixels) ?? 20;
  setFont(pen, pixels, 500);
  context.fillStyle = palette.inkSoft;
  places.forEach((place, index) => {
    if (index % stride === 0) context.fillText(String(index), ...place);
  });
  if (pointed !== undefined && places[pointed]) {
    badge(pen, places[pointed], String(pointed), palette.onAccent, palette.accent, pixels);
  }
}
