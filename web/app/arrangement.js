// How the panels share the window.

import { computed, signal } from "@preact/signals";
import { mediaSignal } from "../base/appearance.js";
import { panels } from "../base/layout.js";
import { clamp } from "../base/numbers.js";
import { sidePanel } from "./panels/side-panels.js";

const isLow = mediaSignal("(max-height: 480px) and (min-aspect-ratio: 3 / 2)");
const isNarrow = mediaSignal("(max-width: 859px)");

/** A phone, or a large zoom, has one panel at a time: under the stage or, sideways, beside it. */
export const arrangement = computed(() =>
  isLow.value ? "sideways" : isNarrow.value ? "upright" : "desktop",
);

const windowSize = signal([innerWidth, innerHeight]);
addEventListener("resize", () => {
  windowSize.value = [innerWidth, innerHeight];
});

const NARROWEST_STAGE = 320;
const NARROWEST_PANEL = 250;
const RAIL = 50;
const LOWEST_PANEL = 110;
// What the header, the timeline and the gaps take.
const [AROUND_COLUMNS, AROUND_ROWS] = [40, 140];

/** @typedef {{ name: string, chosen: boolean, now: number, min: number, max: number }} Extent */

/** In whole pixels, so that the canvas between the panels is never resampled. */
export const extents = computed(() => {
  const [[width, height], { sizes, folded }] = [windowSize.value, panels.value];
  /** @type {(name: Extent["name"], usual: number, min: number, max: number) => Extent} */
  const extent = (name, usual, min, max) => {
    const now = Math.round(clamp(Number(sizes[name]) || usual, min, Math.max(min, max)));
    return { name, chosen: Boolean(sizes[name]), now, min, max: Math.max(min, max) };
  };
  const columns = width - AROUND_COLUMNS - NARROWEST_STAGE;
  const rows = height - AROUND_ROWS;
  const widest = columns - (folded.step ? RAIL : NARROWEST_PANEL);
  const side = sidePanel.value;
  const left = side
    ? extent(side.name, Math.max(side.share * width, 330), NARROWEST_PANEL, widest)
    : extent("input", Math.min(0.22 * width, 380), NARROWEST_PANEL, widest);
  return {
    left,
    step: extent(
      "step",
      clamp((side ? 0.27 : 0.25) * width, 290, 420),
      NARROWEST_PANEL,
      columns - (folded.left ? RAIL : left.now),
    ),
    output: extent("output", (side ? 0.3 : 0.5) * rows, LOWEST_PANEL, rows - LOWEST_PANEL),
  };
});
