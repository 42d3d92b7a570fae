// What only the roof's stages draw: door bills, sight lines, and the lit house at the end.

import { say } from "../../../base/language.js";
import { clamp } from "../../../base/numbers.js";
import { disc, fill, line, roundBox, setFont } from "../../../stage/canvas.js";
import { fade } from "../../../stage/colours.js";
import { Part } from "../types.js";
import { Camera } from "./camera.js";
import { arrow, badge, patch, polygon, scatter, sparkle, stroke } from "./pen.js";
import { solidsOf } from "./solids.js";

/** @import { Size } from "../../../base/types.js" */
/** @import { Candidate, Picture, Footprint, Point, RoofReport, Square } from "../types.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Shot } from "./render.js" */

const GLINTS = 11;

/** One step from a side square out of the house. @type {(footprint: Footprint, side: Square) => Square} */
const outwardFrom = (footprint, [row, column]) => [
  row - clamp(row, footprint.top + 1, footprint.top + footprint.rows - 2),
  column - clamp(column, footprint.left + 1, footprint.left + footprint.columns - 2),
];

/** Each site's bill stands on its wall. @type {(pen: Pen, size: Size, shot: Shot, roof: RoofReport) => void} */
export function drawDoors(pen, size, { picture, spotlight, view, thumbnail }, { doors, height }) {
  if (!doors) return;
  const { context, camera, palette } = pen;
  const pixels = clamp(camera.scale * 0.26, 10, 14) * palette.weight;
  const shown = spotlight ?? doors.candidates.find(({ standing }) => standing === "chosen");
  if (shown) drawSightLines(pen, picture.site.footprint, shown);
  for (const { square, gaps, bill, standing } of thumbnail ? [] : [...doors.candidates].reverse()) {
    if (!gaps && standing !== "chosen" && camera.scale < 2.2 * pixels) continue;
    const [row, column] = [square[0] + 0.5, square[1] + 0.5];
    const top = camera.project(row, column, Math.min(height, view.layers));
    if (standing === "chosen") {
      line(context, top, camera.project(row, column, Math.min(2, view.layers)));
      stroke(pen, palette.good, 1.5, true);
      // The words would cover the next site's bill.
      const crowded = camera.fromAbove || camera.scale < 4 * pixels;
      const words = crowded ? String(bill) : say(`Door: costs ${bill}`, `门，花费 ${bill}`);
      badge(pen, top, words, palette.panel, palette.good, pixels);
    } else {
      const ink = standing === "too-dear" ? palette.bad : gaps ? palette.ink : palette.inkSoft;
      badge(pen, top, String(bill), ink, palette.panel, gaps ? pixels * 1.1 : pixels * 0.85);
    }
  }
  if (shown?.exposed.length && !thumbnail && !camera.fromAbove) {
    drawDoorPlan(pen, size, picture, shown);
  }
}

/** The door's surroundings from above, where no wall can hide the line of sight.
 * @type {(pen: Pen, size: Size, picture: Picture, site: Candidate) => void}
 */
function drawDoorPlan({ context, camera, palette }, size, picture, site) {
  const scale = clamp(Math.min(size.width, size.height) / 20, 18, 44);
  // In the top corner, which the field leaves free.
  const [x, y] = [size.width - 6 - 2 * scale, 4 + 2 * scale];
  const [row, column] = site.square;
  const level = site.exposed[0][2];
  const pose = { yaw: camera.pose.yaw - Math.PI / 4, pitch: Math.PI / 2, scale, middle: 0 };
  const [offsetX, offsetY] = new Camera({ ...pose, x: 0, y: 0 }).project(row + 0.5, column + 0.5);
  const pen = { context, palette, camera: new Camera({ ...pose, x: x - offsetX, y: y - offsetY }) };
  roundBox(context, [x, y + 7], 4 * scale, 4 * scale + 14, 12);
  fill(context, palette.panel);
  const solids = solidsOf(picture);
  for (let index = 0; index < 9; index++) {
    /** @type {Square} */
    const square = [row - 1 + Math.floor(index / 3), column - 1 + (index % 3)];
    const part = solids.partAt([...square, level]);
    const seen = site.exposed.some((cell) => String(cell) === String([...square, level]));
    const marked = seen ? palette.bad : index === 4 ? palette.good : null;
    const zone =
      solids.onField(...square) && picture.zones[square[0] * picture.site.size + square[1]];
    if (!zone) continue;
    patch(pen, square, 0.05);
    const empty = fade(marked ?? palette.footprint, marked ? 0.25 : 0.08);
    fill(context, part < 0 ? empty : palette.parts[part]);
    if (zone !== Part.INSIDE) stroke(pen, marked ?? palette.footprint, 1.25, part < 0);
  }
  drawSightLines(pen, picture.site.footprint, {
    ...site,
    exposed: site.exposed.filter((cell) => cell[2] === level),
  });
  setFont(pen, clamp(scale * 0.36, 10, 15), 500);
  context.fillStyle = palette.inkSoft;
  context.fillText(
    say(`from above, H = ${level}`, `俯视，H = ${level}`),
    x,
    y + 1.75 * scale + 4,
    3.8 * scale,
  );
}

