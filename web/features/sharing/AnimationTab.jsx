import { useEffect, useState } from "preact/hooks";
import { Button, Callout, NumberField, Progress } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { say } from "../../base/language.js";
import { download } from "../../base/transfer.js";
import { stopOf } from "../../workspace/stops.js";
import { recordGif } from "./gif.js";
import { Preview } from "./Preview.jsx";

/** @import { Track } from "../../base/types.js" */
/** @import { Pictures } from "../../workspace/parts.js" */

const MOST_STEPS = 300;
const SUGGESTED_STEPS = 12;

/** @param {{ workspace: Pictures }} props */
export function AnimationTab({ workspace }) {
  const track = /** @type {Track} */ (workspace.playback.track.value);
  const steps = track.tones.length;
  const suggestedLast = Math.min(steps, workspace.evaluation.position.value.step + SUGGESTED_STEPS);
  const [recording, setRecording] = useState(/** @type {AbortController | null} */ (null));
  const [fraction, setFraction] = useState(0);
  const [gif, setGif] = useState(/** @type {Blob | null} */ (null));
  const [badRange, setBadRange] = useState(false);
  useEffect(() => () => recording?.abort(), [recording]);

  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  const record = async (event) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const [from = 0, to = 0, hold = 0] = ["from", "to", "hold"].map((name) =>
      Number(form.get(name)),
    );
    const refused = to < from || to - from > MOST_STEPS;
    setBadRange(refused);
    if (refused) return;
    const controller = new AbortController();
    setRecording(controller);
    setFraction(0);
    setGif(null);
    const first = stopOf(track, { step: from, substep: 1 });
    const range = { track, first, last: stopOf(track, { step: to, substep: 0 }), hold };
    setGif(await recordGif(workspace, range, controller.signal, setFraction));
    setRecording(null);
  };

  /** @param {string} name @param {string} label @param {number} value */
  const stepField = (name, label, value) => (
    <NumberField label={label} name={name} min={0} max={steps} defaultValue={value} />
  );
  return (
    <>
      <form class="animation-form row" onSubmit={record}>
        {stepField(
          "from",
          say("From step", "起始步"),
          Math.max(0, suggestedLast - SUGGESTED_STEPS),
        )}
        {stepField("to", say("To step", "结束步"), suggestedLast)}
        <label class="field">
          {say("Pace", "速度")}
          <select class="input" name="hold">
            <option value={600}>{say("Normal", "正常")}</option>
            <option value={150}>{say("Quick", "快")}</option>
            <option value={2000}>{say("Slow", "慢")}</option>
          </select>
        </label>
        <Button submit kind={gif ? "plain" : "primary"} disabled={recording !== null}>
          {say("Make a GIF", "生成 GIF")}
        </Button>
      </form>
      {badRange && (
        <Callout tone="bad">
          {say(
            `Choose a range that runs forwards, of at most ${MOST_STEPS} steps.`,
            `结束步不能早于起始步，且最多 ${MOST_STEPS} 步。`,
          )}
        </Callout>
      )}
      {recording && (
        <div class="recording row">
          <Progress fraction={fraction} label={say("Making the GIF", "正在生成 GIF")} />
          <Button onClick={() => recording.abort()}>{say("Cancel", "取消")}</Button>
        </div>
      )}
      {gif && (
        <>
          <Preview image={gif} description={say("The animation", "动图预览")} />
          <div class="row">
            <Button
              kind="primary"
              icon={icons.download}
              onClick={() => download(`${workspace.problem.value.id}.gif`, gif)}
            >
              {say("Save as GIF", "保存为 GIF")}
            </Button>
            <span class="muted">{(gif.size / 1e6).toFixed(1)} MB</span>
          </div>
        </>
      )}
    </>
  );
}
