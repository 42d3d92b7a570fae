import { useEffect, useState } from "preact/hooks";
import { Prose } from "../../../base/controls.jsx";
import { localize, say } from "../../../base/language.js";
import "./suspects.css";

/** @import { Lead, TraceReport } from "../../../base/generated/bridge.js" */
/** @import { Solution } from "../panel-state.js" */

/**
 * The first places to look in a run that went wrong, each one click from its line.
 * @param {{ solution: Solution }} props
 */
export function Leads({ solution }) {
  const { trace: session, code } = solution;
  const [run, report, stress] = [session.run.value, session.report.value, solution.stress.value];
  const survey = stress?.source === run?.source ? stress?.survey.value : null;
  const [known, setKnown] = useState(
    /** @type {{ of: TraceReport, leads: Lead[] } | null} */ (null),
  );
  const [chosen, setChosen] = useState(/** @type {Lead | null} */ (null));
  useEffect(() => {
    const isWrong = report?.difference || report?.drift || run?.result.status !== "finished";
    if (!(report && run?.isRecorded && isWrong)) return;
    session
      .call("leads", run.source, survey?.suspects ?? [])
      .then((leads) => leads && setKnown({ of: report, leads }));
  }, [report, survey]);

  if (!run || known?.of !== report || !known.leads.length) return null;
  /** @param {Lead} lead */
  const go = (lead) => {
    setChosen(lead);
    if (lead.place) session.goTo(lead.place);
    code.show(code.lineNow(lead.line, run.source));
  };
  /** @param {Lead} lead Python names lines as they were numbered in the run. */
  const reasonOf = ({ reason }) =>
    localize(reason).replace(/(?<=line |第 )\d+/g, (line) => `${code.lineNow(+line, run.source)}`);
  return (
    <div class="leads" data-testid="leads" data-stale={!session.isFresh.value || undefined}>
      <p>
        <span>{say("Look first at line", "先看这几行")}</span>
        {known.leads.map((lead) => {
          const line = code.lineNow(lead.line, run.source);
          return (
            <button
              key={lead.line}
              type="button"
              class={lead.place ? "" : "suspect"}
              title={reasonOf(lead).replaceAll("`", "")}
              aria-pressed={lead === chosen}
              data-line={line}
              onClick={() => go(lead)}
            >
              {line}
            </button>
          );
        })}
      </p>
      {chosen && known.leads.includes(chosen) && (
        <p role="status" data-testid="lead-reason">
          <span>
            <Prose>{reasonOf(chosen)}</Prose>
          </span>
        </p>
      )}
    </div>
  );
}
