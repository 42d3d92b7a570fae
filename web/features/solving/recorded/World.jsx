import { useLayoutEffect } from "preact/hooks";
import { Button, Popover } from "../../../base/controls.jsx";
import { localize, say } from "../../../base/language.js";
import { showWorld } from "./world-on-stage.js";
import "./world.css";

/** @import { Choice, Held, Matched } from "../../../base/generated/bridge.js" */
/** @import { RunInView } from "./run-in-view.js" */

const SLIDERS_ICON =
  "M4 8h8M17 8h3M4 16h3M12 16h8M14.5 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M9.5 13.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5";

/**
 * Which of the program's variables are drawn on the stage, and how each stands at this step.
 * @param {{ workspace: import("../../../workspace/parts.js").Solving, run: RunInView }} props
 */
export function World({ workspace, run }) {
  const latest = run.latest.value;
  useLayoutEffect(() => showWorld(workspace, run), [run, latest]);
  if (!latest?.matches.length) return null;
  const { matches } = latest;
  const { held = [] } = workspace.programWorlds.shown.value ?? {};
  const matched = matches.filter(({ choice }) => choice);
  return (
    <div class="world" data-testid="world" data-outdated={!run.isCurrent.value || undefined}>
      <p>
        <span>
          {matched.length
            ? say("Matched", "已识别")
            : say("No variable was matched for certain.", "没有能确定含义的变量。")}
        </span>
        {[...new Set(matched.map(({ choice }) => choice?.variable))].map((variable) => (
          <Standing
            key={variable}
            matches={matched.filter(({ choice }) => choice?.variable === variable)}
            held={held}
          />
        ))}
      </p>
      <Popover
        icon={SLIDERS_ICON}
        label={say("Which variable is which", "变量的对应关系")}
        testId="correct-match"
      >
        <Matches run={run} matches={matches} />
      </Popover>
    </div>
  );
}

/** One variable, which may stand for another quantity on each track. @param {{ matches: Matched[], held: Held[] }} props */
function Standing({ matches, held }) {
  /** @param {Matched} match */
  const heldOf = ({ quantity }) => held.find((each) => each.quantity === quantity);
  const match = matches.find(heldOf) ?? matches[0];
  const [variable, count] = [match.choice?.variable ?? "", heldOf(match)?.differing.length];
  const [sign, state] =
    count === undefined
      ? ["", say("not compared here", "此处不作对比")]
      : count
        ? ["≠", say("differs from the picture", "与画面不同")]
        : ["=", say("as in the picture", "与画面一致")];
  const words = say(
    `${match.name.en}: ${variable}, ${state}`,
    `${match.name.zh}：${variable}，${state}`,
  );
  return (
    <code
      role="img"
      aria-label={words}
      title={words}
      data-testid={`held-${match.quantity}`}
      data-differing={count}
    >
      <b>{sign}</b> {variable.split(".").at(-1)}
    </code>
  );
}

/** @param {{ run: RunInView, matches: Matched[] }} props */
function Matches({ run, matches }) {
  /** @type {(quantity: string, choice: Choice) => void} */
  const choose = (quantity, choice) => run.correct({ [quantity]: choice });
  return (
    <div class="world-matches">
      <p>
        {say(
          "Found by running your program on a few small inputs. If one is wrong, choose another.",
          "这是用几份小输入运行你的程序后认出来的。认错了的话，可以自己改。",
        )}
      </p>
      {matches.map(({ quantity, name, choice, isChosen, options }) => {
        const layouts =
          options.find(({ variable }) => variable === choice?.variable)?.layouts ?? [];
        return (
          <fieldset key={quantity} data-testid={`match-${quantity}`}>
            <legend>
              {localize(name)}
              {isChosen && <small>{say("your choice", "手动指定")}</small>}
            </legend>
            <select
              class="input"
              aria-label={say("Variable", "变量")}
              value={choice?.variable ?? ""}
              onChange={(event) =>
                choose(quantity, { variable: event.currentTarget.value, layout: "" })
              }
            >
              <option value="">
                {isChosen || choice ? say("None", "不对比") : say("Not certain", "无法确定")}
              </option>
              {options.map(({ variable }) => (
                <option key={variable}>{variable}</option>
              ))}
            </select>
            {choice && layouts.length > 0 && (
              <select
                class="input"
                aria-label={say("Indices", "下标")}
                value={choice.layout}
                onChange={(event) =>
                  choose(quantity, { ...choice, layout: event.currentTarget.value })
                }
              >
                {layouts.map((layout) => (
                  <option key={layout}>{layout}</option>
                ))}
              </select>
            )}
          </fieldset>
        );
      })}
      <p>{say("In the indices, each letter counts from 0.", "下标里的字母都从 0 开始计数。")}</p>
      <Button
        testId="reset-match"
        disabled={!matches.some(({ isChosen }) => isChosen)}
        onClick={() => run.correct(null)}
      >
        {say("Match automatically", "恢复自动识别")}
      </Button>
    </div>
  );
}
