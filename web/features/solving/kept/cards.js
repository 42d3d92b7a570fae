// The one list that the user sees: the kept tests, and what the search has yet to add to them.

import { isPassing } from "./standings.js";

/** @import { Finding } from "../../../base/generated/bridge.js" */
/** @import { Test } from "../../../workspace/saved-tests.js" */
/** @import { Stress } from "../stress.js" */
/** @import { KeptTests } from "./kept-tests.js" */

/**
 * At least one of `test` and `finding` is there.
 * @typedef {object} Card
 * @property {string} id
 * @property {Test | null} test
 * @property {Finding | null} finding How it fails now. Unknown after a reload, until it is run.
 * @property {string} source The version of the code that both are about.
 */

/**
 * @param {KeptTests} tests
 * @param {Stress | null} stress
 * @returns {Card[]}
 */
export function cardsOf(tests, stress) {
  const keeper = stress?.keeper;
  const findings = keeper?.isAtHome && stress ? stress.findings.value : [];
  const source = stress?.source ?? "";
  const live = new Map(findings.map((finding) => [keeper?.idOf(finding.id) ?? "", finding]));
  const kept = tests.list.value.map((test) => {
    const seen = tests.seen.value.get(test.id);
    const finding =
      (test.source === source && live.get(test.id)) ||
      (seen?.source === test.source ? seen.finding : null);
    return { id: test.id, test, finding, source: test.source };
  });
  const others = [...live].flatMap(([id, finding]) =>
    keeper?.testIds.value[finding.id] ? [] : { id, test: null, finding, source },
  );
  return [...kept, ...others].sort((one, other) => rankOf(one) - rankOf(other));
}

/**
 * One that has just been mended stays where the user is looking.
 * @param {Card} card
 */
function rankOf({ test, finding }) {
  if (finding?.kind === "other-reading") return 2;
  if (test?.standing === "passes") return 3;
  return (test?.fault?.isMinor ?? (finding?.freak || finding?.remark)) ? 1 : 0;
}

/** @param {Card} card */
export const isFailing = ({ test, finding }) =>
  test ? Boolean(test.fault) && !isPassing(test) : finding?.kind !== "other-reading";
