// Panning and zooming: by drag, wheel and pinch, and by buttons and keys.

import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { clamp } from "../base/numbers.js";

/** @typedef {{ left: number, top: number, scale: number }} Transform Scales, then shifts. */
/** @typedef {Record<"zoomIn" | "zoomOut" | "fit", () => void>} Zooming */

/**
 * @param {import("./stage.js").Stage} stage
 * @param {object} camera
 * @param {() => Transform | null} camera.where Null while there is no picture.
 * @param {() => [number, number]} camera.scaleRange
 * @param {(to: Transform, glides?: boolean) => void} camera.move
 * @param {(press: MouseEvent) => unknown} camera.isTaken Whether a press is for something else.
 */
export function createZoom(stage, { where, scaleRange, move, isTaken }) {
  const { size } = stage;
  let [telling, dragging] = [false, false];
  const behaviour = zoom()
    .clickDistance(5)
    .filter((event) => {
      // In someone else's page the wheel is theirs. With Ctrl, as in a pinch, it still zooms.
      const isEmbedded = window.top !== window;
      const isRefused = event.type === "wheel" ? isEmbedded && !event.ctrlKey : isTaken(event);
      const from = where();
      if (isRefused || !from) return false;
      // Buttons, links and resizing move the camera without d3, so it is told where to start.
      const start = zoomIdentity.translate(from.left, from.top).scale(from.scale);
      telling = true;
      behaviour.scaleExtent(scaleRange()).transform(canvas, start);
      telling = false;
      return true;
    })
    .on("zoom", ({ transform: { x, y, k } }) => {
      if (telling) return;
      dragging = true;
      move({ left: x, top: y, scale: k });
    })
    .on("end", () => {
      dragging = false;
    });
  const canvas = select(/** @type {Element} */ (stage.canvas));
  canvas.call(behaviour).on("dblclick.zoom", null);
  stage.onClose(() => {
    canvas.on(".zoom", null);
    // A drag under way listens on the window, and would move the next stage's camera.
    select(window).on(".zoom .drag", null);
  });

  return {
    isDragging: () => dragging,
    /** @type {(factor: number, about?: [x: number, y: number]) => void} */
    zoomBy(factor, [x, y] = [size.width / 2, size.height / 2]) {
      const from = where();
      if (!from) return;
      const scale = clamp(from.scale * factor, ...scaleRange());
      const growth = scale / from.scale;
      move({ left: x + (from.left - x) * growth, top: y + (from.top - y) * growth, scale }, true);
    },
    /** @type {(right: number, down: number) => void} */
    panBy(right, down) {
      const from = where();
      if (from) move({ ...from, left: from.left + right, top: from.top + down });
    },
  };
}
