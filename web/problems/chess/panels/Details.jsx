import { useMemo } from "preact/hooks";
import { appearance } from "../../../base/appearance.js";
import { Button } from "../../../base/controls.jsx";
import { icons } from "../../../base/icons.jsx";
import { formatNumber, localize, say } from "../../../base/language.js";
import { INPUT_TRACK } from "../../../base/types.js";
import { inTurn } from "../../../stage/gestures.js";
import { changeView } from "../../../stage/view-state.js";
import { hueOf, paletteOf, shapeOf } from "../draw/palette.js";
import { interactionOf } from "../input/interaction.js";
import { colourCount, isMissed, markedCode } from "../types.js";

/** @import { ComponentChildren } from "preact" */
/** @import { BoardHost, Outcome, Scene, Stop, Story } from "../types.js" */

const MOST_CHIPS = 14;

/** @param {{ host: BoardHost }} props */
export function Details({ host }) {
  const moment = host.described.value;
  if (!moment?.scene) return null;
  const { scene, frame } = moment;
  const { algorithm, outcome } = frame.picture;
  const story = interactionOf(host).story.value;
  const { track, step } = frame.position;
  const atEnd = track === INPUT_TRACK ? step === scene.moves : frame.picture.removed === scene.best;
  return (
    <>
      {algorithm && <Pseudocode lines={markedCode(scene, algorithm)} />}
      <div
        class="board-details stack tight"
        data-beside-picture={story || algorithm ? "" : undefined}
      >
        {story && <PairStory host={host} story={story} />}
        {algorithm && <Algorithm host={host} scene={scene} stop={algorithm} outcome={outcome} />}
        {atEnd && !host.guessing.value && (
          <Leftovers host={host} scene={scene} played={track === INPUT_TRACK && step > 0} />
        )}
      </div>
    </>
  );
}

/** @param {{ host: BoardHost, story: Story }} props */
function PairStory({ host, story }) {
  const interaction = interactionOf(host);
  const { chain, ringStart, status } = story;
  const move = story.ways.find((way) => !way.blockers.length)?.move;
  const links = ringStart === null ? chain : [...chain, chain[ringStart]];
  return (
    <section class={`board-story stack tight ${status}`} data-testid="story">
      <header class="row">
        <Chip host={host} colour={story.colour} />
        <h3>{localize(story.title)}</h3>
        <Button
          icon={icons.close}
          label={say("Close", "关闭")}
          onClick={() => inTurn(host, interaction.putDown)}
        />
      </header>
      <p>{localize(story.words)}</p>
      {links.length > 1 && (
        <Chips
          host={host}
          label={say("Each waits for the next", "每一对都被下一对挡住")}
          colours={links}
          chained
        />
      )}
      {move && interaction.canPlay.value && (
        <Button kind="primary" onClick={() => inTurn(host, () => interaction.play(move))}>
          {say("Make this move", "执行这次操作")}
        </Button>
      )}
    </section>
  );
}

/** @param {{ host: BoardHost, scene: Scene, played: boolean }} props */
function Leftovers({ host, scene, played }) {
  const [missed, stuck] = useMemo(
    () => [
      firstColours(scene, (colour) => isMissed(scene, colour)),
      firstColours(scene, (colour) => !scene.rounds[colour]),
    ],
    [scene],
  );
  const marked = host.view.value.tint === "missed";
  return (
    <>
      {played && missed.length > 0 && (
        <Chips
          host={host}
          label={say("Still to go: these can be removed too", "还能消去这些棋子")}
          colours={missed}
          total={scene.best - scene.score}
        >
          <Button
            kind="quiet"
            pressed={marked}
            onClick={() => changeView(host, { tint: !marked && "missed" })}
          >
            {say("Mark on the board", "在棋盘上标出")}
          </Button>
        </Chips>
      )}
      {stuck.length > 0 && (
        <Chips
          host={host}
          label={say("Can never go: choose one to see why", "永远消不掉：点击查看原因")}
          colours={stuck}
          total={colourCount(scene) - scene.best}
        />
      )}
    </>
  );
}

