// Row, column and height numbers, on whichever edges face the viewer.

import { say } from "../../../base/language.js";
import { clamp } from "../../../base/numbers.js";
import { setFont } from "../../../stage/canvas.js";
import { cornersOf } from "./camera.js";
import { badge } from "./pen.js";

/** @import { Area, Cell, Point } from "../types.js" */
/** @import { Pen } from "./pen.js" */

// Leaves room for the pole's name.
const HIGHEST_LABEL = 26;

/** @param {Pen} pen */
const textSize = ({ camera, palette }) => clamp(camera.scale * 0.3, 10, 14) * palette.weight;

/** @type {(area: Area, axis: number) => [first: number, count: number]} */
const spanOf = ({ top, left, rows, columns }, axis) => (axis ? [left, columns] : [top, rows]);

/**
 * A place beside the edge along which an axis is numbered.
 * @type {(pen: Pen, area: Area, axis: number, along: number, out: number, height?: number) => Point}
 */
function besideEdge({ camera }, area, axis, along, out, height) {
  const [x, y] = camera.axes[1 - axis];
  // Seen from above, neither edge is nearer, and the left one is used.
  const outward = Math.abs(y) > 1e-6 ? y : -x;
  const [first, count] = spanOf(area, 1 - axis);
  const edge = outward > 0 ? first + count + out : first - out;
  return axis ? camera.project(edge, along, height) : camera.project(along, edge, height);
}

/** Heights are on a pole at the leftmost corner. @type {(pen: Pen, area: Area, height: number) => Point} */
function onPole({ camera }, area, height) {
  return cornersOf(area, area.close ? area.rim / 3 : 0)
    .map((corner) => camera.project(...corner, height))
    .reduce((leftmost, corner) => (corner[0] < leftmost[0] ? corner : leftmost));
}

/** @type {(pen: Pen, area: Area, axis: number, index: number) => Point} */
function placeOfNumber(pen, area, axis, index) {
  if (axis < 2) return besideEdge(pen, area, axis, index + 0.5, area.rim / 2);
  const [x, y] = onPole(pen, area, index + 0.5);
  return [x - textSize(pen), y];
}

/** @type {(pen: Pen, area: Area) => void} */
export function drawRulers(pen, area) {
  const { context, camera, palette } = pen;
  const pixels = textSize(pen);
  const [x, ground] = onPole(pen, area, 0);
  const rise = camera.axes[2][1];
  const shown = camera.fromAbove
    ? 0
    : clamp(Math.floor((ground - HIGHEST_LABEL) / -rise), 1, area.levels);
  setFont(pen, pixels, 500);
  context.fillStyle = palette.inkSoft;
  [spanOf(area, 0), spanOf(area, 1), [0, shown]].forEach(([first, count], axis) => {
    const spacing = Math.hypot(...camera.axes[axis]);
    const stride = [1, 2, 5, 10].find((every) => every * spacing > 1.45 * pixels) ?? 20;
    for (let index = first; index < first + count; index += stride) {
      context.fillText(String(index), ...placeOfNumber(pen, area, axis, index));
    }
  });

  [say("row R", "行 R"), say("column C", "列 C")].forEach((name, axis) => {
    const [alongX, alongY] = camera.axes[axis];
    const [first, count] = spanOf(area, axis);
    context.save();
    context.translate(...besideEdge(pen, area, axis, first + count / 2, area.rim, -area.depth));
    context.rotate(Math.abs(alongX) < 1e-6 ? Math.PI / 2 : Math.atan(alongY / alongX));
    context.fillText(name, 0, pixels);
    context.restore();
  });

  if (!shown) return;
  context.textAlign = "left";
  context.fillText(
    say("height H", "高度 H"),
    Math.max(2, x - 1.4 * pixels),
    ground + shown * rise - pixels,
  );
  context.fillRect(x - 0.5, ground, 1, shown * rise);
  for (let level = 1; level <= shown; level++) context.fillRect(x - 3, ground + level * rise, 6, 1);
}

/** @type {(pen: Pen, area: Area, cell: Cell) => void} */
export function pointOutOnRulers(pen, area, cell) {
  const { camera, palette } = pen;
  cell.slice(0, camera.fromAbove ? 2 : 3).forEach((index, axis) => {
    const [first, count] = spanOf(area, axis);
    // A close-up's rulers end before the field does.
    if (axis < 2 && (index < first || index >= first + count)) return;
    const place = placeOfNumber(pen, area, axis, index);
    badge(pen, place, String(index), palette.onAccent, palette.accent, textSize(pen));
  });
}