/** From the floor, through the door's gap, to each corner cell that it shows.
 * @type {(pen: Pen, footprint: Footprint, site: Candidate) => void}
 */
function drawSightLines(pen, footprint, { square, exposed }) {
  const { camera, palette } = pen;
  const out = outwardFrom(footprint, square);
  const width = clamp(camera.scale / 28, 1, 2.5);
  const eyes = new Map();
  for (const corner of exposed) {
    /** @type {(outward: number, along: number, height: number) => Point} */
    const at = (outward, along, height) => {
      const [row, column] = square.map(
        (value, axis) => value + 0.5 + outward * out[axis] + along * (corner[axis] - value),
      );
      return camera.project(row, column, height);
    };
    const levels = exposed.filter(([row, column]) => row === corner[0] && column === corner[1]);
    // The eye stands back from the corner, so that the line really passes through the gap.
    const eye = at(
      -0.95,
      footprint.rows > 3 && footprint.columns > 3 ? -0.9 : -0.35,
      levels.length > 1 ? 1 : corner[2] + 0.5,
    );
    arrow(pen, eye, at(0.1, 1, corner[2] + 0.5), palette.marks.bad, width);
    eyes.set(String(eye), eye);
  }
  for (const eye of eyes.values()) drawEye(pen, eye);
}

/** @type {(pen: Pen, place: Point) => void} */
function drawEye(pen, [x, y]) {
  const { context, camera, palette } = pen;
  const radius = clamp(camera.scale * 0.22, 4, 13);
  context.beginPath();
  context.moveTo(x - 1.3 * radius, y);
  context.quadraticCurveTo(x, y - 1.6 * radius, x + 1.3 * radius, y);
  context.quadraticCurveTo(x, y + 1.6 * radius, x - 1.3 * radius, y);
  fill(context, palette.panel);
  stroke(pen, palette.bad, 1.5);
  disc(context, [x, y], 0.42 * radius);
  fill(context, palette.bad);
}

/** Light falls from a perfect house's door. @type {(pen: Pen, picture: Picture, door: Square, progress: number) => void} */
export function drawLamplight(
  { context, camera, palette },
  { site: { footprint, size } },
  door,
  progress,
) {
  const [down, across] = outwardFrom(footprint, door);
  /** @type {(outward: number, aside: number) => Point} */
  const at = (outward, aside) =>
    camera.project(
      clamp(door[0] + 0.5 + outward * down + aside * across, -0.4, size + 0.4),
      clamp(door[1] + 0.5 + outward * across + aside * down, -0.4, size + 0.4),
    );
  const gradient = context.createRadialGradient(...at(0, 0), 0, ...at(0, 0), 2.3 * camera.scale);
  gradient.addColorStop(0.15, fade(palette.glow, 0.9 * progress));
  gradient.addColorStop(1, fade(palette.glow, 0));
  polygon(context, [
    at(-1, -0.5),
    at(0.5, -0.5),
    at(4.5, -1.5),
    at(4.5, 1.5),
    at(0.5, 0.5),
    at(-1, 0.5),
  ]);
  fill(context, gradient);
}

/** An arc of glints over the roof. @type {(pen: Pen, picture: Picture, roof: RoofReport, progress: number) => void} */
export function drawCelebration(
  { context, camera, palette },
  { site: { footprint } },
  { height },
  progress,
) {
  const [x, y] = camera.project(
    footprint.top + footprint.rows / 2,
    footprint.left + footprint.columns / 2,
    height + 0.5,
  );
  const radius = (Math.hypot(footprint.rows, footprint.columns) / 2 + 0.6) * camera.scale;
  context.beginPath();
  for (let glint = 0; glint < GLINTS; glint++) {
    const angle = Math.PI * (1.15 + (0.9 * glint) / (GLINTS - 1));
    const far = radius * (0.9 + 0.22 * progress * scatter(glint + 40));
    const squash = 0.05 + Math.sin(camera.pose.pitch);
    const size = camera.scale * (0.12 + 0.2 * scatter(glint + 60)) * progress;
    sparkle(context, [x + far * Math.cos(angle), y + far * squash * Math.sin(angle)], size);
  }
  fill(context, palette.glow);
}
