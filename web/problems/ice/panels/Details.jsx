import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { appearance } from "../../../base/appearance.js";
import { localize, say } from "../../../base/language.js";
import { Camera } from "../draw/camera.js";
import { drawIceFace, facesOf } from "../draw/cube.js";
import { paletteOf } from "../draw/palette.js";
import { Part } from "../types.js";
import { PART_NAMES } from "../words.js";
import { FloodFill } from "./FloodFill.jsx";
import { RoofDetails } from "./RoofDetails.jsx";

/** @import { IceHost } from "../types.js" */

const SWATCH_PIXELS = 96;
const SWATCH_POSE = { yaw: Math.PI / 4, pitch: 0.55, scale: 57.6, x: 0, y: 0, middle: 0 };

/** @param {{ host: IceHost }} props */
export function Details({ host }) {
  const roofFrame = useComputed(() => {
    const frame = host.described.value?.frame;
    return frame?.picture.roof ? frame : null;
  }).value;
  const hasBlocks = useComputed(() => {
    const picture = host.described.value?.frame.picture;
    return (
      picture &&
      (picture.blocks.length > 0 || picture.effect.marks.some(({ kind }) => kind === "fallen"))
    );
  }).value;
  return (
    <div class="stack ice-details">
      {roofFrame && <RoofDetails host={host} frame={roofFrame} />}
      {hasBlocks && <FloodFill host={host} />}
      {hasBlocks && (
        <ul class="ice-legend row muted" aria-label={say("Kinds of block", "冰砖的种类")}>
          {[Part.WALL, Part.CORNER, Part.ROOF, Part.INSIDE, Part.OUTSIDE].map((part) => (
            <li key={part}>
              <Swatch part={part} />
              {localize(PART_NAMES[part])}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** @param {{ part: number }} props */
function Swatch({ part }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const palette = paletteOf(appearance.value);
  useLayoutEffect(() => {
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.current?.getContext("2d"));
    const camera = new Camera(SWATCH_POSE);
    context.resetTransform();
    context.clearRect(0, 0, SWATCH_PIXELS, SWATCH_PIXELS);
    context.translate(SWATCH_PIXELS / 2, SWATCH_PIXELS / 2);
    const ice = { colour: palette.parts[part], part, variant: 0 };
    for (const face of facesOf(camera)) drawIceFace({ context, camera, palette }, face, ice);
  }, [palette, part]);
  return <canvas ref={canvas} width={SWATCH_PIXELS} height={SWATCH_PIXELS} />;
}
