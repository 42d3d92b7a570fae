/** @import { Size } from "./types.js" */

/**
 * Keeps a canvas sharp at its CSS size, and merges requests to redraw into one per frame.
 * @param {HTMLCanvasElement} canvas
 * @param {(context: CanvasRenderingContext2D, size: Size, now: number) => unknown} draw
 *   Draws in CSS pixels, and returns true while an animation needs another frame.
 */
export function createSurface(canvas, draw) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {Size} */
  const size = { width: canvas.clientWidth, height: canvas.clientHeight };
  let request = 0;

  /** @param {number} now */
  function paint(now) {
    cancelAnimationFrame(request);
    request = 0;
    if (!size.width || !size.height) return;
    const width = Math.round(size.width * devicePixelRatio);
    const height = Math.round(size.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.setTransform(width / size.width, 0, 0, height / size.height, 0, 0);
    if (draw(context, size, now)) redraw();
  }

  function redraw() {
    request ||= requestAnimationFrame(paint);
  }

  const observer = new ResizeObserver(() => {
    Object.assign(size, { width: canvas.clientWidth, height: canvas.clientHeight });
    // At once, or one frame would show the old picture stretched.
    paint(performance.now());
  });
  observer.observe(canvas);
  // Browser zoom and a move to another screen change the pixel ratio.
  addEventListener("resize", redraw);

  return {
    size,
    redraw,
    dispose() {
      cancelAnimationFrame(request);
      observer.disconnect();
      removeEventListener("resize", redraw);
    },
  };
}
