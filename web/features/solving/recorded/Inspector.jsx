import { useEffect } from "preact/hooks";
import { Icon, icons } from "../../../base/icons.jsx";
import { formatNumber, say } from "../../../base/language.js";
import { ArrayGrid } from "./ArrayGrid.jsx";
import { nameOf } from "./cursor.js";
import { Stepper } from "./Stepper.jsx";
import "./inspector.css";

/** @import { Look, Scope, Shown } from "../../../base/generated/bridge.js" */
/** @import { Solving } from "../../../workspace/parts.js" */
/** @import { RunInView } from "./run-in-view.js" */

/**
 * The body of the Variables tab.
 * @param {{ workspace: Solving, run: RunInView }} props
 */
export function Inspector({ workspace, run }) {
  useEffect(() => run.inspection.follow(workspace), [run]);
  const [latest, shown] = [run.latest.value, run.inspection.shown.value];
  if (!latest?.moments) {
    return (
      <p class="muted">
        {run.isWorking.value
          ? say("Its variables are being recorded.", "正在记录变量。")
          : say("This run has no record of its variables.", "这次运行没有变量的记录。")}
      </p>
    );
  }
  return (
    <div
      class="inspector stack tight"
      data-testid="inspector"
      data-moment={shown?.visit?.moment}
      data-outdated={!run.isCurrent.value || undefined}
    >
      <Stepper run={run} />
      {shown?.look && <Variables run={run} look={shown.look} />}
    </div>
  );
}

/** @param {{ run: RunInView, look: Look }} props */
function Variables({ run, look }) {
  const scopes = look.scopes.filter(({ variables }) => variables.length);
  const names = look.tooLarge.join(", ");
  return (
    <>
      {scopes.map((scope, index) => (
        <ScopeList key={scopes.length - index} scope={scope} run={run} />
      ))}
      <p class="inspector-note">
        {say(
          "Values are as they stand after the chosen line or step. Choose one to go to the line that last wrote it.",
          "这里是所选的行（或这一步）执行之后的值。点一个值，就能跳到最后写入它的那一行。",
        )}
        {names &&
          say(
            ` Too large to follow changes in: ${names}.`,
            `这些变量太大，没有标出改动：${names}。`,
          )}
      </p>
    </>
  );
}

/** Plain values come first, side by side, since programs have many. @param {{ scope: Scope, run: RunInView }} props */
function ScopeList({ scope, run }) {
  /** @param {Shown} each */
  const isPlain = ({ size, address }) => size === null && !address.parts.length;
  const { variables } = scope;
  const ordered = [...variables.filter(isPlain), ...variables.filter((each) => !isPlain(each))];
  return (
    <section class="scope">
      <h3>{scope.function ? <code>{scope.function}</code> : say("Globals", "全局变量")}</h3>
      {ordered.map((shown) => (
        <Variable key={shown.key} shown={shown} run={run} isPlain={isPlain(shown)} />
      ))}
    </section>
  );
}

/** @param {{ shown: Shown, run: RunInView, isPlain: boolean }} props */
function Variable({ shown, run, isPlain }) {
  const { key, address, summary, size, sides, isChanged, grid, leftOut } = shown;
  const label = address.parts.at(-1) ?? address.name;
  const isOpen = key in run.inspection.opened.value;
  const choose = () => (size ? run.inspection.toggle(key) : run.cursor.toLastWrite(address));
  return (
    <div
      class={`variable ${isPlain ? "plain" : ""}`}
      style={{ "--depth": address.parts.length }}
      data-name={nameOf(address)}
      data-changed={isChanged || undefined}
    >
      <button
        type="button"
        title={size ? undefined : summary}
        aria-expanded={size ? isOpen : undefined}
        onClick={choose}
      >
        {size ? <Icon path={isOpen ? icons.down : icons.next} /> : null}
        <var class="ellipsis">{label.startsWith("{") ? "" : label}</var>
        <samp class="ellipsis">{size && sides.length > 1 ? sides.join(" × ") : summary}</samp>
        {size && leftOut ? (
          <small>
            {say(
              `first ${size - leftOut} of ${formatNumber(size)}`,
              `共 ${size} 项，只列出前 ${size - leftOut} 项`,
            )}
          </small>
        ) : null}
        {isChanged && <span class="visually-hidden">{say(", changed", "，有改动")}</span>}
      </button>
      {grid && <ArrayGrid shown={shown} grid={grid} run={run} />}
    </div>
  );
}
