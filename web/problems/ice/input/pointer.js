// Mouse, pen and touch. One pointer works the tool; two fingers or another button move the camera.

import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { releaseZoom } from "../../../stage/zooming.js";
import { changeView, readView, ZOOM_RANGE } from "../view-state.js";
import { dragEnd, pick } from "./picking.js";

/** @import { Hand } from "./hand.js" */
/** @import { Sight } from "./picking.js" */
/** @import { Cell, IceHost, Point } from "../types.js" */

/**
 * Returns the way to stop listening.
 * @param {HTMLCanvasElement} canvas
 * @param {IceHost} host
 * @param {Hand} hand
 * @param {() => Sight | null} seen
 */
export function listenToPointer(canvas, host, hand, seen) {
  const listening = new AbortController();
  /** @type {{ start: Cell, from: Point } | null} */
  let drag = null;

  /**
   * @template {keyof HTMLElementEventMap} Name
   * @param {Name} name
   * @param {(event: HTMLElementEventMap[Name]) => void} listener
   */
  const on = (name, listener) =>
    canvas.addEventListener(name, listener, { signal: listening.signal, capture: true });

  /**
   * Returns the cell on which the click or drag starts.
   * @param {PointerEvent} event
   */
  function follow(event) {
    const sight = seen();
    if (!sight || !event.isPrimary) return null;
    /** @type {Point} */
    const point = [event.offsetX, event.offsetY];
    const tool = hand.tool.peek();
    const start = drag?.start ?? pick(sight, tool, point, event.shiftKey);
    hand.point(
      start && { start, end: drag ? dragEnd(sight, tool, start, drag.from, point) : start },
    );
    return start;
  }

  function abandon() {
    drag = null;
    hand.point(null);
  }

  on("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return abandon();
    drag = null;
    const start = follow(event);
    if (!start || hand.tool.peek() === "look") return;
    drag = { start, from: [event.offsetX, event.offsetY] };
    canvas.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => {
    if (drag || !event.buttons) follow(event);
  });
  on("pointerup", (event) => {
    if (!drag) return;
    follow(event);
    drag = null;
    hand.use();
  });
  on("pointercancel", abandon);
  on("pointerleave", (event) => {
    if (event.pointerType !== "touch" && !hand.reach.peek()?.byKeyboard) abandon();
  });
  on("keydown", (event) => {
    if (event.key === "Escape") drag = null;
  });
  on("contextmenu", (event) => event.preventDefault());

  const behaviour = zoom()
    .scaleExtent(ZOOM_RANGE)
    .filter((event) => event.type !== "dblclick" && (event.type === "wheel" || !drag))
    .on("zoom", ({ transform: { k, x, y }, sourceEvent }) => {
      if (!sourceEvent || syncing) return;
      const { clientWidth: width, clientHeight: height } = canvas;
      const unit = Math.min(width, height);
      changeView(host, {
        zoom: k,
        x: (x + (width / 2) * (k - 1)) / unit,
        y: (y + (height / 2) * (k - 1)) / unit,
      });
    });
  const selection = select(/** @type {Element} */ (canvas)).call(behaviour);

  // Buttons, links and resizing also change the view, so each gesture starts from what it is now.
  let syncing = false;
  function sync() {
    const { zoom: k, x, y } = readView(host.view.peek());
    const { clientWidth: width, clientHeight: height } = canvas;
    const unit = Math.min(width, height);
    const transform = zoomIdentity.translate(
      x * unit - (width / 2) * (k - 1),
      y * unit - (height / 2) * (k - 1),
    );
    syncing = true;
    selection.call(behaviour.transform, transform.scale(k));
    syncing = false;
  }
  on("pointerdown", sync);
  on("wheel", sync);

  return () => {
    listening.abort();
    releaseZoom(canvas);
  };
}
