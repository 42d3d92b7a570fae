// A program's whole output beside ours, in step with the timeline.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../base/controls.jsx";
import { formatNumber, say } from "../../../base/language.js";
import { clamp } from "../../../base/numbers.js";
import "./outputs.css";

/** @import { Row, Visit } from "../../../base/generated/bridge.js" */
/** @import { RunInView } from "./run-in-view.js" */

/** Rows are laid out for three such pages at a time, so that the timeline stays quick. */
const PAGE = 60;

/** @param {{ run: RunInView }} props */
export function Outputs({ run }) {
  const { rows = [], difference } = run.latest.value ?? {};
  const first = difference?.row ?? Infinity;
  const position = run.cursor.position.value;
  /** @param {Row} row */
  const isNow = (row) =>
    row.position.track === position?.track && row.position.step === position.step;
  const moment = run.cursor.visit.value?.moment;
  const chosen = rows.findIndex(
    (row) => isNow(row) && [row.printed?.moment, row.made?.moment].includes(moment ?? -1),
  );
  const reached = rows.findIndex(
    ({ position: { track, step } }) => track === position?.track && step >= position.step,
  );
  const focus = chosen >= 0 ? chosen : rows[first] && isNow(rows[first]) ? first : reached;
  const anchor = focus >= 0 ? focus : rows.length - 1;

  const [paged, setPaged] = useState({ anchor, to: anchor });
  const centre = clamp(paged.anchor === anchor ? paged.to : anchor, 0, rows.length);
  const start = Math.max(0, (Math.floor(centre / PAGE) - 1) * PAGE);
  const end = Math.min(rows.length, start + 3 * PAGE);
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  useLayoutEffect(() => reveal(list.current?.children[centre - start]), [centre, rows]);

  if (!rows.length) return <p class="muted">{say("There is no output.", "没有任何输出。")}</p>;
  /** @type {(count: number, to: number) => import("preact").ComponentChildren} */
  const more = (count, to) =>
    count > 0 && (
      <Button kind="quiet" onClick={() => setPaged({ anchor, to })}>
        {say(`${formatNumber(count)} more`, `还有 ${formatNumber(count)} 行`)}
      </Button>
    );
  return (
    <>
      {more(start, start - 1)}
      <ol
        ref={list}
        class="outputs"
        data-testid="outputs"
        data-outdated={!run.isCurrent.value || undefined}
      >
        {rows.slice(start, end).map((row, at) => (
          <OutputRow
            key={start + at}
            run={run}
            row={row}
            isNow={isNow(row)}
            standing={start + at < first ? "before" : start + at === first ? "first" : "after"}
          />
        ))}
      </ol>
      {more(rows.length - end, end)}
    </>
  );
}

/**
 * Scrolls the list alone. The browser would scroll the page too, and take the stage off a phone.
 * @param {Element | undefined} row
 */
function reveal(row) {
  const scroller = row?.closest(".results-body");
  if (!row || !scroller) return;
  const [inner, outer] = [row.getBoundingClientRect(), scroller.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    scroller.scrollTop += inner.top - outer.top - Math.max(0, outer.height - inner.height) / 2;
  }
}

/** @type {(line: string | null) => string | undefined} */
const words = (line) => line?.trim().split(/\s+/).join(" ");

/**
 * A line on which both agree is written once.
 * @param {{ run: RunInView, row: Row, isNow: boolean,
 *   standing: "before" | "first" | "after" }} props `standing` is towards the first difference.
 */
function OutputRow({ run, row, isNow, standing }) {
  const { kind, position, ours, theirs, printed, made } = row;
  const differs = kind === "answer" && (standing === "first" || words(ours) !== words(theirs));
  const isOpen = run.latest.value?.judgement.verdict === "other-reading";
  const ourLabel = isOpen ? say("Our reading", "我们的理解") : say("Expected", "正确输出");
  /** @param {Visit | null} visit */
  const go = (visit) => run.cursor.goTo({ visit, position });
  /** @param {Visit} visit */
  const lineOf = (visit) => run.cursor.lineNow(visit.line);
  return (
    <li
      data-kind={kind}
      data-step={position.step}
      data-standing={differs ? standing : undefined}
      aria-current={isNow || undefined}
    >
      <button type="button" onClick={() => go(printed)}>
        <span class="output-step" title={say("Step", "步骤")}>
          {position.step}
        </span>
        {differs ? (
          <span class="output-pair">
            {standing === "first" && <b>{say("First difference", "第一处不同")}</b>}
            <Side label={ourLabel} line={ours} other={theirs} />
            <Side label={say("Yours", "你的输出")} line={theirs} other={ours} />
          </span>
        ) : (
          <samp>
            {kind !== "answer" && <i>{kind === "error" ? "stderr" : say("debug", "调试")}</i>}
            {theirs}
          </samp>
        )}
        {printed && (
          <span class="output-line">
            {say(`Line ${lineOf(printed)}`, `第 ${lineOf(printed)} 行`)}
          </span>
        )}
      </button>
      {made && (isNow || standing === "first") && (
        <button type="button" class="link output-made" onClick={() => go(made)}>
          {say(`Put together at line ${lineOf(made)}`, `内容在第 ${lineOf(made)} 行生成`)}
        </button>
      )}
    </li>
  );
}

/** @param {{ label: string, line: string | null, other: string | null }} props */
function Side({ label, line, other }) {
  const others = other?.trim().split(/\s+/) ?? [];
  return (
    <span>
      <small>{label}</small>
      {line === null ? (
        <em>{say("no line", "没有这一行")}</em>
      ) : (
        <samp>
          {line
            .match(/\s*\S+/g)
            ?.map((word, at) => (word.trim() === others[at] ? word : <mark key={at}>{word}</mark>))}
        </samp>
      )}
    </span>
  );
}
