import { useEffect, useState } from "preact/hooks";
import { Button, Callout } from "../../base/controls.jsx";
import { Icon, icons } from "../../base/icons.jsx";
import { localize, say } from "../../base/language.js";
import { isOutdated } from "../../base/outdated.js";
import { copyAndTell } from "../../base/transfer.js";
import { START } from "../../base/types.js";
import { EngineStopped, Refusal } from "../../engine/client.js";
import { readOutput } from "../../engine/files.js";
import { pictureOf } from "./assessment/evidence.js";
import { Fact, ShareButton, Verdict } from "./assessment/Verdict.jsx";
import { TextBox } from "./editor/TextBox.jsx";
import { VERDICT_LOOKS } from "./recorded/Outcome.jsx";

/** @import { Text } from "../../base/types.js" */
/** @import { Solving } from "../../workspace/parts.js" */
/** @import { PanelState } from "./panel-state.js" */
/** @import { Checked } from "../../base/generated/bridge.js" */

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
  workspace.evaluation.version.value;
  const isOld = Boolean(
    checked &&
      isOutdated(
        { input: checked.input, source: checked.output },
        { input: workspace.subject(), source: output },
      ),
  );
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
        read={(file) => readOutput(workspace.engine, file)}
        editor={panel.output}
        testId="own-output"
        megabytes={64}
        size={checked ? "short" : "full"}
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
      <div role="status">
        {checked && <Result workspace={workspace} {...checked} isOld={isOld} />}
      </div>
    </>
  );
}

/** @param {Checked & { workspace: Solving, input: string, isOld: boolean }} props */
function Result({ workspace, input, judgement, note, isOld }) {
  const { verdict, position } = judgement;
  const { tone, icon } = VERDICT_LOOKS[verdict];
  const picture = position && pictureOf(input, position, judgement);
  return (
    <div
      class={`bug-card toned ${tone}`}
      data-testid="verdict"
      data-verdict={verdict}
      data-outdated={isOld || undefined}
    >
      <header class="bug-card-head">
        <Icon path={icon} />
        <h3>{localize(judgement.headline)}</h3>
        {picture && (
          <>
            <Button
              icon={icons.flag}
              label={say("Go to the step", "跳到这一步")}
              onClick={() => workspace.showInput(picture)}
            />
            <ShareButton workspace={workspace} picture={picture} note={note} />
          </>
        )}
      </header>
      <div class="bug-card-body stack">
        <Verdict workspace={workspace} input={input} judgement={judgement} />
        <Fact message={judgement.subtask} />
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

  const checked = output.trim()
    ? await workspace.engine.call("checking.check", panel.problem, input, output)
    : null;
  if (wanted.aborted) return;
  panel.checked.value = checked && { input, output, ...checked };
  const judgement = checked?.judgement;
  const line = judgement?.difference?.line;
  panel.output.mark(line ? [{ line, tone: judgement.verdict === "wrong" ? "bad" : "warn" }] : []);
  if (before?.output === output) return;
  // Someone who is typing keeps their cursor; a new output goes to its first difference.
  if (line && Math.abs(output.length - (before?.output.length ?? 0)) > 1) panel.output.goTo(line);
  const position = judgement?.position;
  if (position) workspace.showInput(pictureOf(input, position, judgement));
  // The replay of an earlier plan says nothing about this one.
  else if (input !== workspace.text()) workspace.showInput({ text: input, position: START });
}
