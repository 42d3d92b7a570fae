import { useState } from "preact/hooks";
import { Segmented } from "../../base/controls.jsx";
import { Dialog } from "../../base/Dialog.jsx";
import { useAwaited } from "../../base/hooks.js";
import { say } from "../../base/language.js";
import { Pending } from "../../base/Pending.jsx";
import { AnimationTab } from "./AnimationTab.jsx";
import { EmbedTab, LinkTab } from "./LinkTabs.jsx";
import { PictureTab } from "./PictureTab.jsx";
import "./share.css";

/** @param {{ workspace: import("../../workspace/workspace.js").Workspace, onClose: () => void }} props */
export default function ShareDialog({ workspace, onClose }) {
  const [tab, setTab] = useState(
    /** @type {"link" | "picture" | "animation" | "embed"} */ ("link"),
  );
  /** @type {{ value?: string, failure?: import("../../base/types.js").Text }} */
  const { value: fragment, failure } = useAwaited(() => {
    workspace.playback.pause();
    const state = workspace.snapshot();
    if (workspace.playback.upcoming.peek()) state.view = { ...state.view, guess: true };
    return workspace.engine.call("documents.make_fragment", state);
  }, []);
  const problem = workspace.problem.value.id;
  const Linking = tab === "link" ? LinkTab : EmbedTab;

  return (
    <Dialog title={say("Share this moment", "分享当前画面")} onClose={onClose}>
      <Segmented
        label={say("What to share", "分享方式")}
        value={tab}
        onChange={setTab}
        options={[
          { value: "link", label: say("Link", "链接") },
          ...(workspace.evaluation.current.value
            ? /** @type {const} */ ([
                { value: "picture", label: say("Picture", "图片") },
                { value: "animation", label: say("Animation", "动图") },
              ])
            : []),
          { value: "embed", label: say("Embed", "嵌入") },
        ]}
      />
      {tab === "picture" && <PictureTab workspace={workspace} />}
      {tab === "animation" && <AnimationTab workspace={workspace} />}
      {(tab === "link" || tab === "embed") &&
        (fragment ? (
          <Linking fragment={fragment} problem={problem} />
        ) : (
          <Pending failure={failure} />
        ))}
    </Dialog>
  );
}
