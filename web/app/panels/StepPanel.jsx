import { Button, Prose } from "../../base/controls.jsx";
import { Icon, icons } from "../../base/icons.jsx";
import { localize, say } from "../../base/language.js";
import { OutdatedLabel } from "../../base/OutdatedLabel.jsx";
import { Tone } from "../../base/types.js";
import { NoteBox, NoteButton } from "../../features/teaching/NoteBox.jsx";
import { Marking, Question, Tally } from "../../features/teaching/Quiz.jsx";
import { commandOf, printedLines } from "../../workspace/captions.js";
import { afterGestures } from "../turns.js";
import { FoldButton } from "./Splitter.jsx";

/** @import { Workspace } from "../../workspace/workspace.js" */

/** @type {Record<number, { name: string, icon: string }>} */
const TONES = {
  [Tone.GOOD]: { name: "good", icon: icons.check },
  [Tone.NOTABLE]: { name: "warn", icon: icons.flag },
  [Tone.REFUSED]: { name: "bad", icon: icons.close },
};

/** @param {{ workspace: Workspace }} props */
export function StepPanel({ workspace }) {
  const { playback } = workspace;
  const problem = workspace.problem.value;
  const outdated = workspace.outdated.value;
  return (
    <section class="panel step-panel" aria-labelledby="step-title">
      <div class="panel-head">
        <h2 id="step-title">{say("This step", "这一步")}</h2>
        {outdated && <OutdatedLabel />}
        <NoteButton workspace={workspace} />
        <Button
          kind="quiet"
          class="guess"
          icon={icons.question}
          label={say("What happens next? Hold back each outcome", "猜猜下一步：先不显示结果")}
          pressed={playback.guessing.value}
          onClick={() => afterGestures(workspace, playback.toggleGuessing)}
        >
          {say("Guess", "猜一猜")}
        </Button>
        <FoldButton panel="step" />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="step-body stack" tabIndex={0} data-outdated={outdated || undefined}>
        {!workspace.presenting.value && <StepWords workspace={workspace} />}
        {!playback.upcoming.value && !workspace.quiz.showsTally.value && (
          <problem.Details key={problem.id} host={workspace.hostFor(problem)} />
        )}
      </div>
    </section>
  );
}

/**
 * The step's marking, note and explanation. In Present, the caption shows them instead.
 * @param {{ workspace: Workspace }} props
 */
function StepWords({ workspace }) {
  if (workspace.quiz.showsTally.value) return <Tally workspace={workspace} Heading="h3" />;
  return (
    <>
      <Marking workspace={workspace} />
      <NoteBox workspace={workspace} />
      <StepExplanation workspace={workspace} />
    </>
  );
}

/** @param {{ workspace: Workspace }} props */
function StepExplanation({ workspace }) {
  const { described, playback } = workspace;
  const frame = described.value?.frame;
  if (!frame) return null;
  if (playback.upcoming.value) {
    return (
      <div class="account stack" data-testid="step">
        <Question workspace={workspace} Heading="h3" />
      </div>
    );
  }
  const tone = TONES[frame.tone];
  const tint = tone && { "--tone": `var(--${tone.name})` };
  const printed = printedLines(playback.track.value, frame);
  return (
    <div class="account stack" data-testid="step" data-tone={tone?.name} style={tint}>
      <h3>
        {tone && <Icon path={tone.icon} />}
        {localize(frame.title)}
      </h3>
      {(frame.command || printed) && (
        <div class="exchange stack">
          {frame.command ? (
            <code class="command">{commandOf(frame)}</code>
          ) : (
            <span class="muted">{say("Output", "输出")}</span>
          )}
          {printed && <code class="printed">{printed}</code>}
        </div>
      )}
      <p>
        <Prose>{localize(frame.explanation)}</Prose>
      </p>
    </div>
  );
}

/**
 * Reads each step out, whichever panels are on screen.
 * @param {{ workspace: Workspace }} props
 */
export function StepAnnouncer({ workspace }) {
  const caption = workspace.caption();
  const step = workspace.described.value?.frame.position.step;
  const hurrying = workspace.playback.playing.value && workspace.playback.speed.value > 1;
  return (
    <p class="visually-hidden" aria-live="polite" aria-atomic="true" data-testid="announcement">
      {caption &&
        !hurrying &&
        [
          say(`Step ${step}`, `第 ${step} 步`),
          caption.command,
          caption.title,
          caption.note,
          caption.explanation,
        ]
          .filter(Boolean)
          .join(say(". ", "。"))
          .replaceAll("`", "")}
    </p>
  );
}
