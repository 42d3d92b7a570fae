import { useEffect, useRef } from "preact/hooks";
import { appearance } from "../base/appearance.js";
import { createSurface } from "../base/surface.js";
import { EngineStopped, Refusal } from "../engine/client.js";

/** @import { ProblemView, Still } from "../base/view.js" */

/**
 * Drawn by the problem's own renderer, once it scrolls into view. It stays blank if `find` has
 * no picture to give.
 * @param {{ problem: ProblemView, labelled?: boolean,
 *   find: () => Promise<Pick<Still, "frame" | "scene"> & Partial<Still> | null> }} props
 */
export function Thumbnail({ problem, labelled, find }) {
  const element = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const look = appearance.value;
  useEffect(() => {
    const canvas = /** @type {HTMLCanvasElement} */ (element.current);
    /** @type {ReturnType<typeof createSurface> | undefined} */
    let surface;
    const observer = new IntersectionObserver(async (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      try {
        const found = await find();
        if (!found || !canvas.isConnected) return;
        surface = createSurface(canvas, (context, size) => {
          const still = { view: {}, ...found, appearance: look, progress: 1, thumbnail: !labelled };
          problem.paint(context, size, still);
          return false;
        });
      } catch (error) {
        if (!(error instanceof EngineStopped || error instanceof Refusal)) throw error;
      }
    });
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      surface?.dispose();
    };
  }, [problem, look]);
  return <canvas ref={element} />;
}
