import { useState } from "preact/hooks";
import { Button, Progress, Prose } from "../../../base/controls.jsx";
import { localize, say, text } from "../../../base/language.js";
import "./leads.css";

/** @import { Lead, Offer } from "../../../base/generated/bridge.js" */
/** @import { RunInView } from "./run-in-view.js" */

const EVIDENCE = {
  overrun: text("Undefined behaviour", "未定义行为"),
  change: text("Tested change", "实测改动"),
  record: text("From the record", "运行记录"),
  mistake: text("Named mistake", "已确认的错误"),
};

/**
 * The first lines to look at in a run that went wrong, each with its reason.
 * @param {{ run: RunInView, onApplied: () => void }} props
 */
export function Leads({ run, onApplied }) {
  const [latest, tested, { cursor, code }] = [run.latest.value, run.changes.latest.value, run];
  const [chosen, setChosen] = useState(/** @type {unknown} */ (null));
  if (!latest?.isWrong) return null;
  const lines = tested?.offers?.length ? tested.lines : latest.leads.map(({ line }) => line);
  const trying = say("Trying small changes", "正在尝试小改动");
  return (
    <>
      <ol
        class="leads"
        aria-label={say("Lines to look at first", "先看这几行")}
        data-testid="leads"
        data-working={run.isWorking.value || Boolean(tested?.isWorking)}
        data-outdated={!run.isCurrent.value || undefined}
      >
        {lines?.map((then) => {
          const lead = latest.leads.find((each) => each.line === then);
          const offer = tested?.offers?.find((each) => each.line === then);
          const [line, name] = [cursor.lineNow(then), `${latest.handle} ${then}`];
          const go = () => {
            setChosen(name);
            cursor.goTo(lead ?? { line: then });
            code.show(line);
          };
          return (
            <li key={then}>
              <button type="button" aria-pressed={name === chosen} data-line={line} onClick={go}>
                <b>{say(`Line ${line}`, `第 ${line} 行`)}</b>
                <span data-testid="lead-reason">
                  {lead && (!offer || lead.kind === "overrun") && (
                    <Reason kind={lead.kind} words={cursor.wordsOf(lead.reason)} />
                  )}
                  {offer && <Reason kind="change" words={offer.evidence} />}
                </span>
              </button>
              {offer && <Change run={run} offer={offer} onApplied={onApplied} />}
            </li>
          );
        })}
      </ol>
      {tested?.isWorking ? (
        <div class="trying-changes row small" data-testid="trying-changes">
          <span>{trying}</span>
          <Progress fraction={tested.share ?? 0} label={trying} />
          <button type="button" class="link" onClick={() => run.changes.stop()}>
            {say("Stop", "停止")}
          </button>
        </div>
      ) : (
        tested?.note &&
        run.isCurrent.value && (
          <p class="trying-changes row small" data-testid="changes-note">
            {localize(tested.note)}
          </p>
        )
      )}
    </>
  );
}

/** @param {{ kind: Lead["kind"] | "change", words: import("../../../base/types.js").Text }} props */
function Reason({ kind, words }) {
  return (
    <>
      <small>{localize(EVIDENCE[kind])}</small> <Prose>{localize(words)}</Prose>{" "}
    </>
  );
}

/**
 * Folded, since finding it is the lesson.
 * @param {{ run: RunInView, offer: Offer, onApplied: () => void }} props
 */
function Change({ run, offer, onApplied }) {
  const apply = () => {
    run.code.replaceLine(offer.line, offer.after);
    onApplied();
  };
  return (
    <details class="tested-change" data-testid="tested-change">
      <summary>{say("Show the change", "查看改动")}</summary>
      <code data-sign="−">
        {offer.head}
        <del>{offer.old}</del>
        {offer.tail}
      </code>
      <code data-sign="+">
        {offer.head}
        <ins>{offer.new}</ins>
        {offer.tail}
      </code>
      {!run.code.view.state.readOnly && (
        <Button testId="apply-change" disabled={!run.isCurrent.value} onClick={apply}>
          {say("Apply and test", "应用并测试")}
        </Button>
      )}
    </details>
  );
}
