import { untracked, useComputed, useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { localize } from "../base/language.js";
import {
  activeTab,
  closeDialog,
  closeSidePanel,
  openDialog,
  panels,
  presentingDetails,
  showSidePanel,
} from "../base/layout.js";
import { announcement, currentToast } from "../base/toasts.js";
import { UpdateNotice } from "../features/offline/UpdateNotice.jsx";
import { EmbedBar } from "../features/sharing/EmbedBar.jsx";
import { Caption } from "../features/teaching/Caption.jsx";
import { arrangement, extents } from "./arrangement.js";
import { introducing, onFirstScreen, watchArrival } from "./arrival.js";
import { Header } from "./Header.jsx";
import { FirstScreen } from "./Introduction.jsx";
import { onDemand } from "./onDemand.jsx";
import { SHORTCUTS } from "./page-events.js";
import { InputPanel } from "./panels/InputPanel.jsx";
import { OutputPanel } from "./panels/OutputPanel.jsx";
import { PanelControls } from "./panels/PanelControls.jsx";
import { StagePanel } from "./panels/StagePanel.jsx";
import { StepAnnouncer, StepPanel } from "./panels/StepPanel.jsx";
import { sidePanel } from "./panels/side-panels.js";
import { Timeline } from "./panels/Timeline.jsx";
import "./shell.css";
import "./desktop.css";
import "./phone.css";
import "./first-screen.css";
import "./introduction.css";

/** @import { Workspace } from "../workspace/workspace.js" */

const Shortcuts = onDemand(() => import("../features/library/Shortcuts.jsx"));
const DIALOGS = {
  examples: onDemand(() => import("../features/library/Gallery.jsx")),
  recent: onDemand(() => import("../features/library/Recent.jsx")),
  lesson: onDemand(() => import("../features/teaching/LessonDialog.jsx")),
  share: onDemand(() => import("../features/sharing/ShareDialog.jsx")),
};

/** @param {{ workspace: Workspace, onRetry: () => void }} props */
export function Shell({ workspace, onRetry }) {
  const mode = workspace.embedded ? "embed" : workspace.presenting.value ? "present" : "explore";
  const first = mode === "explore" && onFirstScreen.value;
  const arranged = mode === "explore" && !first ? arrangement.value : undefined;
  useLayoutEffect(() => watchArrival(workspace), [workspace]);
  useSignalEffect(() => {
    if (workspace.solving.value) untracked(() => showSidePanel("solution"));
  });
  const needsDetails = useComputed(() =>
    workspace.problem.value.detailedTracks?.includes(workspace.playback.track.value?.id ?? ""),
  );
  useSignalEffect(() => {
    presentingDetails.value = Boolean(needsDetails.value);
  });
  const side = sidePanel.value;
  useLayoutEffect(() => {
    // A replay belongs to the panel that checked the plan, and goes when that does.
    if (side?.name === "solution") return () => void workspace.leaveReplay();
  }, [side?.name]);

  return (
    <div
      class="shell"
      data-mode={mode}
      data-first={first || undefined}
      data-arrangement={arranged}
      {...(arranged === "desktop" && desktopAttributes())}
      data-introducing={introducing.value || undefined}
      data-tab={activeTab.value}
      data-side={side?.name}
      data-guessing={workspace.playback.guessing.value || undefined}
      data-details={presentingDetails.value || undefined}
    >
      {workspace.embedded ? <EmbedBar workspace={workspace} /> : <Header workspace={workspace} />}
      <main class="workbench">
        {first && <FirstScreen workspace={workspace} />}
        <StagePanel workspace={workspace} onRetry={onRetry} />
        {mode !== "explore" && <Caption workspace={workspace} />}
        <Timeline workspace={workspace} />
        {!workspace.embedded && (
          <>
            {arranged && <PanelControls workspace={workspace} />}
            <InputPanel workspace={workspace} />
            {side && (
              <section key={side.name} class="panel side-panel" aria-label={localize(side.title)}>
                <side.Content workspace={workspace} onClose={closeSidePanel} />
              </section>
            )}
            <StepPanel workspace={workspace} />
            <OutputPanel workspace={workspace} />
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

function desktopAttributes() {
  const { left, step, output } = extents.value;
  const folded = Object.entries(panels.value.folded).filter(([, isFolded]) => isFolded);
  return {
    "data-folded": folded.map(([name]) => name).join(" "),
    style: {
      "--left-width": `${left.now}px`,
      "--step-width": `${step.now}px`,
      // Until it is given a height, a short output takes no more than it needs.
      "--output-height": output.chosen ? `${output.now}px` : `fit-content(${output.now}px)`,
    },
  };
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
