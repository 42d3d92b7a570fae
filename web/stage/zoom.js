import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";

/** @typedef {{ left: number, top: number, scale: number }} Transform Scales, then shifts. */

/**
 * Pans and zooms by drag, wheel and pinch.
 * @param {import("./stage.js").Stage} stage
 * @param {object} camera
 * @param {(event: MouseEvent) => Transform | null} camera.begin Where it is, or null to refuse.
 * @param {() => [number, number]} camera.scaleRange
 * @param {(to: Transform) => void} camera.move
 * @param {(to: Transform) => Transform} [camera.limit]
 * @param {() => void} [camera.end]
 */
export function listenToZoom(stage, { begin, scaleRange, move, limit = (to) => to, end }) {
  /** @type {(transform: Transform) => import("d3-zoom").ZoomTransform} */
  const toD3 = ({ left, top, scale }) => zoomIdentity.translate(left, top).scale(scale);
  let telling = false;
  const behaviour = zoom()
    .clickDistance(5)
    .filter((event) => {
      // In someone else's page the wheel is theirs. With Ctrl, as in a pinch, it still zooms.
      if (event.type === "wheel" && !event.ctrlKey && window.top !== window) return false;
      const from = begin(event);
      if (!from) return false;
      // Buttons, links and resizing move the camera without d3, so it is told where to start.
      telling = true;
      behaviour.scaleExtent(scaleRange()).transform(canvas, toD3(from));
      telling = false;
      return true;
    })
    .constrain(({ x, y, k }) => toD3(limit({ left: x, top: y, scale: k })))
    .on("zoom", ({ transform: { x, y, k } }) => telling || move({ left: x, top: y, scale: k }))
    .on("end", () => telling || end?.());
  const canvas = select(/** @type {Element} */ (stage.canvas));
  canvas.call(behaviour).on("dblclick.zoom", null);
  stage.onClose(() => {
    canvas.on(".zoom", null);
    // A drag under way listens on the window, and would move the next stage's camera.
    select(window).on(".zoom .drag", null);
  });
}
