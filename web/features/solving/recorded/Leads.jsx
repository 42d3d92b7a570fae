import { useState } from "preact/hooks";
import { Prose } from "../../../base/controls.jsx";
import { localize, say, text } from "../../../base/language.js";
import "./leads.css";

/** @import { Solving } from "../../../workspace/parts.js" */
/** @import { RunInView } from "./run-in-view.js" */

const EVIDENCE = {
  overrun: text("Undefined behaviour", "未定义行为"),
  record: text("From the record", "运行记录"),
  mistake: text("Named mistake", "已确认的错误"),
};

/**
 * The first lines to look at in a run that went wrong, each with its reason.
 * @param {{ workspace?: Solving, run: RunInView }} props
 */
export function Leads({ run }) {
  const [latest, isWorking, { cursor, code }] = [run.latest.value, run.isWorking.value, run];
  const [chosen, setChosen] = useState(/** @type {unknown} */ (null));
  if (!latest?.isWrong) return null;
  return (
    <ol
      class="leads"
      aria-label={say("Lines to look at first", "先看这几行")}
      data-testid="leads"
      data-working={isWorking}
      data-outdated={!run.isCurrent.value || undefined}
    >
      {latest.leads.map((lead) => {
        const line = cursor.lineNow(lead.line);
        const go = () => {
          setChosen(lead);
          cursor.goTo(lead);
          code.show(line);
        };
        return (
          <li key={lead.line}>
            <button type="button" aria-pressed={lead === chosen} data-line={line} onClick={go}>
              <b>{say(`Line ${line}`, `第 ${line} 行`)}</b>
              <span data-testid="lead-reason">
                <small>{localize(EVIDENCE[lead.kind])}</small>{" "}
                <Prose>{localize(cursor.wordsOf(lead.reason))}</Prose>
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
