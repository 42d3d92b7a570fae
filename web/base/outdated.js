// The one rule for "outdated". Whatever shows such a result sets `data-outdated` (see base.css).

/**
 * What a result was computed from: each as its text, or as a version of it.
 * @typedef {{ input?: string | number, source?: string | number }} Origin
 */

/**
 * Whether something that a result was computed from is no longer what is in view.
 * @param {Origin} from Names only what the result depends on.
 * @param {Origin} inView
 */
export const isOutdated = (from, inView) =>
  (from.input !== undefined && from.input !== inView.input) ||
  (from.source !== undefined && from.source !== inView.source);
