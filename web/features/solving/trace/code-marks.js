import { effect, untracked } from "@preact/signals";
import { localize } from "../../../base/language.js";
import { toneOf } from "../Remarks.jsx";
import { surveyMarks } from "../suspects/Survey.jsx";

/** @import { Mark } from "../editor-marks.js" */
/** @import { Solution } from "../panel-state.js" */

/**
 * Keeps the editor marked with the remarks, the survey, the lines that ran, and the chosen line.
 * @param {Solution} solution
 * @returns {() => void} Stops that.
 */
export function markCode(solution) {
  const { code } = solution;
  return effect(() => {
    code.text.value;
    const marks = [...surveyMarks(solution), ...ofRun(solution), ...ofRemarks(solution)];
    untracked(() => code.mark(marks));
  });
}

/**
 * @param {Solution} solution
 * @returns {Mark[]}
 */
function ofRun({ code, trace }) {
  const source = trace.run.value?.source;
  if (source === undefined) return [];
  const ran = (trace.stepView.value?.lines ?? []).filter((line) => code.isIntact(line, source));
  const here = trace.place.value?.line;
  /** @type {(tone: Mark["tone"]) => (line: number) => Mark} */
  const as = (tone) => (line) => ({ line: code.lineNow(line, source), tone });
  return [...ran.map(as("ran")), ...(here ? [here] : []).map(as("here"))];
}

/**
 * A remark goes once its line is edited.
 * @param {Solution} solution
 * @returns {Mark[]}
 */
function ofRemarks({ code, reviewed }) {
  const { source, remarks } = reviewed.value;
  return remarks.flatMap(({ kind, line, message }) => {
    const tone = toneOf(kind);
    if (!line || tone === "info" || !code.isIntact(line, source)) return [];
    const words = localize(message).replaceAll("`", "");
    return { line: code.lineNow(line, source), tone, words };
  });
}
