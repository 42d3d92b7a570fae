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
/** @typedef {NonNullable<Parameters<Sharing["shareMoment"]>[0]>} Opening */

/** @param {{ workspace: Sharing, onClose: () => void }} props */
export default function ShareDialog({ workspace, onClose }) {
  const [tab, setTab] = useState(
    /** @type {"link" | "picture" | "animation" | "embed"} */ ("link"),
  );
  const isLesson = workspace.chapters.isLesson.value;
  const [opensAt, setOpensAt] = useState(/** @type {Opening} */ (isLesson ? "start" : "here"));
  const { value: fragment, failure } = useAwaited(() => workspace.shareMoment(opensAt), [opensAt]);
  const asks = opensAt === "homework" || workspace.playback.upcoming.value !== null;
  const hasLink = tab === "link" || tab === "embed";
  const problem = workspace.problem.value.id;
  const Linking = tab === "link" ? LinkTab : EmbedTab;

  return (
    <Dialog
      title={
        isLesson ? say("Share this lesson", "分享课程") : say("Share this moment", "分享当前画面")
      }
      onClose={onClose}
    >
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
      {hasLink && (isLesson || workspace.input.notes.value.length > 0) && (
        <OpeningChoice isLesson={isLesson} value={opensAt} onChange={setOpensAt} />
      )}
      {hasLink &&
        (fragment ? (
          <Linking fragment={fragment} problem={problem} isTall={isLesson || asks} />
        ) : (
          <Pending failure={failure} />
        ))}
    </Dialog>
  );
}

/** @param {{ isLesson: boolean, value: Opening, onChange: (value: Opening) => void }} props */
function OpeningChoice({ isLesson, value, onChange }) {
  return (
    <label class="field">
      {say("It opens", "打开方式")}
      <select
        class="input"
        value={value}
        onChange={({ currentTarget }) => onChange(/** @type {Opening} */ (currentTarget.value))}
      >
        <option value="start">{say("At the start", "从头开始")}</option>
        <option value="here">
          {isLesson ? say("At this chapter", "从这一节开始") : say("At this step", "从这一步开始")}
        </option>
        <option value="homework">
          {say("As homework: questions, then a tally", "作为作业：逐题作答，最后显示成绩")}
        </option>
      </select>
    </label>
  );
}
