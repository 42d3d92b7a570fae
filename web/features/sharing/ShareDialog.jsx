import { useState } from "preact/hooks";
import { Callout, Segmented, Select } from "../../base/controls.jsx";
import { Dialog } from "../../base/Dialog.jsx";
import { localize, say } from "../../base/language.js";
import { Pending } from "../../base/Pending.jsx";
import { useAwaited } from "../../engine/use-awaited.js";
import { AnimationTab } from "./AnimationTab.jsx";
import { EmbedTab, LinkTab } from "./LinkTabs.jsx";
import { PictureTab } from "./PictureTab.jsx";
import "./share.css";

/** @import { Sharing } from "../../workspace/parts.js" */
/** @typedef {Parameters<Sharing["shareMoment"]>[0]} Opening */

/** @param {{ workspace: Sharing, onClose: () => void }} props */
export default function ShareDialog({ workspace, onClose }) {
  const [tab, setTab] = useState(
    /** @type {"link" | "picture" | "animation" | "embed"} */ ("link"),
  );
  const isLesson = workspace.chapters.isLesson.value;
  const [opensAt, setOpensAt] = useState(/** @type {Opening} */ (isLesson ? "start" : "here"));
  const { value: shared, failure } = useAwaited(() => workspace.shareMoment(opensAt), [opensAt]);
  const isHomework = Boolean(workspace.quiz.questions.value);
  const asks = opensAt === "homework" || workspace.playback.upcoming.value !== null;
  const isEmptyHomework = opensAt === "homework" && !shared?.tracks.length;
  const hasLink = tab === "link" || tab === "embed";
  const problem = workspace.problem.value.id;
  const Linking = tab === "link" ? LinkTab : EmbedTab;

  return (
    <Dialog
      title={
        isHomework
          ? say("Share this homework", "分享作业")
          : isLesson
            ? say("Share this lesson", "分享课程")
            : say("Share this moment", "分享当前画面")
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
      {hasLink && !isHomework && (isLesson || workspace.input.notes.value.length > 0) && (
        <OpeningChoice value={opensAt} onChange={setOpensAt} />
      )}
      {hasLink && !shared && <Pending failure={failure} />}
      {hasLink && shared && opensAt === "homework" && <Questions shared={shared} />}
      {hasLink && shared && !isEmptyHomework && (
        <Linking fragment={shared.fragment} problem={problem} isTall={isLesson || asks} />
      )}
    </Dialog>
  );
}

/** @param {{ shared: Awaited<ReturnType<Sharing["shareMoment"]>> }} props */
function Questions({ shared: { tracks, unasked } }) {
  if (!tracks.length) {
    return (
      <Callout tone="warn">{say("There is no step to ask about.", "没有可以提问的步骤。")}</Callout>
    );
  }
  const counts = tracks.map(([title, count]) =>
    say(
      `${count} question${count > 1 ? "s" : ""} on “${localize(title)}”`,
      `关于“${localize(title)}”的题目 ${count} 道`,
    ),
  );
  const chapters = unasked.map((index) => index + 1).join(say(", ", "、"));
  return (
    <p data-testid="questions">
      <b>{counts.join(say(", ", "，")) + say(". ", "。")}</b>
      {chapters && say(`None in chapter ${chapters}. `, `第 ${chapters} 章没有题目。`)}
      {say(
        "Every student gets these, in order, and cannot edit the inputs.",
        "每个学生都按顺序做这些题，不能修改输入。",
      )}
    </p>
  );
}

/** @param {{ value: Opening, onChange: (value: Opening) => void }} props */
function OpeningChoice({ value, onChange }) {
  return (
    <label class="field">
      {say("It opens", "打开方式")}
      <Select
        value={value}
        onChange={onChange}
        options={[
          { value: "start", label: say("At the start", "从头开始") },
          { value: "here", label: say("At this step", "从这一步开始") },
          {
            value: "homework",
            label: say("As homework: questions, then a tally", "作为作业：逐题作答，最后显示成绩"),
          },
        ]}
      />
    </label>
  );
}
