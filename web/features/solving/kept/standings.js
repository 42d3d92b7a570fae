// How a list of tests changes as they are run again, and as the search finds more.

import { text } from "../../../base/language.js";
import { lineMap } from "../editor/line-map.js";

/** @import { Finding, Retested } from "../../../base/generated/bridge.js" */
/** @import { KeptFault, Test } from "../../../workspace/saved-tests.js" */

const MOST_TESTS = 50;
/** Room for two boards of the judge's full size. They are written anew with each edit. */
const MOST_CHARACTERS = 10_000_000;
export const NO_ROOM = text(
  `A solution keeps up to ${MOST_TESTS} tests, of 10 million characters in all. There is no room for this one.`,
  `一份代码最多保存 ${MOST_TESTS} 个测试，合计不超过一千万个字符，放不下这一个了。`,
);

/** @param {Pick<Test, "standing">} test */
export const isPassing = ({ standing }) => standing === "fixed" || standing === "passes";

/**
 * @param {Finding} finding
 * @returns {KeptFault}
 */
const faultOf = ({ kind, title, hint, position, line, signature, freak, remark }) => ({
  kind,
  title,
  hint,
  position,
  line,
  signature,
  isMinor: freak || remark !== null,
});

/**
 * @param {Test} test
 * @param {Retested} outcome
 * @param {string} source The version that was run.
 * @returns {Test}
 */
export function retested(test, outcome, source) {
  const { size, finding, isSame } = outcome;
  const { fault } = test;
  const moved = fault?.line ? lineMap(test.source, source)(fault.line).line : null;
  const next = fault
    ? { ...fault, line: (isSame && finding?.line) || moved }
    : finding && faultOf(finding);
  return { ...test, size, source, fault: next, standing: standingAfter(test, outcome, source) };
}

/**
 * A version that is run twice stands as it did the first time.
 * @param {Test} test
 * @param {Retested} outcome
 * @param {string} source
 * @returns {Test["standing"]}
 */
function standingAfter(test, { finding, isSame }, source) {
  const isAgain = source === test.source;
  if (!finding) {
    if (isPassing(test) && isAgain) return test.standing;
    return test.fault && !isPassing(test) ? "fixed" : "passes";
  }
  if (!test.fault) return "new";
  if (!isSame) return "changed";
  if (isPassing(test)) return "returned";
  return isAgain && test.standing !== "changed" ? test.standing : "remains";
}

/**
 * @param {Test | undefined} test The one that it was before, if any.
 * @param {string} id
 * @param {Finding} finding From a search.
 * @param {string} source
 * @returns {Test}
 */
export function found(test, id, finding, source) {
  const isKnown = test?.fault && test.source === source && !isPassing(test);
  const standing = isKnown ? test.standing : test?.fault ? "remains" : "new";
  const isPinned = test?.isPinned ?? false;
  const { input, size } = test?.isPinned ? test : finding;
  const line = finding.line ?? (isKnown ? test.fault?.line : null) ?? null;
  return { id, input, size, isPinned, standing, source, fault: { ...faultOf(finding), line } };
}

/**
 * In place of the test with its id, or else last. Mended findings make room, the oldest first.
 * @param {Test[]} tests
 * @param {Test} test
 * @returns {Test[] | null} Null if there is no room.
 */
export function including(tests, test) {
  const at = tests.findIndex(({ id }) => id === test.id);
  const all = [...tests];
  all[at < 0 ? all.length : at] = test;
  const characters = () => all.reduce((sum, { input }) => sum + input.length, 0);
  while (all.length > MOST_TESTS || characters() > MOST_CHARACTERS) {
    const spare = all.findIndex((each) => each !== test && isPassing(each) && !each.isPinned);
    if (spare < 0) return null;
    all.splice(spare, 1);
  }
  return all;
}
