// A view's canvas while it is on the page: when to draw it, and what to undo when it leaves.

import { appearance } from "../base/appearance.js";
import { language } from "../base/language.js";
import { createSurface } from "../base/surface.js";
import { createClock } from "./clock.js";

/** @import { ReadonlySignal } from "@preact/signals" */

/** @typedef {ReturnType<typeof openStage>} Stage */
/**
 * Draws the host's moment. Returns whether it needs another frame, the step's animation aside.
 * @typedef {(context: CanvasRenderingContext2D, time: import("./clock.js").Time) => boolean} Draw
 */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("../base/view.js").Host<any, any, any>} host
 */
export function openStage(canvas, host) {
  const closing = new AbortController();
  const { signal } = closing;
  const clock = createClock();
  /** @type {Draw} */
  let draw = () => false;
  // Opaque, since blending the whole stage is slow without a GPU.
  canvas.getContext("2d", { alpha: false });
  const { size, redraw, dispose } = createSurface(canvas, (context, _, now) => {
    const moment = host.moment.peek();
    if (!moment) return false;
    const time = clock(moment, now);
    const moving = draw(context, time);
    host.markDrawn(moment);
    return moving || time.progress < 1;
  });

  /** @param {(() => void)[]} stops */
  function onClose(...stops) {
    for (const stop of stops) signal.addEventListener("abort", stop);
  }
  onClose(dispose);

  return {
    canvas,
    host,
    size,
    redraw,
    onClose,
    close: () => closing.abort(),

    /** @type {(drawing: Draw, sources: ReadonlySignal<unknown>[]) => void} */
    show(drawing, sources) {
      draw = drawing;
      const { moment, view, upcoming, program, guessing, viewOnly } = host;
      const shared = [moment, view, upcoming, program, guessing, viewOnly, appearance, language];
      onClose(...[...shared, ...sources].map((source) => source.subscribe(redraw)));
    },

    /** @type {<Name extends keyof HTMLElementEventMap>(name: Name, listener: (event: HTMLElementEventMap[Name]) => void) => void} */
    on: (name, listener) => canvas.addEventListener(name, listener, { signal }),

    /** @type {(event: MouseEvent) => [number, number]} */
    pointOf(event) {
      const { left, top } = canvas.getBoundingClientRect();
      return [event.clientX - left, event.clientY - top];
    },
  };
}
