/** @import { TraceSession } from "../trace/session.js" */
/** @typedef {{ workspace: import("../../../workspace/parts.js").Solving, session: TraceSession }} Props */

/**
 * The body of the Variables tab.
 * @param {Props} _props
 */
export function Inspector(_props) {
  return null;
}

/**
 * Under the leading sentence, whichever tab is open, for as long as there is a report.
 * @param {Props} _props
 */
export function World(_props) {
  return null;
}
