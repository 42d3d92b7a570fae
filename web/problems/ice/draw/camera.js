// An orthographic camera. A place is [row, column, height]; a cell's own corner has its numbers.

import { boxOfShape } from "../../../stage/view-state.js";

/** @import { Size } from "../../../base/types.js" */
/** @import { Transform } from "../../../stage/zoom.js" */
/** @import { Area, Cell, Point, Site } from "../types.js" */
/** @import { View } from "../view-state.js" */

/**
 * @typedef {object} Pose
 * @property {number} yaw Radians about the vertical.
 * @property {number} pitch Radians above the ground.
 * @property {number} scale Pixels for one cell's edge.
 * @property {number} x Where the middle of the field is on the stage.
 * @property {number} y
 * @property {number} middle Half the field's size.
 */
/** @typedef {{ top: number, side: number, bottom: number }} Insets */

// Lower than true isometric, where blocks along a diagonal would hide each other exactly.
const PITCH = (32.5 * Math.PI) / 180;
const QUARTER = Math.PI / 2;
/** The snow around the field, which carries the labels, and its thickness. In cells. */
export const rimOf = (/** @type {number} */ size) => 0.42 + size * 0.035;
export const depthOf = (/** @type {number} */ size) => 0.16 + size * 0.026;

export class Camera {
  /** @param {Pose} pose */
  constructor(pose) {
    this.pose = pose;
    const { yaw, pitch, scale } = pose;
    const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
    this.scale = scale;
    /** @type {[Point, Point, Point]} One step along each axis, on the stage. */
    this.axes = [
      [-sin * scale, cos * Math.sin(pitch) * scale],
      [cos * scale, sin * Math.sin(pitch) * scale],
      [0, -Math.cos(pitch) * scale],
    ];
    /** @type {Cell} From any place towards the viewer. */
    this.toViewer = [cos * Math.cos(pitch), sin * Math.cos(pitch), Math.sin(pitch)];
    this.fromAbove = Math.cos(pitch) < 0.05;
  }

  /** @type {(row: number, column: number, height?: number) => Point} */
  offset(row, column, height = 0) {
    const { 0: down, 1: across, 2: up } = this.axes;
    return [
      row * down[0] + column * across[0],
      row * down[1] + column * across[1] + height * up[1],
    ];
  }

  /** @type {(row: number, column: number, height?: number) => Point} */
  project(row, column, height = 0) {
    const { x, y, middle } = this.pose;
    const offset = this.offset(row - middle, column - middle, height);
    return [x + offset[0], y + offset[1]];
  }

  /** @type {(cell: Cell) => Point} */
  centreOf([row, column, height]) {
    return this.project(row + 0.5, column + 0.5, height + 0.5);
  }

  /**
   * The place at a given height that lies under a point of the stage.
   * @type {(point: Point, height?: number) => Cell}
   */
  unproject(point, height = 0) {
    const [down, across, up] = this.axes;
    const { middle } = this.pose;
    const x = point[0] - this.pose.x;
    const y = point[1] - this.pose.y - height * up[1];
    const area = down[0] * across[1] - across[0] * down[1];
    return [
      middle + (x * across[1] - y * across[0]) / area,
      middle + (y * down[0] - x * down[1]) / area,
      height,
    ];
  }
}

/**
 * The pose that fills the stage with the area and all that ever stands on it.
 * @param {Site} site
 * @param {Area} area
 * @param {Uint8Array} skyline
 * @param {View} view
 * @param {Size} whole
 * @param {Insets} insets
 * @returns {Pose}
 */
export function fitPose(site, area, skyline, view, whole, insets) {
  const size = boxOfShape(whole, view.aspect);
  const yaw = (view.turn + (view.top ? 0 : 0.5)) * QUARTER;
  const pitch = view.top ? QUARTER : PITCH;
  const middle = site.size / 2;
  const camera = new Camera({ yaw, pitch, middle, scale: 1, x: 0, y: 0 });
  const corners = cornersOf(area, area.rim).map((corner) => camera.project(...corner));
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const bottom = Math.max(...ys) + camera.offset(0, 0, -area.depth)[1];
  let top = Math.min(...ys);
  skyline.forEach((height, index) => {
    const [row, column] = [Math.floor(index / site.size), index % site.size];
    if (height) top = Math.min(top, camera.project(row + 0.5, column + 0.5, height + 0.6)[1]);
  });
  const height = bottom - top;
  const room = Math.max(40, size.height - insets.top - insets.bottom);
  const scale = Math.min(
    Math.max(40, size.width - 2 * insets.side) / (right - left),
    room / height,
  );
  const y = insets.top + (whole.height - size.height + room - height * scale) / 2 - top * scale;
  return { yaw, pitch, middle, scale, x: (whole.width - (left + right) * scale) / 2, y };
}

/** @type {(area: Area, margin: number) => [row: number, column: number][]} */
export const cornersOf = ({ top, left, rows, columns }, margin) =>
  [top - margin, top + rows + margin].flatMap((row) =>
    [left - margin, left + columns + margin].map(
      (column) => /** @type {[number, number]} */ ([row, column]),
    ),
  );

/** @type {(size: Size, aspect: number) => number} Pixels for a pan of 1. */
const panUnit = (size, aspect) => Math.min(...Object.values(boxOfShape(size, aspect)));

/**
 * A view's pan and zoom, as a scaling about the stage's corner and then a shift.
 * @type {(view: View, size: Size) => Transform}
 */
export function transformOf({ zoom, x, y, aspect }, size) {
  const [unit, growth] = [panUnit(size, aspect), (zoom - 1) / 2];
  return {
    left: x * unit - size.width * growth,
    top: y * unit - size.height * growth,
    scale: zoom,
  };
}

/** @type {(pose: Pose, view: View, size: Size) => Pose} */
export function panAndZoom(pose, view, size) {
  const { left, top, scale } = transformOf(view, size);
  return { ...pose, scale: pose.scale * scale, x: left + pose.x * scale, y: top + pose.y * scale };
}

/** @type {(transform: Transform, size: Size, aspect: number) => Pick<View, "zoom" | "x" | "y">} */
export function viewOf({ left, top, scale }, { width, height }, aspect) {
  const [unit, growth] = [panUnit({ width, height }, aspect), (scale - 1) / 2];
  return { zoom: scale, x: (left + width * growth) / unit, y: (top + height * growth) / unit };
}

/** Turns the short way round. @type {(from: Pose, to: Pose, share: number) => Pose} */
export function blendPoses(from, to, share) {
  const turn = Math.atan2(Math.sin(to.yaw - from.yaw), Math.cos(to.yaw - from.yaw));
  /** @param {keyof Pose} key */
  const mix = (key) => from[key] + (to[key] - from[key]) * share;
  const yaw = to.yaw - turn * (1 - share);
  return { ...to, yaw, pitch: mix("pitch"), scale: mix("scale"), x: mix("x"), y: mix("y") };
}
