import { useComputed, useSignalEffect } from "@preact/signals";
import { Segmented } from "../base/controls.jsx";
import { localize, say } from "../base/language.js";
import {
  activeTab,
  closeDialog,
  findingBug,
  openDialog,
  presentingDetails,
  showFindMyBug,
} from "../base/layout.js";
import { announcement, currentToast } from "../base/toasts.js";
import { UpdateNotice } from "../features/offline/index.js";
import { EmbedBar } from "../features/sharing/EmbedBar.jsx";
import { Caption } from "../features/teaching/Caption.jsx";
import { offeredSource } from "../workspace/receiving.js";
import { Header } from "./Header.jsx";
import { onDemand } from "./onDemand.jsx";
import { SHORTCUTS } from "./page-events.js";
import { InputPanel, UndoButton } from "./panels/InputPanel.jsx";
import { OutputPanel } from "./panels/OutputPanel.jsx";
import { StagePanel } from "./panels/StagePanel.jsx";
import { StepAnnouncer, StepPanel } from "./panels/StepPanel.jsx";
import { Timeline } from "./panels/Timeline.jsx";
import "./shell.css";

/** @import { Workspace } from "../workspace/workspace.js" */

const FindMyBug = onDemand(() => import("../features/solving/FindMyBug.jsx"));
const Shortcuts = onDemand(() => import("../features/library/Shortcuts.jsx"));
const DIALOGS = {
  examples: onDemand(() => import("../features/library/Gallery.jsx")),
  rules: onDemand(() => import("../features/library/Rules.jsx")),
  recent: onDemand(() => import("../features/library/Recent.jsx")),
  share: onDemand(() => import("../features/sharing/ShareDialog.jsx")),
};

/** @param {{ workspace: Workspace, onRetry: () => void }} props */
export function Shell({ workspace, onRetry }) {
  const mode = workspace.embedded ? "embed" : workspace.presenting.value ? "present" : "explore";
  useSignalEffect(() => {
    if (offeredSource.value !== null) showFindMyBug(true);
  });
  const needsDetails = useComputed(() =>
    workspace.problem.value.detailedTracks?.includes(workspace.playback.track.value?.id ?? ""),
  );
  useSignalEffect(() => {
    presentingDetails.value = Boolean(needsDetails.value);
  });
  const closeFindMyBug = () => {
    offeredSource.value = null;
    showFindMyBug(false);
  };

  return (
    <div
      class="shell"
      data-mode={mode}
      data-tab={activeTab.value}
      data-bugs={findingBug.value || undefined}
      data-details={presentingDetails.value || undefined}
    >
      {workspace.embedded ? (
        <EmbedBar name={workspace.problem.value.name} />
      ) : (
        <Header workspace={workspace} />
      )}
      <main class="workbench">
        <StagePanel workspace={workspace} onRetry={onRetry} />
        {mode !== "explore" && <StageCaption workspace={workspace} />}
        <Timeline workspace={workspace} />
        {!workspace.embedded && (
          <>
            <Tabs />
            <UndoButton class="undo-beside-tabs" workspace={workspace} />
            <InputPanel workspace={workspace} />
            {findingBug.value && (
              <section class="panel bug-panel" aria-label={say("Find my bug", "帮我找错")}>
                <FindMyBug
                  workspace={workspace}
                  offeredSource={offeredSource.value}
                  onClose={closeFindMyBug}
                />
              </section>
            )}
            <div class="side">
              <StepPanel workspace={workspace} />
              <OutputPanel workspace={workspace} />
            </div>
          </>
        )}
        <StepAnnouncer workspace={workspace} />
        <UpdateNotice beforeReload={() => workspace.saved()} />
        <Messages />
        <OpenDialog workspace={workspace} />
      </main>
    </div>
  );
}

/**
 * A component of its own, so that a step does not render the whole shell again.
 * @param {{ workspace: Workspace }} props
 */
const StageCaption = ({ workspace }) => <Caption caption={workspace.caption()} />;

function Tabs() {
  return (
    <Segmented
      class="tabs"
      label={say("Panel", "面板")}
      value={activeTab.value}
      onChange={(tab) => {
        activeTab.value = tab;
      }}
      options={[
        { value: "step", label: say("This step", "这一步") },
        {
          value: "input",
          label: findingBug.value ? say("Find my bug", "帮我找错") : say("Input", "输入"),
        },
        { value: "output", label: say("Output", "输出") },
      ]}
    />
  );
}

/** @param {{ workspace: Workspace }} props */
function OpenDialog({ workspace }) {
  if (openDialog.value === "shortcuts") {
    return (
      <Shortcuts anywhere={SHORTCUTS} problem={workspace.problem.value} onClose={closeDialog} />
    );
  }
  const Shown = openDialog.value && DIALOGS[openDialog.value];
  return Shown && <Shown workspace={workspace} onClose={closeDialog} />;
}

function Messages() {
  return (
    <>
      <div class="toasts" role="status">
        {currentToast.value && <p class="toast">{localize(currentToast.value)}</p>}
      </div>
      <p class="visually-hidden" role="status">
        {announcement.value && localize(announcement.value)}
      </p>
    </>
  );
}
