import { useLayoutEffect } from "preact/hooks";
import { say } from "../../../base/language.js";
import { showWorld } from "./world-on-stage.js";
import "./world.css";

/** @import { Held, Matched } from "../../../base/generated/bridge.js" */
/** @import { RunInView } from "./run-in-view.js" */

/**
 * Which of the program's variables are drawn on the stage, and how each stands at this step.
 * @param {{ workspace: import("../../../workspace/parts.js").Solving, run: RunInView }} props
 */
export function World({ workspace, run }) {
  const latest = run.latest.value;
  useLayoutEffect(() => showWorld(workspace, run), [run, latest]);
  if (!latest?.matches.length) return null;
  const { held = [] } = workspace.programWorlds.shown.value ?? {};
  const variables = new Set(latest.matches.flatMap(({ variable }) => variable ?? []));
  return (
    <p class="world" data-testid="world" data-outdated={!run.isCurrent.value || undefined}>
      <span>
        {variables.size
          ? say("Matched", "已识别")
          : say("No variable was matched for certain.", "没有能确定含义的变量。")}
      </span>
      {[...variables].map((variable) => (
        <Standing
          key={variable}
          matches={latest.matches.filter((match) => match.variable === variable)}
          held={held}
        />
      ))}
    </p>
  );
}

/** One variable, which may stand for another quantity on each track. @param {{ matches: Matched[], held: Held[] }} props */
function Standing({ matches, held }) {
  /** @param {Matched} match */
  const heldOf = ({ quantity }) => held.find((each) => each.quantity === quantity);
  const match = matches.find(heldOf) ?? matches[0];
  const [variable, count] = [match.variable ?? "", heldOf(match)?.differing.length];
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
