import { useEffect, useState } from "preact/hooks";
import { Button, Prose } from "../../../base/controls.jsx";
import { icons } from "../../../base/icons.jsx";
import { formatNumber, localize, say, text } from "../../../base/language.js";
import { nameOf } from "./cursor.js";
import "./stepper.css";

/** @import { ChangedValue } from "../../../base/generated/bridge.js" */
/** @import { Text } from "../../../base/types.js" */
/** @import { RunInView } from "./run-in-view.js" */
/** @import { Cursor } from "./cursor.js" */

/**
 * The keys are those of the usual debuggers.
 * @type {{ id: string, keys: string, icon: string, does: Text, go: (cursor: Cursor) => void }[]}
 */
const MOVES = [
  {
    id: "back",
    keys: "Shift+F10",
    icon: icons.up,
    does: text("Previous line", "上一行"),
    go: (cursor) => cursor.move("over", false),
  },
  {
    id: "over",
    keys: "F10",
    icon: icons.down,
    does: text("Next line", "下一行"),
    go: (cursor) => cursor.move("over", true),
  },
  {
    id: "into",
    keys: "F11",
    icon: "M5 5v6a3 3 0 0 0 3 3h11M14 9l5 5-5 5",
    does: text("Into the call", "进入函数"),
    go: (cursor) => cursor.move("into", true),
  },
  {
    id: "out",
    keys: "Shift+F11",
    icon: "M19 19v-6a3 3 0 0 0-3-3H5M10 5l-5 5 5 5",
    does: text("Out of this call", "跳出函数"),
    go: (cursor) => cursor.move("out", true),
  },
  {
    id: "cursor",
    keys: "F4",
    icon: "M3 12h10M9 8l4 4-4 4M16 5h5M18.5 5v14M16 19h5",
    does: text("On to the cursor's line", "运行到光标所在行"),
    go: (cursor) => cursor.toLine(),
  },
];

/** The moves through the program's lines, and what the present one changed. @param {{ run: RunInView }} props */
export function Stepper({ run }) {
  const { cursor, inspection } = run;
  useEffect(() => listenToKeys(cursor), [cursor]);
  const [notice, shown] = [cursor.notice.value, inspection.shown.value];
  const sourceLines = run.latest.value?.source.split("\n");
  return (
    <div class="stepper">
      <div class="stepper-moves">
        {MOVES.map(({ id, keys, icon, does, go }) => (
          <Button
            key={id}
            icon={icon}
            label={say(`${does.en} (${keys})`, `${does.zh}（${keys}）`)}
            testId={`step-${id}`}
            onClick={() => go(cursor)}
          />
        ))}
        <Slider run={run} />
      </div>
      <code class="stepper-line">
        {shown?.visit && sourceLines?.[shown.visit.line - 1]?.trim()}
      </code>
      <p class="stepper-changes row" role="status" data-testid="changes">
        {notice ? (
          <span>
            <Prose>{localize(notice)}</Prose>
          </span>
        ) : (
          <Changes run={run} />
        )}
      </p>
    </div>
  );
}

/** Through every line that ran in the step. @param {{ run: RunInView }} props */
function Slider({ run }) {
  const [first, stop] = run.inspection.shown.value?.extent ?? [0, 0];
  const moment = run.cursor.visit.value?.moment ?? null;
  const length = stop - first;
  // The thumb stays under the finger while Python catches up.
  const [dragged, setDragged] = useState(/** @type {number | null} */ (null));
  useEffect(() => setDragged(null), [first, moment === dragged]);
  const number = (run.cursor.isMoving ? dragged : null) ?? moment ?? first + length - 1;
  const [done, all] = [number - first + 1, length].map(formatNumber);
  const words = say(
    `${done} of ${all} lines run in this step`,
    `这一步共执行 ${all} 行，现在是第 ${done} 行`,
  );
  return (
    <input
      type="range"
      min={first}
      max={first + length - 1}
      value={number}
      disabled={!length}
      title={words}
      aria-label={say("Lines run in this step", "这一步执行的行")}
      aria-valuetext={words}
      data-testid="step-lines"
      onInput={({ currentTarget: { valueAsNumber } }) => {
        run.cursor.toMoment(valueAsNumber);
        setDragged(valueAsNumber);
      }}
    />
  );
}

/** @param {{ run: RunInView }} props */
function Changes({ run }) {
  const [shown, latest, { cursor }] = [run.inspection.shown.value, run.latest.value, run];
  if (!cursor.at.value)
    return <span>{say("The stage shows another input.", "画面上是另一份输入。")}</span>;
  if (!shown || !latest) return null;
  const { look, visit, step } = shown;
  if (!look)
    return <span>{say("The record has no lines for this step.", "这一步没有代码行的记录。")}</span>;
  const line = visit && cursor.lineNow(visit.line);
  const when = line
    ? say(`Line ${line}`, `第 ${line} 行`)
    : !latest.isLinedUp
      ? say("The whole run", "整个运行过程")
      : step === latest.commands
        ? say(`Step ${step}, to the end,`, `第 ${step} 步到程序结束`)
        : say(`Step ${step}`, `第 ${step} 步`);
  const count = look.changes.length + look.moreChanges;
  const what =
    count > 2
      ? say(`changed ${formatNumber(count)} values:`, `改动了 ${count} 处：`)
      : count
        ? say("changed", "改动了")
        : look.tooLarge.length
          ? say("changed nothing that is followed", "未发现改动")
          : say("changed nothing", "没有改动变量");
  return (
    <>
      <b data-line={line ?? undefined}>{when}</b>
      <span>{what}</span>
      {look.changes.map((change) => (
        <button
          key={`${change.address.call} ${nameOf(change.address)}`}
          type="button"
          class="ellipsis"
          title={
            visit
              ? say("Go to the write before this one", "跳到上一次写入它的那一行")
              : say("Go to the line that wrote it", "跳到写入它的那一行")
          }
          onClick={() => cursor.toLastWrite(change.address)}
        >
          {describe(change)}
        </button>
      ))}
      {look.moreChanges > 0 && <span>…</span>}
    </>
  );
}

/** @param {ChangedValue} change */
function describe({ address, was, now, isLength }) {
  if (address.parts.at(-1)?.startsWith("{")) {
    const set = nameOf({ ...address, parts: address.parts.slice(0, -1) });
    return `${set} ${now === null ? `− ${was}` : `+ ${now}`}`;
  }
  const name = nameOf(address) + (isLength ? say(" length", " 长度") : "");
  if (now === null) return say(`${name} removed`, `${name} 已删除`);
  return was === null ? `${name} = ${now}` : `${name} ${was} → ${now}`;
}

/** The keys work at any focus, since the user watches the editor. @param {Cursor} cursor */
function listenToKeys(cursor) {
  /** @param {KeyboardEvent} event */
  const listen = (event) => {
    const pressed = (event.shiftKey ? "Shift+" : "") + event.key;
    const move = MOVES.find(({ keys }) => keys === pressed);
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (!(event.repeat && cursor.isMoving)) move.go(cursor);
  };
  addEventListener("keydown", listen);
  return () => removeEventListener("keydown", listen);
}
