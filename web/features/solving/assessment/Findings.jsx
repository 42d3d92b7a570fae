// The short list of the findings that are not in hand.

import { Prose } from "../../../base/controls.jsx";
import { Icon, icons } from "../../../base/icons.jsx";
import { localize, say } from "../../../base/language.js";
import { VERDICT_LOOKS } from "../recorded/Outcome.jsx";
import "./findings.css";

/** @import { Finding } from "../../../base/generated/bridge.js" */
/** @import { FindingList } from "./finding-list.js" */
/** @typedef {{ findings: FindingList, finding: Finding }} Props */

/** @param {{ findings: FindingList }} props */
export function FindingRows({ findings }) {
  const others = findings.all.value.filter((finding) => finding !== findings.inHand.value);
  const fixed = others.filter(({ test }) => test.standing === "fixed");
  /** @param {Finding[]} some */
  const list = (some) =>
    some.length > 0 && (
      <ol class="finding-rows">
        {some.map((finding) => (
          <Row key={finding.test.id} findings={findings} finding={finding} />
        ))}
      </ol>
    );
  return (
    <>
      {list(others.filter((finding) => !fixed.includes(finding)))}
      {fixed.length > 0 && (
        <details class="bug-fact" data-testid="fixed">
          <summary>{say(`${fixed.length} fixed`, `已修复 ${fixed.length} 处`)}</summary>
          {list(fixed)}
        </details>
      )}
    </>
  );
}

/** @param {Props} props */
function Row({ findings, finding }) {
  const { test, card } = finding;
  const { tone, icon } = lookOf(finding);
  const hint = card?.isShrinking ? card.about : test.standing === "failing" && test.fault?.hint;
  return (
    <li class={`toned ${tone}`} {...hooksOf(findings, finding)}>
      <button type="button" onClick={() => findings.show(finding)}>
        <Icon path={icon} />
        <span>
          <Title findings={findings} finding={finding} />
          <small class="ellipsis" data-testid="hint">
            <Prose>{localize(hint || test.size)}</Prose>
          </small>
        </span>
      </button>
    </li>
  );
}

/** @param {Props} props */
export function Title({ findings, finding }) {
  const { fault, standing, isNew, version } = finding.test;
  const tag = !version
    ? say("Not run", "未运行")
    : findings.isOutdated(finding)
      ? say("Earlier code", "修改前")
      : {
          failing: isNew && say("New", "新错误"),
          fixed: say("Fixed", "已修复"),
          passing: say("Passes", "通过"),
        }[standing];
  return (
    <>
      {tag && <b class="finding-tag">{tag}</b>}
      {fault ? localize(fault.title) : say("Your own test", "自己加的测试")}
    </>
  );
}

/** @param {Finding} finding */
export function lookOf({ test: { version, standing, fault } }) {
  if (!version) return { tone: "", icon: icons.clock };
  if (standing !== "failing") return VERDICT_LOOKS.right;
  return VERDICT_LOOKS[fault?.kind === "other-reading" ? "other-reading" : "wrong"];
}

/**
 * @param {FindingList} findings
 * @param {Finding} finding
 */
export function hooksOf(findings, finding) {
  const { test, card } = finding;
  return {
    "data-testid": "finding",
    "data-kind": test.standing === "failing" ? test.fault?.kind : undefined,
    "data-standing": test.standing,
    "data-new": test.isNew,
    "data-shrinking": card?.isShrinking ?? false,
    "data-outdated": findings.isOutdated(finding) || undefined,
  };
}