/**
 * @param {Scene} scene
 * @param {(colour: number) => boolean} belongs
 */
function firstColours(scene, belongs) {
  const found = [];
  for (let colour = 1; colour <= colourCount(scene) && found.length < MOST_CHIPS; colour++) {
    if (belongs(colour)) found.push(colour);
  }
  return found;
}

/** @param {{ host: BoardHost, scene: Scene, stop: Stop, outcome: Outcome | null }} props */
function Algorithm({ host, scene, stop, outcome }) {
  const lookUp = stop.kind === "try" && outcome && { host, scene, outcome };
  return (
    <>
      <Chips host={host} label={say("Queue", "队列")} colours={stop.queue} />
      <Chips host={host} label={say("Still to try", "待尝试")} colours={stop.toTry} />
      {lookUp && <OrderedLine {...lookUp} axis={1} pieces={stop.row} />}
      {lookUp && <OrderedLine {...lookUp} axis={0} pieces={stop.column} />}
    </>
  );
}

/** @param {{ lines: ReturnType<typeof markedCode> }} props */
function Pseudocode({ lines }) {
  return (
    <ol class="board-code" data-listing aria-label={say("Pseudocode", "伪代码")}>
      {lines.map(({ depth, words, mark }) => (
        <li
          key={words.en}
          class={mark}
          style={{ "--depth": depth }}
          aria-current={mark === "present" ? "step" : undefined}
        >
          {localize(words)}
        </li>
      ))}
    </ol>
  );
}

/**
 * An ordered set of pieces, with the place where the look-up lands and the pieces it finds.
 * @param {{ host: BoardHost, scene: Scene, outcome: Outcome, axis: 0 | 1, pieces: number[] }} props
 */
function OrderedLine({ host, scene, outcome: { move, rays }, axis, pieces }) {
  const keys = axis ? scene.ys : scene.xs;
  const sought = axis ? move.y : move.x;
  const label = axis
    ? say(`Row ${move.x}`, `第 ${move.x} 行`)
    : say(`Column ${move.y}`, `第 ${move.y} 列`);
  const found = rays.filter((ray) => ray.colour).map((ray) => ray.end[axis]);
  const entries = pieces.map((piece) => ({ key: keys[piece], colour: piece >> 1 }));
  if (!entries.some(({ key }) => key === sought)) entries.push({ key: sought, colour: 0 });
  entries.sort((a, b) => a.key - b.key);
  return (
    <section class="board-list row">
      <h3>{label}</h3>
      <ol class="board-line row">
        {entries.map(({ key, colour }) => (
          <li key={key} class={key === sought ? "sought" : found.includes(key) ? "found" : ""}>
            {colour ? (
              <Chip host={host} colour={colour} />
            ) : (
              <span class="board-gap">{say("here", "此处")}</span>
            )}
            <small>{key}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}

/**
 * @param {{ host: BoardHost, label: string, colours: number[], total?: number, chained?: boolean,
 *   children?: ComponentChildren }} props
 */
function Chips({ host, label, colours, total = colours.length, chained, children }) {
  const shown = colours.slice(0, MOST_CHIPS);
  const more = total - shown.length;
  return (
    <section class="board-list row">
      <h3>{label}</h3>
      <div class="board-chips row">
        {shown.map((colour, at) => (
          <span key={at} class={chained && at ? "awaited" : ""}>
            <Chip host={host} colour={colour} />
          </span>
        ))}
        {more > 0 && <span class="muted">+{formatNumber(more)}</span>}
        {!total && <span class="muted">{say("Empty", "空")}</span>}
        {children}
      </div>
    </section>
  );
}

/** @param {{ host: BoardHost, colour: number }} props */
function Chip({ host, colour }) {
  const paint = paletteOf(appearance.value).paints[hueOf(colour)];
  return (
    <button
      type="button"
      class={`board-chip shape-${shapeOf(colour)}`}
      style={{ "--face": paint.face }}
      aria-label={say(`Show pair ${colour}`, `查看颜色 ${colour}`)}
      onClick={() => inTurn(host, () => interactionOf(host).showPair(colour))}
    >
      {colour}
    </button>
  );
}
