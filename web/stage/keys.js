import { text } from "../base/language.js";
import { inTurn, isBusy } from "./gestures.js";

/** @typedef {{ key: string, index: number, shift: boolean }} Press `index` counts in `keys`. */

/**
 * A row of a view's key table, which is also its list of shortcuts.
 * @template Context
 * @typedef {object} Shortcut
 * @property {string} keys As users read them, between spaces or slashes. These are what is bound.
 * @property {import("../base/types.js").Text} does
 * @property {(press: Press & Context) => unknown} [when] Otherwise the key is the page's.
 * @property {(press: Press & Context, seen: Context | null) => unknown} [run] `seen` is as it
 *   was when the key went down, which may be long before its turn.
 */

/** @type {Shortcut<{ navigation: import("./zoom.js").Zooming }>} */
export const ZOOM_KEYS = {
  keys: "+ − 0",
  does: text("Zoom in, zoom out, show everything", "放大、缩小、显示全部"),
  run: ({ navigation: { zoomIn, zoomOut, fit }, index }) => [zoomIn, zoomOut, fit][index](),
};

/** @type {Record<string, string>} */
const NAMES = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
  Backspace: "Delete",
  "=": "+",
  "−": "-",
};

/** @param {string} key */
const nameOf = (key) => NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);

/**
 * @template Context
 * @param {import("./stage.js").Stage} stage
 * @param {Shortcut<Context>[]} table
 * @param {() => Context | null} contextNow Null while there is no picture.
 */
export function listenToKeys({ canvas, host, on }, table, contextNow) {
  on("keydown", (event) => {
    const key = nameOf(event.key);
    /** @param {Shortcut<Context>} row */
    const indexIn = (row) => row.keys.split(/[ /]+/).map(nameOf).indexOf(key);
    const row = table.find((each) => each.run && indexIn(each) >= 0);
    if (!row || event.ctrlKey || event.metaKey || event.altKey) return;
    const wantedPress = () => {
      const context = contextNow();
      const press = context && { ...context, key, index: indexIn(row), shift: event.shiftKey };
      return press && (!row.when || row.when(press)) ? press : null;
    };
    // Whose key it is depends on the gestures before it, so it may be handed on to the page late.
    if (!isBusy(host) && !wantedPress()) return;
    event.preventDefault();
    const seen = contextNow();
    inTurn(host, () => {
      const press = wantedPress();
      if (press) return row.run?.(press, seen);
      canvas.parentElement?.dispatchEvent(new KeyboardEvent("keydown", event));
    });
  });
}
