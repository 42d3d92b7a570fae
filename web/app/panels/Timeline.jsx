import { computed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { appearance } from "../../base/appearance.js";
import { Button, Segmented, Select } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { formatNumber, localize, say } from "../../base/language.js";
import { clamp } from "../../base/numbers.js";
import { createSurface } from "../../base/surface.js";
import { PresentControls } from "../../features/teaching/PresentControls.jsx";
import { SPEEDS } from "../../workspace/playback.js";
import { afterGestures } from "../turns.js";
import { drawMarks } from "./timeline-marks.js";

/** @import { VNode } from "preact" */
/** @import { ButtonProps } from "../../base/controls.jsx" */
/** @import { Workspace } from "../../workspace/workspace.js" */

const END = { class: "end-button" };
const PLAY = /** @type {const} */ ({ class: "play", kind: "primary" });

/** @param {{ workspace: Workspace }} props */
export function Timeline({ workspace }) {
  const { playback, tour } = workspace;
  const playing = playback.playing.value;
  /** @param {() => unknown} command */
  const queued = (command) => () => afterGestures(workspace, command);
  const empty = playback.lastStop.value === 0;
  /** @type {(icon: string, label: string, move: () => unknown, look?: ButtonProps) => VNode} */
  const moveButton = (icon, label, move, look) => (
    <Button {...look} icon={icon} label={label} disabled={empty} onClick={queued(move)} />
  );

  return (
    <section class="panel timeline" aria-label={say("Timeline", "时间轴")}>
      <div class="transport">
        {moveButton(icons.first, say("Go to the start", "回到开头"), playback.toStart, END)}
        {moveButton(icons.previous, say("Previous step", "上一步"), tour.back)}
        {playing
          ? moveButton(icons.pause, say("Pause", "暂停"), playback.toggle, PLAY)
          : moveButton(icons.play, say("Play", "播放"), playback.toggle, PLAY)}
        {moveButton(icons.next, say("Next step", "下一步"), tour.forward)}
        {moveButton(icons.last, say("Go to the end", "跳到结尾"), playback.toEnd, END)}
        {moveButton(icons.flag, say("Next notable step", "下一个关键步骤"), () =>
          tour.toNotable(1),
        )}
      </div>
      <Scrubber workspace={workspace} />
      <Counter workspace={workspace} />
      <Tracks workspace={workspace} />
      <Select
        class="speed"
        label={say("Speed", "播放速度")}
        value={playback.speed.value}
        options={SPEEDS.map((speed) => ({ value: speed, label: `${speed}×` }))}
        onChange={(speed) => {
          playback.speed.value = speed;
        }}
      />
      {workspace.presenting.value && (
        <PresentControls
          guessing={playback.guessing.value}
          onGuess={queued(playback.toggleGuessing)}
        />
      )}
    </section>
  );
}

/**
 * Side by side or, where the timeline is short of room, as a list.
 * @param {{ workspace: Workspace }} props
 */
function Tracks({ workspace }) {
  const { playback, evaluation } = workspace;
  const tracks = evaluation.summary.value?.tracks ?? [];
  const track = playback.track.value;
  if (!track || tracks.length < 2) return null;
  const label = say("What to play", "播放内容");
  const options = tracks.map(({ id, title }) => ({ value: id, label: localize(title) }));
  /** @param {string} id */
  const choose = (id) =>
    afterGestures(
      workspace,
      () => id !== playback.track.peek()?.id && workspace.seek({ track: id, step: 0, substep: 0 }),
    );
  const choice = { label, options, value: track.id, onChange: choose };
  return (
    <>
      <Segmented class="tracks" {...choice} />
      <Select class="track-list" {...choice} />
    </>
  );
}

/** @param {{ workspace: Workspace }} props */
function Scrubber({ workspace }) {
  const { playback, evaluation } = workspace;
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    const marks = computed(() => ({
      // The marks would give away how later steps go.
      track: playback.guessing.value ? undefined : playback.track.value,
      noted: playback.notedStops.value,
      appearance: appearance.value,
    }));
    const element = /** @type {HTMLCanvasElement} */ (canvas.current);
    const surface = createSurface(element, (context, size) =>
      drawMarks(context, size, marks.value),
    );
    const stop = marks.subscribe(surface.redraw);
    return () => {
      stop();
      surface.dispose();
    };
  }, [playback]);

  const last = playback.lastStop.value;
  const { step, substep } = evaluation.position.value;
  return (
    <div class="scrubber" data-outdated={workspace.outdated.value || undefined}>
      <canvas ref={canvas} />
      <input
        type="range"
        data-testid="timeline"
        title={say(
          "Cross: refused. Diamond: notable. Dot: a stage. Triangle: a note.",
          "叉：被拒绝或失败；菱形：关键步骤；圆点：指令内的阶段；三角：批注。",
        )}
        aria-label={say("Step", "步骤")}
        aria-valuetext={
          substep
            ? say(`Step ${step}, stage ${substep}`, `第 ${step} 步，第 ${substep} 阶段`)
            : say(`Step ${step}`, `第 ${step} 步`)
        }
        min={0}
        max={last}
        value={playback.stop.value}
        disabled={last === 0}
        style={{ "--played": last ? playback.stop.value / last : 0 }}
        onInput={({ currentTarget: { valueAsNumber: stop } }) =>
          afterGestures(workspace, () => playback.goTo(stop))
        }
      />
    </div>
  );
}

/**
 * The step's number, which can be typed over to go to another.
 * @param {{ workspace: Workspace }} props
 */
function Counter({ workspace }) {
  const track = workspace.playback.track.value;
  const steps = track?.tones.length ?? 0;
  const step = Math.min(workspace.evaluation.position.value.step, steps);
  return (
    <label class="counter">
      <input
        class="input"
        inputMode="numeric"
        aria-label={say("Go to step", "跳到第几步")}
        style={{ "--digits": String(steps).length }}
        value={step}
        disabled={steps === 0}
        onFocus={({ currentTarget }) => {
          workspace.playback.pause();
          currentTarget.select();
        }}
        onChange={({ currentTarget }) => {
          const typed = Number.parseInt(
            currentTarget.value.normalize("NFKC").replaceAll(",", ""),
            10,
          );
          const wanted = Number.isNaN(typed) ? step : clamp(typed, 0, steps);
          currentTarget.value = String(wanted);
          if (!track) return;
          afterGestures(workspace, () =>
            workspace.seek({ track: track.id, step: wanted, substep: 0 }),
          );
        }}
      />
      <span class="muted">/ {formatNumber(steps)}</span>
    </label>
  );
}
