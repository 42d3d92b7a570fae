import { select } from "d3-selection";

/**
 * Detaches d3-zoom from a canvas, and ends a drag that is under way. That one listens on the
 * window, so it would go on to move the camera of whatever is on the stage next.
 * @param {Element} canvas
 */
export function releaseZoom(canvas) {
  select(canvas).on(".zoom", null);
  select(window).on(".zoom .drag", null);
}
