import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { say } from "../../../base/language.js";
import { INPUT_TRACK } from "../../../base/types.js";
import { askInTurn } from "./ask-in-turn.js";
import { endOf } from "./cursor.js";
import "./world.css";

/** @import { Held, Matched } from "../../../base/generated/bridge.js" */
/** @import { Solving } from "../../../workspace/parts.js" */
/** @import { WorldSource } from "../../../workspace/program-worlds.js" */
/** @import { RunInView } from "./run-in-view.js" */

/**
 * Which of the program's variables are drawn on the stage, and how each stands at this step.
 * @param {{ workspace: Solving, run: RunInView }} props
 */
export function World({ workspace, run }) {
  const latest = run.latest.value;
  useLayoutEffect(() => showWorld(workspace, run), [run, latest]);
  if (!latest?.matches.length) return null;
  const { held = [] } = workspace.programWorlds.shown.value ?? {};
  const variables = new Set(latest.matches.flatMap(({ variable }) => variable ?? []));
  return (
    <p class="world small" data-testid="world" data-outdated={!run.isCurrent.value || undefined}>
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
      class="ellipsis"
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

/** @type {WorldSource["keyOf"]} */
const keyOf = ({ track, step, substep }) => (track === INPUT_TRACK ? `${step}.${substep}` : track);

/**
 * Puts the world of the latest run on the stage, in step with the chosen line.
 * @param {Solving} workspace
 * @param {RunInView} run
 * @returns {() => void} Takes it off.
 */
function showWorld(workspace, run) {
  const latest = run.latest.peek();
  if (!latest) return () => {};
  const isMatched = latest.matches.some(({ variable }) => variable);

  const midway = signal(/** @type {WorldSource["midway"]["value"]} */ (null));
  const stop = askInTurn(workspace, () => {
    const visit = isMatched && run.inspection.isInView.value ? run.cursor.visit.value : null;
    const line = visit ? run.cursor.lineNow(visit.line) : undefined;
    return async () => {
      const world = visit && (await run.ask("world_after", visit.moment));
      midway.value = visit && world && { key: keyOf(endOf(visit.step)), world: { ...world, line } };
    };
  });

  const { source } = workspace.programWorlds;
  /** @type {WorldSource} */
  const ours = {
    text: latest.input,
    keyOf,
    midway,
    read: async (position) => {
      const world = isMatched ? await run.ask("world_at", position) : null;
      return world && { ...world, line: world.line ? run.cursor.lineNow(world.line) : undefined };
    },
  };
  source.value = ours;
  return () => {
    stop();
    if (source.peek() === ours) source.value = null;
  };
}
