import { useEffect, useState } from "preact/hooks";
import { Button, Callout, FileButton, Segmented } from "../../base/controls.jsx";
import { Dialog } from "../../base/Dialog.jsx";
import { icons } from "../../base/icons.jsx";
import { localize, say, text } from "../../base/language.js";
import { download } from "../../base/transfer.js";
import { Refusal } from "../../engine/client.js";
import { makeBackup, restoreBackup } from "../../workspace/backup.js";
import { DAYS_IN_THE_BIN, SHELF_ENTRIES } from "../../workspace/library.js";
import { goesByTitle, namesOf } from "../../workspace/names.js";
import { StorageWarning } from "../../workspace/StorageWarning.jsx";
import { askToPersist, isPersistent } from "../../workspace/storage.js";
import { RecentCard } from "./RecentCard.jsx";
import "./library.css";
import "./recent.css";

/** @import { Text } from "../../base/types.js" */
/** @import { RecentWork } from "../../workspace/parts.js" */
/** @import { Card } from "../../workspace/records.js" */

/** @param {{ workspace: RecentWork, onClose: () => void }} props */
export default function Recent({ workspace, onClose }) {
  const { library } = workspace;
  const [cards, setCards] = useState(/** @type {Card[] | null} */ (null));
  const [shelf, setShelf] = useState(/** @type {"inputs" | "code"} */ ("inputs"));
  const [lastDeleted, setLastDeleted] = useState("");
  /** @param {Promise<unknown>} change */
  const listAfter = async (change) => {
    await change;
    setCards(await library.cards());
  };
  useEffect(() => {
    askToPersist();
    listAfter(workspace.saved());
  }, []);

  /** @param {Card} card */
  const open = async ({ id, kind, problem }) => {
    onClose();
    if (kind === "input") return id === workspace.chapters.id || workspace.openSaved(id);
    const document = await library.load(id);
    if (!document) return;
    workspace.switchProblem(problem);
    workspace.openSolution(document);
  };

  /** @type {(card: Card, name: string) => Promise<void>} */
  const rename = async (card, name) => {
    if (!goesByTitle(card)) await library.rename(card.id, name);
    else if (name) await workspace.chapters.setTitle(text(name, name), card.id);
    // The open document learns its name as it is saved.
    await workspace.saved();
  };

  const kept = cards?.filter((card) => !card.deletedAt) ?? [];
  const binned = cards?.filter((card) => card.deletedAt) ?? [];
  const names = { ...namesOf(workspace, binned), ...namesOf(workspace, kept) };
  const hasCode = kept.some(({ kind }) => kind !== "input");
  const listed = kept.filter(({ kind }) => (kind !== "input") === (hasCode && shelf === "code"));
  const justDeleted = binned.find(({ id }) => id === lastDeleted);

  return (
    <Dialog title={say("Recent work", "最近的草稿")} wide onClose={onClose}>
      {hasCode && (
        <Segmented
          class="shelves"
          label={say("What to list", "显示内容")}
          value={shelf}
          onChange={setShelf}
          options={[
            { value: "inputs", label: say("Inputs and lessons", "输入与课程") },
            { value: "code", label: say("Code and outputs", "代码与输出") },
          ]}
        />
      )}
      {cards && !listed.length && <p>{say("There are no drafts yet.", "还没有草稿。")}</p>}
      <ul class="cards drafts">
        {listed.map((card) => (
          <RecentCard
            key={card.id}
            workspace={workspace}
            card={card}
            name={names[card.id]}
            onOpen={() => open(card)}
            onRename={(name) => listAfter(rename(card, name))}
            onDelete={() => {
              setLastDeleted(card.id);
              listAfter(workspace.deleteSaved(card.id));
            }}
          />
        ))}
      </ul>
      <div role="status" class="just-deleted">
        {justDeleted && (
          <p class="row">
            <span>
              {say(`Deleted “${names[justDeleted.id]}”.`, `已删除“${names[justDeleted.id]}”。`)}
            </span>
            <Button icon={icons.undo} onClick={() => listAfter(library.bringBack(lastDeleted))}>
              {say("Undo", "撤销")}
            </Button>
          </p>
        )}
      </div>
      {binned.length > 0 && (
        <details class="bin">
          <summary>
            {say(
              `Deleted, and kept for ${DAYS_IN_THE_BIN} days (${binned.length})`,
              `已删除，保留 ${DAYS_IN_THE_BIN} 天（${binned.length}）`,
            )}
          </summary>
          {binned.map((card) => (
            <p key={card.id} class="row">
              <strong>{names[card.id]}</strong>
              <code class="muted ellipsis">{card.preview}</code>
              <Button kind="quiet" onClick={() => listAfter(library.bringBack(card.id))}>
                {say("Bring back", "恢复")}
              </Button>
            </p>
          ))}
        </details>
      )}
      {library.cannotSave.value ? <StorageWarning library={library} /> : <Keeping />}
      <Actions
        workspace={workspace}
        isEmpty={!cards?.length}
        onChange={listAfter}
        onClose={onClose}
      />
    </Dialog>
  );
}

