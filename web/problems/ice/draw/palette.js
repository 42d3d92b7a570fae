import { oncePerObject } from "../../../base/caches.js";
import { mix, pageInks } from "../../../stage/colours.js";

/** @import { Appearance } from "../../../base/appearance.js" */

/** @typedef {ReturnType<typeof readPalette>} Palette */

export const paletteOf = oncePerObject(readPalette);

/** @param {Appearance} appearance */
function readPalette({ token, projector }) {
  /** @param {string} name */
  const ice = (name) => token(`--ice-${name}`);
  return {
    /** By Part. */
    parts: ["outside", "inside", "wall", "corner", "roof"].map(ice),
    /** By frost, from 1. */
    frost: [0, 0.3, 0.52, 0.75, 1].map((share) => mix(ice("snow"), ice("frost"), share)),
    frostInk: ice("frost-ink"),
    flake: ice("flake"),
    snow: ice("snow"),
    bank: ice("bank"),
    grid: ice("grid"),
    footprint: ice("footprint"),
    light: ice("light"),
    deep: ice("deep"),
    shadow: ice("shadow"),
    glow: ice("glow"),
    /** For outlines, which must stand out against ice whatever the theme. */
    marks: {
      plain: ice("mark"),
      good: ice("mark-good"),
      warn: ice("mark-warn"),
      bad: ice("mark-bad"),
    },
    reached: ice("reached"),
    broken: ice("broken"),
    ...pageInks(token),
    /** Lines and labels are heavier on a projector. */
    weight: projector ? 1.4 : 1,
  };
}
