import { localize, say } from "../../../base/language.js";
import "./account.css";

/** @import { Cursor } from "./cursor.js" */

/**
 * A number's changes inside the last command. Programs order that work as they like, so the two
 * lists stand side by side, and neither is marked wrong.
 * @param {{ cursor: Cursor, account: import("../../../base/generated/bridge.js").Account }} props
 */
export function Account({ cursor, account: { name, variable, start, ours, theirs } }) {
  const moment = cursor.visit.value?.moment ?? -1;
  const present = theirs.findLast(({ visit }) => visit.moment <= moment);
  const substep = cursor.position.value?.substep;
  return (
    <details class="ledger" open data-testid="account">
      <summary>{say(`${name.en} in this command`, `这条指令里的${name.zh}变化`)}</summary>
      <div>
        <section data-testid="account-theirs">
          <h3>
            <span>
              {say("Your ", "你的 ")}
              <code>{variable}</code>
            </span>
            <b>{start}</b>
          </h3>
          {theirs.map((write) => {
            const line = cursor.lineNow(write.visit.line);
            return (
              <Entry
                key={write.visit.moment}
                entry={write}
                isCurrent={write === present}
                go={() => cursor.goTo(write)}
              >
                {say(`Line ${line}`, `第 ${line} 行`)}
              </Entry>
            );
          })}
          {!theirs.length && <p>{say("It does not change.", "没有变化。")}</p>}
        </section>
        <section data-testid="account-ours">
          <h3>
            <span>{say("Ours", "正确过程")}</span>
            <b>{ours.length ? ours[0].value - ours[0].change : ""}</b>
          </h3>
          {ours.map((entry) => (
            <Entry
              key={entry.position.substep}
              entry={entry}
              isCurrent={Boolean(substep) && entry.position.substep === substep}
              go={() => cursor.seek(entry.position)}
            >
              {localize(entry.reason)}
            </Entry>
          ))}
          {!ours.length && <p>{say("It does not change.", "没有变化。")}</p>}
        </section>
      </div>
    </details>
  );
}

/** @param {{ entry: { change: number, value: number }, isCurrent: boolean, go: () => void, children: string }} props */
function Entry({ entry: { change, value }, isCurrent, go, children }) {
  return (
    <button type="button" aria-current={isCurrent || undefined} onClick={go}>
      <span>{children}</span>
      <i>{change < 0 ? `−${-change}` : `+${change}`}</i>
      <b>{value}</b>
    </button>
  );
}
