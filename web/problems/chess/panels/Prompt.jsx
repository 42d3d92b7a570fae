import { formatNumber, localize, say } from "../../../base/language.js";
import { tintOf } from "../draw/palette.js";
import { interactionOf } from "../input/interaction.js";
import { colourCount } from "../types.js";

/** @import { Interaction } from "../input/interaction.js" */
/** @import { BoardHost, Scene } from "../types.js" */

/** @param {{ host: BoardHost }} props */
export function Prompt({ host }) {
  const scene = host.moment.value?.scene;
  const prompt = scene && !host.viewOnly.value && promptFor(interactionOf(host), scene);
  return prompt ? <p class="board-prompt">{prompt}</p> : <Legend host={host} />;
}

/**
 * What to do next while something is half done, or the gist of the chosen pair's story.
 * @param {Interaction} interaction
 * @param {Scene} scene
 */
function promptFor({ aim, editing, held, halfPair, story }, scene) {
  if (story.value) return localize(story.value.title);
  if (aim.value?.first) return say("Now the second direction", "再选第二个方向");
  if (aim.value) return say("Choose two directions", "选择两个方向");
  if (!editing.value) {
    return colourCount(scene)
      ? ""
      : say("No pieces yet: edit the board to add some", "还没有棋子，编辑棋盘来添加");
  }
  if (held.value) return say("Choose its new cell", "选择它的新位置");
  if (halfPair.value) return say("Now its partner's cell", "再选另一枚的位置");
  return say(
    "Two empty cells add a pair; drag a piece to move it",
    "点两个空格添加一对，拖动棋子可以移动",
  );
}

/**
 * What the pieces' tints mean, when that is not just their pair.
 * @param {{ host: BoardHost }} props
 */
function Legend({ host }) {
  const scene = host.moment.value?.scene;
  if (!scene || host.guessing.value || interactionOf(host).editing.value) return null;
  const tint = tintOf(host.view.value);
  return (
    <>
      {tint === "round" && (
        <p class="board-key row muted">
          {say("Round 1", "第 1 轮")}
          <i class="rounds" />
          {formatNumber(Math.max(1, scene.lastRound))}
          <i class="grey" />
          {say("never", "消不掉")}
        </p>
      )}
      {tint === "missed" && (
        <p class="board-key row muted">
          <i class="missed" />
          {say(
            `${formatNumber(scene.best - scene.score)} still to go after the last move`,
            `最后一步之后还能消去 ${formatNumber(scene.best - scene.score)} 对`,
          )}
        </p>
      )}
    </>
  );
}
