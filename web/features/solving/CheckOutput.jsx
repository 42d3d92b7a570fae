import { useEffect, useState } from "preact/hooks";
import { Button, Callout } from "../../base/controls.jsx";
import { Icon, icons } from "../../base/icons.jsx";
import { localize, say } from "../../base/language.js";
import { copyAndTell } from "../../base/transfer.js";
import { START } from "../../base/types.js";
import { EngineStopped, Refusal } from "../../engine/client.js";
import { TextBox } from "./editor/TextBox.jsx";
import { evidenceOf } from "./panel-state.js";
import { VERDICT_LOOKS, Verdict } from "./Verdict.jsx";

/** @import { Text } from "../../base/types.js" */
/** @import { Solving } from "../../workspace/parts.js" */
/** @import { PanelState } from "./panel-state.js" */
/** @import { Judgement } from "../../base/generated/bridge.js" */

const TYPING_PAUSE_MILLISECONDS = 150;

/** @param {{ workspace: Solving, panel: PanelState }} props */
export function CheckOutput({ workspace, panel }) {
  const output = panel.output.text.value;
  const [refusal, setRefusal] = useState(/** @type {Text | null} */ (null));
  const { moment, fault } = workspace.evaluation;

  useEffect(() => {
    const wanted = new AbortController();
    const timer = setTimeout(async () => {
      try {
        await workspace.busyWith(check(workspace, panel, wanted.signal));
        setRefusal(null);
      } catch (error) {
        if (error instanceof EngineStopped) return;
        if (!(error instanceof Refusal)) throw error;
        panel.checked.value = null;
        setRefusal(error.text);
      }
    }, TYPING_PAUSE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      wanted.abort();
    };
  }, [output, moment.value?.scene, workspace.opening.value, fault.value]);

  const checked = panel.checked.value;
  return (
    <>
      {!output && (
        <p class="muted">
          {say(
            "Run your program on the input that is open, and paste what it prints. The stage goes to the first step that differs.",
            "用当前的输入运行你的程序，再把输出粘贴到这里。画面会跳到第一处不同的那一步。",
          )}
        </p>
      )}
      <TextBox
        engine={workspace.engine}
        editor={panel.output}
        testId="own-output"
        megabytes={64}
        size={checked ? "small" : "full"}
      >
        <span class="bug-box-title">{say("Your output", "你的输出")}</span>
        <Button kind="quiet" icon={icons.copy} onClick={() => copyAndTell(workspace.subject())}>
          {say("Copy the input", "复制输入")}
        </Button>
      </TextBox>
      {refusal && (
        <Callout tone="warn">
          {say("The input has to be corrected first. ", "请先改正输入。") + localize(refusal)}
        </Callout>
      )}
      <div role="status">{checked && <Result workspace={workspace} {...checked} />}</div>
    </>
  );
}

/** @param {{ workspace: Solving, input: string, judgement: Judgement }} props */
function Result({ workspace, input, judgement }) {
  const { tone, icon } = VERDICT_LOOKS[judgement.verdict];
  const { position } = judgement;
  return (
    <div class={`bug-card ${tone}`} data-testid="verdict" data-verdict={judgement.verdict}>
      <h3 class="bug-card-head">
        <Icon path={icon} />
        {localize(judgement.headline)}
      </h3>
      <div class="bug-card-body">
        <Verdict workspace={workspace} input={input} judgement={judgement}>
          {position && (
            <Button
              icon={icons.flag}
              onClick={() => workspace.showInput(evidenceOf({ input, position, judgement }))}
            >
              {say("Go to the step", "跳到这一步")}
            </Button>
          )}
        </Verdict>
      </div>
    </div>
  );
}

/**
 * @param {Solving} workspace
 * @param {PanelState} panel
 * @param {AbortSignal} wanted
 */
async function check(workspace, panel, wanted) {
  const before = panel.checked.peek();
  const output = panel.output.text.peek();
  const input = workspace.subject();
  if (before?.input === input && before.output === output) return;

  /** @type {Judgement | null} */
  const judgement = output.trim()
    ? await workspace.engine.call("checking.check", panel.problem, input, output)
    : null;
  if (wanted.aborted) return;
  panel.checked.value = judgement && { input, output, judgement };
  const line = judgement?.difference?.line;
  panel.output.mark(line ? [{ line, tone: judgement.verdict === "wrong" ? "bad" : "warn" }] : []);
  if (before?.output === output) return;
  // Someone who is typing keeps their cursor; a new output goes to its first difference.
  if (line && Math.abs(output.length - (before?.output.length ?? 0)) > 1) panel.output.goTo(line);
  const position = judgement?.position;
  if (position) workspace.showInput(evidenceOf({ input, position, judgement }));
  // The replay of an earlier plan says nothing about this one.
  else if (input !== workspace.text()) workspace.showInput({ text: input, position: START });
}
