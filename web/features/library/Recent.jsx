import { useState } from "preact/hooks";
import { Button, Callout } from "../../base/controls.jsx";
import { Dialog } from "../../base/Dialog.jsx";
import { icons } from "../../base/icons.jsx";
import { formatNumber, language, localize, say } from "../../base/language.js";
import { useAwaited } from "../../engine/use-awaited.js";
import { DRAFTS_PER_PROBLEM } from "../../workspace/drafts.js";
import "./library.css";

/** @import { RecentWork } from "../../workspace/parts.js" */

/** @param {{ workspace: RecentWork, onClose: () => void }} props */
export default function Recent({ workspace, onClose }) {
  const [confirming, setConfirming] = useState(false);
  const { value: cards } = useAwaited(() => workspace.savedDrafts(), []);
  const openId = workspace.draft.value?.id;

  const startAfresh = () => {
    workspace.openWelcome();
    onClose();
  };
  const deleteAll = async () => {
    await workspace.deleteAllDrafts();
    startAfresh();
  };

  return (
    <Dialog title={say("Recent work", "最近的草稿")} onClose={onClose}>
      <p class="muted">
        {say(
          `Whatever you type, build or open is kept in this browser: the latest ${DRAFTS_PER_PROBLEM} for each problem.`,
          `你输入、搭建或打开过的内容都保存在这个浏览器里，每道题保留最近 ${DRAFTS_PER_PROBLEM} 份。`,
        )}
      </p>
      {cards?.length === 0 && <p>{say("There are no drafts yet.", "还没有草稿。")}</p>}
      <div class="drafts">
        {cards?.map(({ id, problem, savedAt, preview, characters }) => (
          <button
            key={id}
            type="button"
            class="card"
            onClick={() => {
              if (id !== openId) workspace.openDraft(id);
              onClose();
            }}
          >
            <span class="row">
              <strong>
                {localize(workspace.findProblem(problem)?.name ?? { en: problem, zh: problem })}
              </strong>
              {id === openId && <span class="badge">{say("Open now", "当前")}</span>}
              <span class="spacer" />
              <span class="muted">
                {say(
                  `${formatNumber(characters)} characters`,
                  `${formatNumber(characters)} 个字符`,
                )}{" "}
                ·{" "}
                {new Date(savedAt).toLocaleString(language.value, {
                  dateStyle: "medium",
                  timeStyle: "short",
                })}
              </span>
            </span>
            <code>{preview}</code>
          </button>
        ))}
      </div>
      {confirming ? (
        <Callout tone="bad">
          <p>
            {say(
              "Delete every draft of both problems? This cannot be undone.",
              "要删除两道题的全部草稿吗？删除后无法恢复。",
            )}
          </p>
          <div class="row">
            <Button icon={icons.trash} onClick={deleteAll}>
              {say("Delete them", "确认删除")}
            </Button>
            <Button onClick={() => setConfirming(false)}>{say("Keep them", "保留")}</Button>
          </div>
        </Callout>
      ) : (
        <div class="row">
          <Button icon={icons.reset} onClick={startAfresh}>
            {say("Reset to the first example", "重置为初始示例")}
          </Button>
          <Button
            kind="quiet"
            icon={icons.trash}
            disabled={!cards?.length}
            onClick={() => setConfirming(true)}
          >
            {say("Delete all drafts", "删除全部草稿")}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
