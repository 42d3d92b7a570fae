import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Callout, FileButton, Popover } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { say } from "../../base/language.js";
import { showDialog } from "../../base/layout.js";
import { copyAndTell, download } from "../../base/transfer.js";
import { takeFiles } from "../../workspace/receiving.js";
import { StorageWarning } from "../../workspace/StorageWarning.jsx";
import { afterGestures } from "../turns.js";
import { connectEditor } from "./editor.js";
import { FoldButton } from "./Splitter.jsx";

/** @import { Workspace } from "../../workspace/workspace.js" */

/** @param {Workspace} workspace */
export const inputTitle = ({ isReplay }) =>
  isReplay.value ? say("Replay", "方案回放") : say("Input", "输入");

/** @param {{ workspace: Workspace }} props */
export function InputPanel({ workspace }) {
  const { input } = workspace;
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));

  useLayoutEffect(() => {
    holder.current?.append(input.view.dom);
    return connectEditor(workspace);
  }, [workspace]);

  return (
    <section class="panel input-panel" aria-labelledby="input-title">
      <div class="panel-head">
        <h2 id="input-title">{inputTitle(workspace)}</h2>
        <UndoButton workspace={workspace} />
        <Button
          icon={icons.redo}
          label={say("Redo", "重做")}
          disabled={!input.canRedo.value}
          onClick={() => afterGestures(workspace, input.redo)}
        />
        <FileButton
          label={say("Open a file", "打开文件")}
          testId="open-file"
          multiple
          onFiles={(files) => takeFiles(workspace, files)}
        />
        <Popover icon={icons.more} label={say("More for the input", "更多输入选项")}>
          <Button icon={icons.copy} onClick={() => copyAndTell(workspace.text())}>
            {say("Copy the input", "复制输入")}
          </Button>
          <Button
            icon={icons.download}
            onClick={() => download(`${workspace.problem.value.id}.in`, workspace.text())}
          >
            {say("Download the input", "下载输入")}
          </Button>
          <Button icon={icons.clock} onClick={showDialog("recent")}>
            {say("Recent work", "最近的草稿")}
          </Button>
        </Popover>
        <FoldButton panel="left" />
      </div>
      {workspace.isReplay.value && (
        <Callout>
          <Button onClick={() => workspace.leaveReplay()}>
            {say("Open my input again", "回到我的输入")}
          </Button>
        </Callout>
      )}
      <div ref={holder} class="code-view" data-testid="input" />
      <StorageWarning library={workspace.library} />
    </section>
  );
}

/** @param {{ workspace: Workspace }} props */
export function UndoButton({ workspace }) {
  const { input } = workspace;
  return (
    <Button
      icon={icons.undo}
      label={say("Undo", "撤销")}
      disabled={!input.canUndo.value}
      onClick={() => afterGestures(workspace, input.undo)}
    />
  );
}
