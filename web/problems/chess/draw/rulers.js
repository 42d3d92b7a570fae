import { clamp } from "../../../base/numbers.js";
import { setFont } from "../../../stage/canvas.js";
import { boardEdges, rimWidth, ticks } from "./board.js";
import { pointOf } from "./camera.js";

/** @import { Axis } from "./grid.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Cell } from "../types.js" */

/**
 * Numbers along the top and the left, which stay in view when the board's edge does not.
 * @param {Pen} pen
 * @param {Cell | null} marked
 */
export function drawRulers(pen, marked) {
  const { context, size, palette, grid, camera, scene } = pen;
  const height = Math.round(clamp(camera.scale / 4.5, 11, 14) * palette.weight);
  const edges = boardEdges(pen);
  const gap = rimWidth(pen) + 5;
  const width = 0.64 * height * String(scene.rows).length;
  const baseline = Math.max(edges.top - gap - 2, height + 3);
  const rightEnd = Math.max(edges.left - gap - 2, width + 6);
  context.fillStyle = palette.stage;
  if (edges.top - gap - 2 < baseline) context.fillRect(0, 0, size.width, baseline + 6);
  if (edges.left - gap - 2 < rightEnd) context.fillRect(0, 0, rightEnd + 5, size.height);

  /** @type {(axis: 0 | 1, label: string, at: number) => void} */
  const write = (axis, label, at) => {
    if (axis && at > rightEnd) context.fillText(label, at, baseline);
    if (!axis && at > baseline) context.fillText(label, rightEnd, at + 0.36 * height);
  };
  for (const axis of /** @type {const} */ ([0, 1])) {
    const line = axis ? grid.columns : grid.rows;
    const room = axis ? height * (0.7 + 0.64 * String(scene.columns).length) : 1.5 * height;
    const markedAt = marked && pointOf(pen, marked)[1 - axis];
    const align = axis ? "center" : "right";
    setFont(pen, height, 500, align, "alphabetic");
    context.fillStyle = palette.inkSoft;
    for (const [slot, at] of ticks(pen, axis, camera.scale >= room ? 0 : 1.8 * room)) {
      if (markedAt !== null && Math.abs(at - markedAt) < 0.99 * room) continue;
      write(axis, line.isGap(slot) ? "…" : String(line.coordinateOf(slot)), at);
    }
    if (!marked || markedAt === null || !isOn(line, marked[axis])) continue;
    setFont(pen, height, 700, align, "alphabetic");
    context.fillStyle = palette.accent;
    write(axis, String(marked[axis]), markedAt);
  }
}

/** @type {(axis: Axis, coordinate: number) => boolean} */
const isOn = (axis, coordinate) => coordinate > 0 && axis.slotOf(coordinate) <= axis.slots;
