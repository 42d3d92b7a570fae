import { Button, Progress } from "../../../base/controls.jsx";
import { icons } from "../../../base/icons.jsx";
import { formatNumber, say } from "../../../base/language.js";
import { clamp } from "../../../base/numbers.js";
import { ProgramCount } from "../../../stage/ProgramCount.jsx";
import { interactionOf } from "../input/interaction.js";
import { startPuzzle } from "../input/new-game.js";
import { colourCount } from "../types.js";

/** @import { BoardHost } from "../types.js" */

/**
 * The pairs removed so far against the best possible.
 * @param {{ host: BoardHost }} props
 */
export function Score({ host }) {
  const interaction = interactionOf(host);
  const moment = host.moment.value;
  if (!moment?.scene || interaction.editing.value) return null;
  const { scene, frame } = moment;
  const { removed } = frame.picture;
  const guessing = host.guessing.value;
  const won = !guessing && removed > 0 && removed === scene.best;
  return (
    <div class={`toolbar stage-tally board-score ${won ? "won" : ""}`}>
      <div>
        <p data-testid="score">
          {!won && <span class="board-lead">{say("Removed", "已消去")}</span>}
          <b>{formatNumber(removed)}</b>
          {!guessing && ` / ${formatNumber(scene.best)}`}
          {won && <span>{say("the best possible", "已达最优")}</span>}
        </p>
        {!guessing && (
          <Progress
            fraction={removed / (scene.best || 1)}
            label={say("Pairs removed", "已消去的对数")}
          />
        )}
      </div>
      <ProgramCount host={host} quantity="score" />
      {won && interaction.canPlay.value && (
        <Button
          kind="primary"
          icon={icons.dice}
          onClick={() => startPuzzle(host, clamp(colourCount(scene) + 4, 8, 60))}
        >
          {say("Next puzzle", "再来一局")}
        </Button>
      )}
    </div>
  );
}
