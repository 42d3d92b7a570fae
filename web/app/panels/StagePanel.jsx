import { useComputed } from "@preact/signals";
import { Button, Callout, Progress } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { localize, say } from "../../base/language.js";
import { showDialog, showInput } from "../../base/layout.js";
import { OutdatedLabel } from "../../base/OutdatedLabel.jsx";
import { useAwaited } from "../../engine/use-awaited.js";
import { ChapterBar } from "../../features/teaching/ChapterBar.jsx";
import { identify, takeText } from "../../workspace/receiving.js";
import { LinkIntroduction } from "../Introduction.jsx";
import { Loading } from "../Loading.jsx";
import { pastedInside } from "./editor.js";

/** @import { InputFault } from "../../workspace/evaluation.js" */
/** @import { Workspace } from "../../workspace/workspace.js" */

/** @param {{ workspace: Workspace, onRetry: () => void }} props */
export function StagePanel({ workspace, onRetry }) {
  const { evaluation } = workspace;
  const problem = workspace.problem.value;
  const hasPicture = useComputed(() => evaluation.moment.value !== null).value;
  const hasTrouble = hasPicture && Boolean(evaluation.fault.value || evaluation.halted.value);
  const outdated = hasPicture && workspace.outdated.value;

  return (
    <section
      class="panel stage-panel"
      data-trouble={hasTrouble || undefined}
      aria-label={say("Stage", "画面")}
    >
      {hasPicture && !workspace.embedded && !workspace.presenting.value && (
        <LinkIntroduction workspace={workspace} />
      )}
      <ChapterBar
        workspace={workspace}
        editable={!workspace.embedded && !workspace.presenting.value}
      />
      <div
        class="stage-holder"
        data-empty={!hasPicture || undefined}
        data-outdated={outdated || undefined}
      >
        <problem.Stage
          key={problem.id}
          host={workspace.hostFor(problem)}
          tip={
            workspace.welcoming.value && !workspace.playback.playing.value
              ? localize(problem.tryThis)
              : undefined
          }
        />
        {outdated && <OutdatedLabel>{say("The picture is outdated", "画面未更新")}</OutdatedLabel>}
      </div>
      <div class="stage-status stack" data-alone={!hasPicture || undefined}>
        <Status workspace={workspace} onRetry={onRetry} />
      </div>
    </section>
  );
}

/** @param {{ workspace: Workspace, onRetry: () => void }} props */
function Status({ workspace, onRetry }) {
  const { evaluation } = workspace;
  const status = workspace.engine.status.value;

  if (status.phase === "failed") {
    return (
      <Trouble message={localize(status.reason)}>
        <Button kind="primary" icon={icons.reset} onClick={onRetry}>
          {say("Try again", "重试")}
        </Button>
      </Trouble>
    );
  }
  if (workspace.failure.value) {
    const dismiss = () => {
      workspace.failure.value = null;
      if (!workspace.text()) workspace.request(() => workspace.findLatest());
    };
    return (
      <Trouble message={localize(workspace.failure.value)}>
        {!workspace.embedded && (
          <Button onClick={dismiss}>{say("Go on without it", "忽略并继续")}</Button>
        )}
      </Trouble>
    );
  }
  if (evaluation.halted.value) {
    return (
      <Trouble message={localize(evaluation.halted.value)}>
        <Button icon={icons.play} onClick={() => evaluation.reload()}>
          {say("Run again", "重新运行")}
        </Button>
      </Trouble>
    );
  }
  if (status.phase === "loading")
    return <Loading workspace={workspace} fraction={status.fraction} />;
  const fault = evaluation.fault.value;
  return (
    <>
      {fault && (
        <Trouble message={localize(fault.text)}>
          {!workspace.embedded && <Remedies workspace={workspace} fault={fault} />}
        </Trouble>
      )}
      <Running workspace={workspace} />
    </>
  );
}

/** @param {{ message: string, children: import("preact").ComponentChildren }} props */
function Trouble({ message, children }) {
  return (
    <Callout tone="bad">
      <p data-testid="error">{message}</p>
      <div class="row">{children}</div>
    </Callout>
  );
}

/** @param {{ workspace: Workspace }} props */
function Running({ workspace }) {
  const opening = workspace.requesting.value;
  const fraction = opening ? 0 : workspace.evaluation.progress.value;
  if (fraction === 1) return null;
  const label = opening ? say("Opening", "正在打开") : say("Running the input", "正在运行");
  return (
    <div class="running" data-testid="running">
      <span>{label}</span>
      <Progress fraction={fraction} label={label} />
      <Button kind="quiet" onClick={() => workspace.cancel()}>
        {say("Cancel", "取消")}
      </Button>
    </div>
  );
}

/** @param {{ workspace: Workspace, fault: InputFault }} props */
function Remedies({ workspace, fault }) {
  const { input, evaluation } = workspace;
  const { value: identity } = useAwaited(() => identify(workspace, workspace.text()), [fault]);
  const meantFor = workspace.findProblem(identity?.problem);
  const pasted = pastedInside.value?.version === evaluation.version.value && pastedInside.value;
  const { fix, span } = fault;

  if (!workspace.text().trim()) {
    return (
      <Button onClick={showDialog("examples")}>{say("Choose an example", "选一个示例")}</Button>
    );
  }
  if (pasted) {
    const openAlone = () => {
      input.undo();
      takeText(workspace, pasted.text);
    };
    return (
      <Button kind="primary" onClick={openAlone}>
        {say("Open only what I pasted", "只打开刚粘贴的内容")}
      </Button>
    );
  }
  if (meantFor && meantFor !== workspace.problem.value) {
    return (
      <Button kind="primary" onClick={() => takeText(workspace, workspace.text())}>
        {say(`Open it in ${meantFor.name.en}`, `在“${meantFor.name.zh}”中打开`)}
      </Button>
    );
  }
  const showPlace = () => {
    showInput();
    requestAnimationFrame(() => {
      input.view.focus();
      const [anchor, head] = span ?? [0, 0];
      input.view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
    });
  };
  // The error's position is in the text that Python last read, so wait while it reads a newer one.
  const isRunning = evaluation.working.value;
  return (
    <>
      {fix && (
        <Button kind="primary" disabled={isRunning} onClick={() => input.apply([fix])}>
          {fix.start === fix.end
            ? say(`Insert ${fix.insert}`, `补上 ${fix.insert}`)
            : say(`Change it to ${fix.insert}`, `改成 ${fix.insert}`)}
        </Button>
      )}
      {span && (
        <Button disabled={isRunning} onClick={showPlace}>
          {say("Show me where", "定位到出错处")}
        </Button>
      )}
    </>
  );
}