function Keeping() {
  return (
    <p class="small">
      {say(
        `Lessons, homework, and work with a name or notes, stay until you delete them. Of the rest, the latest ${SHELF_ENTRIES} that you edited and ${SHELF_ENTRIES} that you opened stay for each problem.`,
        `课程、作业，以及起了名字或带批注的草稿会一直保留。其余的，每道题保留最近编辑过的 ${SHELF_ENTRIES} 份和打开过的 ${SHELF_ENTRIES} 份。`,
      )}
      {!isPersistent.value &&
        say(
          " This browser has not promised to keep its storage, so back up what matters.",
          "浏览器没有承诺永久保留这些数据，重要的内容请备份。",
        )}
    </p>
  );
}

/**
 * @param {{ workspace: RecentWork, isEmpty: boolean, onChange: (change: Promise<unknown>) => void,
 *   onClose: () => void }} props
 */
function Actions({ workspace, isEmpty, onChange, onClose }) {
  const [confirming, setConfirming] = useState(false);
  const [said, setSaid] = useState(/** @type {{ tone: "good" | "bad", words: Text }?} */ (null));

  const startAfresh = () => {
    workspace.openWelcome();
    onClose();
  };
  const backUp = async () => {
    const day = new Date().toLocaleDateString("sv");
    download(`frostboard-backup-${day}.json`, await makeBackup(workspace.library));
  };
  /** @param {File} file */
  const restore = async (file) => {
    try {
      setSaid({ tone: "good", words: await restoreBackup(workspace.library, file) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setSaid({ tone: "bad", words: error.text });
    }
  };

  if (confirming) {
    return (
      <Callout tone="bad">
        <p>
          {say(
            "Delete every input, lesson and solution of both problems? This cannot be undone.",
            "要删除两道题的全部输入、课程和代码吗？删除后无法恢复。",
          )}
        </p>
        <div class="row">
          <Button icon={icons.trash} onClick={() => workspace.deleteAllSaved().then(startAfresh)}>
            {say("Delete them", "确认删除")}
          </Button>
          <Button onClick={() => setConfirming(false)}>{say("Keep them", "保留")}</Button>
        </div>
      </Callout>
    );
  }
  return (
    <>
      <div class="row">
        <Button icon={icons.download} disabled={isEmpty} onClick={backUp}>
          {say("Back up everything", "备份全部")}
        </Button>
        <FileButton testId="backup-file" onFiles={([file]) => onChange(restore(file))}>
          {say("Open a backup", "导入备份")}
        </FileButton>
        <span class="spacer" />
        <Button kind="quiet" icon={icons.reset} onClick={startAfresh}>
          {say("Reset to the first example", "重置为初始示例")}
        </Button>
        <Button
          kind="quiet"
          icon={icons.trash}
          disabled={isEmpty}
          onClick={() => setConfirming(true)}
        >
          {say("Delete all drafts", "删除全部草稿")}
        </Button>
      </div>
      {said && <Callout tone={said.tone}>{localize(said.words)}</Callout>}
    </>
  );
}
