import { computed, signal } from "@preact/signals";

/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Moment } from "../base/view.js" */

const QUIET_MILLISECONDS = 120;
const LONGEST_LAG_MILLISECONDS = 2000;
const BLINK_MILLISECONDS = 250;

/**
 * The moment that the panels describe. Laying out their text costs more than drawing the stage,
 * so they follow a single step just after it is drawn, and a scrub only now and then.
 * @param {ReadonlySignal<Moment | null>} moment
 * @param {ReadonlySignal<Moment | null>} drawn
 */
export function settledMoment(moment, drawn) {
  const settled = signal(/** @type {Moment | null} */ (null));
  let lastDrawn = Number.NEGATIVE_INFINITY;
  let lastSettled = lastDrawn;
  let timer = 0;
  const settle = () => {
    lastSettled = performance.now();
    settled.value = moment.peek();
  };
  drawn.subscribe(() => {
    const now = performance.now();
    const streaming = now - lastDrawn < QUIET_MILLISECONDS;
    const overdue = now - lastSettled > LONGEST_LAG_MILLISECONDS;
    lastDrawn = now;
    clearTimeout(timer);
    timer = window.setTimeout(settle, streaming && !overdue ? QUIET_MILLISECONDS : 0);
  });
  // Another document never waits: it may be the other problem's.
  return computed(() =>
    settled.value?.opening === moment.value?.opening ? settled.value : moment.value,
  );
}

/**
 * Whether to show the results as outdated. Most edits have their own results within a blink, and
 * marking the old ones for so short a time would make the page flicker.
 * @param {Pick<import("./evaluation.js").Evaluation, "outdated" | "working">} evaluation
 */
export function settledOutdated({ outdated, working }) {
  const hasLasted = signal(false);
  let timer = 0;
  outdated.subscribe((isSo) => {
    clearTimeout(timer);
    hasLasted.value = false;
    if (!isSo) return;
    timer = window.setTimeout(() => {
      hasLasted.value = true;
    }, BLINK_MILLISECONDS);
  });
  return computed(() => outdated.value && (hasLasted.value || !working.value));
}
