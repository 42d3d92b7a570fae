import { useLayoutEffect } from "preact/hooks";
import { reducedMotion } from "../../../base/appearance.js";
import { Button } from "../../../base/controls.jsx";
import { say } from "../../../base/language.js";
import { flood } from "../input/interaction.js";
import { iceIcons } from "./icons.js";
import { Slider } from "./Slider.jsx";

/** @import { Flood, IceHost } from "../types.js" */

const WAVE_MILLISECONDS = 450;
const LONGEST_MILLISECONDS = 7000;

function stop() {
  flood.value = null;
}

/** @param {IceHost} host */
async function start(host) {
  const frame = host.moment.peek()?.frame;
  const cells = await host.ask("flood");
  if (!cells || frame !== host.moment.peek()?.frame) return;
  const last = 1 + distancesOf(cells).reduce((most, distance) => Math.max(most, distance), -1);
  flood.value = { cells, last, wave: reducedMotion.peek() ? last : 0, spreading: true };
}

/** @param {{ host: IceHost }} props */
export function FloodFill({ host }) {
  const shown = flood.value;
  useLayoutEffect(() => {
    if (!shown?.spreading || shown.wave >= shown.last) return;
    const spread = () => {
      flood.value = { ...shown, wave: shown.wave + 1 };
    };
    const timer = setTimeout(
      spread,
      Math.min(WAVE_MILLISECONDS, LONGEST_MILLISECONDS / shown.last),
    );
    return () => clearTimeout(timer);
  }, [shown]);
  // A flood belongs to one step.
  useLayoutEffect(() => host.moment.subscribe(stop), [host]);
  useLayoutEffect(() => stop, []);

  return (
    <div class="stack tight">
      <Button
        icon={iceIcons.flood}
        pressed={shown !== null}
        testId="ice-flood"
        onClick={shown ? stop : () => start(host)}
      >
        {say("Flood fill from the ground", "从地面开始 Flood Fill")}
      </Button>
      {shown && (
        <>
          <Slider
            label={say("Steps from the ground", "到地面的步数")}
            min={0}
            max={shown.last}
            value={shown.wave}
            onInput={(wave) => {
              flood.value = { ...shown, wave, spreading: false };
            }}
          />
          <p data-testid="ice-flood-state">{narrate(shown)}</p>
        </>
      )}
    </div>
  );
}

/** @param {Int16Array} cells */
const distancesOf = (cells) => cells.filter((_, at) => at % 4 === 3);

/** @param {Flood} shown */
function narrate({ cells, wave, last }) {
  const distances = distancesOf(cells);
  /** @param {number} wanted */
  const count = (wanted) => distances.filter((distance) => distance === wanted).length;
  if (wave >= last) {
    const lost = count(-1);
    return lost
      ? say(
          `The queue is empty. Never reached, so not held up: ${lost}.`,
          `队列空了。有 ${lost} 块始终没被访问到，它们没有支撑。`,
        )
      : say("The queue is empty, and every block was reached.", "队列空了，每块冰砖都被访问到了。");
  }
  return wave === 0
    ? say(
        `The queue starts with the blocks on the ground: ${count(0)}.`,
        `先把地面上的 ${count(0)} 块冰砖放进队列。`,
      )
    : say(
        `Their unvisited neighbours, in all six directions, join the queue: ${count(wave)}.`,
        `再把六个方向上还没访问过的 ${count(wave)} 块相邻冰砖放进队列。`,
      );
}
