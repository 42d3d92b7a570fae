// What the input and output panels' two CodeMirror views have in common.

import { EditorSelection, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, lineNumbers, ViewPlugin } from "@codemirror/view";

/** @import { EditorState, Range } from "@codemirror/state" */
/** @import { Span } from "./types.js" */

/** @type {import("@codemirror/state").StateEffectType<Range<Decoration>[]>} */
export const setHighlights = StateEffect.define();

export const highlights = StateField.define({
  create: () => Decoration.none,
  update(shown, { effects, changes }) {
    const given = effects.findLast((effect) => effect.is(setHighlights));
    return given ? Decoration.set(given.value, true) : shown.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Highlights a span as whole lines, or as characters where its line holds other things too.
 * @param {EditorState} state
 * @param {Span} span
 */
export function currentLines({ doc }, [start, end]) {
  const first = doc.lineAt(start);
  const last = doc.lineAt(end);
  if ((doc.sliceString(first.from, start) + doc.sliceString(end, last.to)).trim()) {
    return start < end ? [Decoration.mark({ class: "current-words" }).range(start, end)] : [];
  }
  const line = Decoration.line({ class: "current-line" });
  const count = Math.min(last.number - first.number + 1, 50);
  return Array.from({ length: count }, (_, at) => line.range(doc.line(first.number + at).from));
}

/**
 * Scrolls the view alone. CodeMirror would scroll the page too, and take the stage off a phone.
 * @param {number} start
 * @param {number} [end]
 */
export const reveal = (start, end = start) =>
  EditorView.scrollIntoView(EditorSelection.range(end, start), { y: "nearest", yMargin: 60 });

export const scrollOnlyItself = EditorView.scrollHandler.of((view, range, { yMargin }) => {
  if (view.hasFocus) return false;
  // A scroll handler runs during an update, when the layout may not be read.
  view.requestMeasure({
    read: () => scrollTopShowing(view, range, yMargin),
    write(top) {
      view.scrollDOM.scrollTop = top;
    },
  });
  return true;
});

/** @type {(view: EditorView, range: import("@codemirror/state").SelectionRange, yMargin: number) => number} */
function scrollTopShowing(view, range, yMargin) {
  const { top } = view.lineBlockAt(range.from);
  const { bottom } = view.lineBlockAt(range.to);
  const { scrollTop, clientHeight } = view.scrollDOM;
  const line =
    view.lineWrapping && bottom - top > clientHeight ? view.coordsAtPos(range.head) : null;
  const from = line ? line.top - view.documentTop : top;
  const to = line ? line.bottom - view.documentTop : bottom;
  const margin = Math.max(0, Math.min(yMargin, clientHeight / 4, (clientHeight - to + from) / 2));
  return Math.min(Math.max(scrollTop, to + margin - clientHeight), from - margin);
}

/**
 * A view whose lines are linked with the timeline.
 * @param {(offset: number) => boolean} seekTo Given the end of a line whose number is clicked.
 * @param {() => void} revealAgain A view that is resized can lose sight of the line that it showed.
 */
export const linkedLines = (seekTo, revealAgain) => [
  lineNumbers({ domEventHandlers: { click: (_view, line) => seekTo(line.to) } }),
  highlights,
  scrollOnlyItself,
  EditorView.lineWrapping,
  ViewPlugin.define(({ scrollDOM }) => {
    const observer = new ResizeObserver(revealAgain);
    observer.observe(scrollDOM, { box: "border-box" });
    return { destroy: () => observer.disconnect() };
  }),
];
