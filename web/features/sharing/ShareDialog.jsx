import { useState } from "preact/hooks";
import { Segmented } from "../../base/controls.jsx";
import { Dialog } from "../../base/Dialog.jsx";
import { say } from "../../base/language.js";
import { Pending } from "../../base/Pending.jsx";
import { useAwaited } from "../../engine/use-awaited.js";
import { AnimationTab } from "./AnimationTab.jsx";
import { EmbedTab, LinkTab } from "./LinkTabs.jsx";
import { PictureTab } from "./PictureTab.jsx";
import "./share.css";

/** @import { Sharing } from "../../workspace/parts.js" */

/** @param {{ workspace: Sharing, onClose: () => void }} props */
export default function ShareDialog({ workspace, onClose }) {
  const [tab, setTab] = useState(
    /** @type {"link" | "picture" | "animation" | "embed"} */ ("link"),
  );
  const { value: fragment, failure } = useAwaited(() => workspace.shareMoment(), []);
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
      {/* Hidden and not removed, so that a GIF outlasts a look at another tab. */}
      {workspace.evaluation.current.value && (
        <div class="animation-tab" hidden={tab !== "animation"}>
          <AnimationTab workspace={workspace} />
        </div>
      )}
      {(tab === "link" || tab === "embed") &&
        (fragment ? (
          <Linking fragment={fragment} problem={problem} />
        ) : (
          <Pending failure={failure} />
        ))}
    </Dialog>
  );
}
