// What the run shows to be wrong, the earliest first, each sentence one click from its line.

import { Prose } from "../../../base/controls.jsx";
import { Icon, icons } from "../../../base/icons.jsx";
import { localize, say } from "../../../base/language.js";
import "./outcome.css";

/** @import { Claim } from "../../../base/generated/bridge.js" */
/** @import { Recorded, RunInView } from "./run-in-view.js" */

/** Another reading is no fault, so it is neutral. */
export const VERDICT_LOOKS = /** @type {const} */ ({
  right: { tone: "good", icon: icons.check },
  "other-reading": { tone: "info", icon: icons.question },
  wrong: { tone: "bad", icon: icons.warning },
});

/** @param {{ run: RunInView }} props */
export function Outcome({ run }) {
  const latest = run.latest.value;
  return (
    <div role="status" class="outcome">
      {latest && <Card run={run} latest={latest} />}
    </div>
  );
}

/** @param {{ run: RunInView, latest: Recorded }} props */
function Card({ run, latest }) {
  const [isCurrent, isWorking] = [run.isCurrent.value, run.isWorking.value];
  // Test ids appear only on final results, so that a script never reads a passing state.
  const hasHooks = !isWorking && !run.code.arriving.value;
  const look = VERDICT_LOOKS[latest.verdict ?? "other-reading"];
  const tone = isCurrent ? look.tone : "outdated";
  return (
    <div
      class={`outcome-card toned ${tone}`}
      data-testid={hasHooks ? "outcome" : undefined}
      data-tone={tone}
      data-outdated={!isCurrent || undefined}
    >
      <Icon path={look.icon} />
      <div class="stack">
        {latest.claims.map((each) => (
          <Said key={each.about} run={run} claim={each} hasHook={hasHooks} />
        ))}
        {latest.notes.map((note) => (
          <small key={note.en} data-testid="run-note">
            {localize(note)}
          </small>
        ))}
        {isCurrent && !isWorking && !latest.isFinal && (
          <small data-testid="run-note">
            {say(
              "Stopped before its lines and variables were recorded.",
              "还没记录下代码行和变量，就被停止了。",
            )}
          </small>
        )}
        {!isCurrent && !isWorking && (
          <small data-testid="run-outdated">
            {latest.source === run.code.text.value
              ? say("Outdated: this was another input.", "已过时：这是另一份输入的结果。")
              : say("Outdated: the code has changed.", "已过时：代码已修改。")}
            {say(" Run it again: Ctrl+Enter.", "按 Ctrl+Enter 重新运行。")}
          </small>
        )}
      </div>
    </div>
  );
}

/** @param {{ run: RunInView, claim: Claim, hasHook: boolean }} props */
function Said({ run: { cursor, code }, claim, hasHook }) {
  const { about, sentence, line, position, variable, status } = claim;
  const go = () => {
    cursor.goTo(claim);
    if (line) code.view.dom.scrollIntoView({ block: "nearest" });
  };
  const words = <Prose>{localize(cursor.wordsOf(sentence))}</Prose>;
  const data = {
    "data-testid": hasHook ? about : undefined,
    "data-step": position?.step,
    "data-line": line ? cursor.lineNow(line) : undefined,
    "data-variable": variable ?? undefined,
    "data-status": status ?? undefined,
  };
  if (!line && !position) return <p {...data}>{words}</p>;
  return (
    <button
      type="button"
      class="outcome-sentence"
      title={say("Go there", "跳到这里")}
      onClick={go}
      {...data}
    >
      <span>{words}</span>
      <Icon path={icons.next} />
    </button>
  );
}
