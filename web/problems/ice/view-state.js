import { clamp } from "../../base/numbers.js";
import * as views from "../../stage/view-state.js";

/** @import { ViewState } from "../../base/types.js" */
/** @import { IceHost } from "./types.js" */

/**
 * @typedef {object} View
 * @property {number} turn Quarter turns, 0 to 3.
 * @property {boolean} top Look straight down.
 * @property {boolean} glass See through the walls and the roof.
 * @property {number} layers How many layers are shown, from the ground.
 * @property {number} zoom 1 fits the stage.
 * @property {number} x How far the scene is panned, as a share of the stage's shorter side.
 * @property {number} y
 * @property {number} aspect Of the stage on which it was zoomed or panned; 0 if it was not.
 */

export const ALL_LAYERS = 65;
export const ZOOM_RANGE = /** @type {[number, number]} */ ([0.5, 16]);
export const FITTED = { zoom: 1, x: 0, y: 0, aspect: 0 };
/** @type {View} */
const DEFAULT = { turn: 0, top: false, glass: false, layers: ALL_LAYERS, ...FITTED };

/**
 * @param {ViewState} state
 * @returns {View}
 */
export function readView(state) {
  /** @type {(key: "turn" | "layers" | "zoom" | "x" | "y" | "aspect", low: number, high: number) => number} */
  const number = (key, low, high) =>
    Number.isFinite(state[key]) ? clamp(Number(state[key]), low, high) : DEFAULT[key];
  return {
    turn: Math.round(number("turn", 0, 3)),
    top: state.top === true,
    glass: state.glass === true,
    layers: Math.round(number("layers", 0, ALL_LAYERS)),
    zoom: number("zoom", ...ZOOM_RANGE),
    x: number("x", -20, 20),
    y: number("y", -20, 20),
    aspect: number("aspect", 0, 20),
  };
}

/** @type {(host: IceHost, change: Partial<View>) => void} */
export const changeView = (host, change) => views.changeView(host, change, DEFAULT);

/**
 * Cuts away all but the lowest `layers`. Past the height limit, the roof's layer shows too.
 * @type {(host: IceHost, layers: number) => void}
 */
export function showLayers(host, layers) {
  const heightLimit = host.moment.peek()?.frame.picture.site.heightLimit ?? 0;
  changeView(host, { layers: layers > heightLimit ? ALL_LAYERS : Math.max(0, layers) });
}
