import { useSignalEffect } from "@preact/signals";
import { Button, Segmented } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { localize, say } from "../../base/language.js";
import { activeTab, fold, panels, showSidePanel } from "../../base/layout.js";
import { arrangement } from "../arrangement.js";
import { inputTitle, UndoButton } from "./InputPanel.jsx";
import { FoldButton, Splitter } from "./Splitter.jsx";
import { SIDE_PANELS, sidePanel } from "./side-panels.js";

/** @import { Workspace } from "../../workspace/workspace.js" */

/**
 * What chooses the panels to show: splitters and folded panels' rails, or else tabs. A gesture on
 * the stage can go wrong, so Undo stays in reach wherever the input's own is hidden.
 * @param {{ workspace: Workspace }} props
 */
export function PanelControls({ workspace }) {
  if (arrangement.value !== "desktop") return <Tabs workspace={workspace} />;
  const { folded } = panels.value;
  return (
    <>
      <Splitter panel="left" />
      <Splitter panel="output" />
      <Splitter panel="step" />
      {folded.left && (
        <div class="panel rail">
          <FoldButton panel="left">
            {inputTitle(workspace) + say(" and output", "和输出")}
          </FoldButton>
          <UndoButton workspace={workspace} />
        </div>
      )}
      {folded.step && (
        <div class="panel rail" data-panel="step">
          <FoldButton panel="step">{say("This step", "这一步")}</FoldButton>
          <WaitingNotesButton workspace={workspace} />
        </div>
      )}
    </>
  );
}

/** @param {{ workspace: Workspace }} props */
function Tabs({ workspace }) {
  // Whatever is opened begins with its caption, unless it came from the panel in view.
  useSignalEffect(() => {
    void workspace.opening.value;
    if (activeTab.peek() !== "side" && !workspace.input.view.hasFocus) activeTab.value = "step";
  });
  const side = sidePanel.value;
  // Both where there is room, so that one tap leads from the guide to the code.
  const sides = Object.entries(SIDE_PANELS).filter(
    ([name]) => side && (arrangement.value === "upright" || name === side.name),
  );
  return (
    <div class="tab-row">
      <Segmented
        class="tabs"
        label={say("Panel", "面板")}
        value={side && activeTab.value === "side" ? side.name : activeTab.value}
        onChange={(tab) => {
          if (tab === "step" || tab === "input" || tab === "output") activeTab.value = tab;
          else showSidePanel(tab);
        }}
        options={[
          { value: "step", label: say("This step", "这一步") },
          { value: "input", label: inputTitle(workspace) },
          { value: "output", label: say("Output", "输出") },
          ...sides.map(([value, { title }]) => ({ value, label: localize(title) })),
        ]}
      />
      {activeTab.value !== "step" && <WaitingNotesButton workspace={workspace} />}
      <UndoButton workspace={workspace} />
    </div>
  );
}

/**
 * Stands for the notes that wait in the explanation, while that is out of sight.
 * @param {{ workspace: Workspace }} props
 */
function WaitingNotesButton({ workspace }) {
  if (!workspace.playback.notePlaces.waiting.value.length) return null;
  return (
    <Button
      class="notes-wait"
      icon={icons.note}
      label={say("Show the notes that lost their steps", "查看找不到步骤的批注")}
      onClick={() => {
        fold("step", false);
        activeTab.value = "step";
      }}
    />
  );
}
