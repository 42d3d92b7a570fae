// "What happens next?" in the step panel and in the caption. Sizes are in em, for the projector.

import { Button, Prose } from "../../base/controls.jsx";
import { Icon, icons } from "../../base/icons.jsx";
import { localize, say } from "../../base/language.js";
import { scoreOf } from "../../workspace/answers.js";
import { commandOf, letterOf } from "../../workspace/captions.js";
import { chapterName } from "../../workspace/names.js";
import "./quiz.css";

/** @import { Teaching } from "../../workspace/parts.js" */
/** @import { Answer } from "../../workspace/answers.js" */

const MOST_TO_REVISIT = 8;

/** Each press removes its own button, so from the keyboard the focus is handed to the next. */
let handsOnFocus = false;

/** @type {(action: () => void) => (event: MouseEvent) => void} */
const pressing = (action) => (event) => {
  // The second half of a double click would land on whatever the first brought up.
  if (event.detail > 1) return;
  handsOnFocus = event.detail === 0;
  action();
};

/** @param {HTMLElement | null} box Has just come up, in a panel that may be scrolled elsewhere. */
function arrive(box) {
  if (!box) return;
  for (let at = box.parentElement; at?.closest(".panel"); at = at.parentElement) at.scrollTop = 0;
  if (handsOnFocus) box.querySelector("button")?.focus();
  handsOnFocus = false;
}

/** @param {{ workspace: Teaching, Heading: "h2" | "h3" }} props */
export function Question({ workspace: { playback, quiz, tour }, Heading }) {
  const question = playback.question.value;
  const upcoming = playback.upcoming.value;
  if (!question || !upcoming) return null;
  return (
    <div class="question stack" data-testid="question" ref={arrive}>
      <Heading>
        <span>
          <Prose>{localize(question.prompt)}</Prose>
        </span>
      </Heading>
      {upcoming.command && <code class="command">{commandOf(upcoming)}</code>}
      <div class="choices">
        {question.choices.map((choice, index) => (
          <button
            key={choice.en}
            type="button"
            class="choice"
            title={say(
              `Key ${letterOf(index)} or ${index + 1}`,
              `快捷键 ${letterOf(index)} 或 ${index + 1}`,
            )}
            onClick={pressing(() => quiz.choose(index))}
          >
            <b>{letterOf(index)}</b>
            <span>{localize(choice)}</span>
          </button>
        ))}
      </div>
      <Button onClick={pressing(tour.forward)}>{say("Reveal", "揭晓")}</Button>
    </div>
  );
}

/**
 * Between questions: how the last was answered, and the way on.
 * @param {{ workspace: Teaching }} props
 */
export function Marking({ workspace }) {
  const { playback, quiz, tour } = workspace;
  if (!playback.guessing.value || playback.asking.value || quiz.showsTally.value) return null;
  const marking = quiz.marking.value;
  const mark = marking?.answer.mark;
  const onward = onwardLabel(workspace);
  if (!marking && !onward) return null;
  /** @param {number} index */
  const named = (index) =>
    marking && `${letterOf(index)}. ${localize(marking.question.choices[index])}`;
  return (
    <div class="marking stack" data-testid="marking" data-mark={mark} ref={arrive}>
      {marking && (
        <div role="status">
          <p class="mark">
            <Icon path={mark === "right" ? icons.check : icons.close} />
            {mark === "right"
              ? say("Right: ", "答对了：")
              : say("No, the answer is ", "不对，答案是 ")}
            {named(marking.question.answer)}
          </p>
          {mark === "wrong" && <p>{say("You chose ", "你选的是 ") + named(marking.choice)}</p>}
          {!marking.counts && <p>{say("Only the first try counts.", "只有第一次作答计分。")}</p>}
        </div>
      )}
      <div class="onward row">
        {onward && (
          <Button kind="primary" onClick={pressing(tour.nextQuestion)}>
            {onward}
          </Button>
        )}
        {quiz.isTaken && (
          <Button
            kind="quiet"
            testId="answered"
            label={say("See your tally so far", "查看目前的成绩")}
            onClick={pressing(() => {
              quiz.showsTally.value = true;
            })}
          >
            {scoreOf(quiz.answers.value, quiz.questions.value)}
          </Button>
        )}
      </div>
    </div>
  );
}

/** @param {Teaching} workspace */
function onwardLabel({ chapters, quiz, tour }) {
  const outline = chapters.outline.value;
  const isHomework = Boolean(quiz.questions.value);
  if (isHomework ? quiz.next.value : !tour.isAtEnd) return say("Next question", "下一题");
  const isLast = isHomework || outline.current + 1 === outline.chapters.length;
  if (!isLast) return say("Next chapter", "下一章");
  return quiz.isTaken ? say("See your tally", "查看成绩") : null;
}

/** @param {{ workspace: Teaching, Heading: "h2" | "h3" }} props */
export function Tally({ workspace, Heading }) {
  const { chapters, quiz, tour } = workspace;
  const answers = quiz.answers.value;
  const questions = quiz.questions.value ?? answers;
  const skipped = questions.length - answers.filter(({ mark }) => mark !== "skipped").length;
  return (
    <div class="tally stack" data-testid="tally">
      <Heading>{scoreOf(answers, questions)}</Heading>
      {skipped > 0 && <p>{say(`${skipped} not answered.`, `有 ${skipped} 题未作答。`)}</p>}
      <ul class="stack">
        {chapters.outline.value.chapters.map((chapter, index) => {
          const own = answers.filter((answer) => answer.chapter === index);
          const asked = questions.filter((question) => question.chapter === index);
          return (
            <li key={chapter.id}>
              {chapters.outline.value.chapters.length > 1 && (
                <p class="chapter-score">
                  <span>{`${index + 1}. ${chapterName(workspace, chapter)}`}</span>
                  <b>{asked.length ? scoreOf(own, asked) : say("No answers", "未作答")}</b>
                </p>
              )}
              <Missed answers={own} onPick={({ position }) => tour.turnTo(index, position)} />
            </li>
          );
        })}
      </ul>
      <div class="row" ref={arrive}>
        <Button onClick={pressing(tour.back)}>{say("Back", "返回")}</Button>
        <Button icon={icons.reset} onClick={pressing(tour.startAgain)}>
          {say("Clear and start again", "清除成绩，重新开始")}
        </Button>
      </div>
    </div>
  );
}

/** @param {{ answers: Answer[], onPick: (answer: Answer) => void }} props */
function Missed({ answers, onPick }) {
  const missed = answers.filter(({ mark }) => mark !== "right");
  if (!missed.length) return null;
  return (
    <div class="missed row">
      {say("Look again:", "再看看：")}
      {missed.slice(0, MOST_TO_REVISIT).map((answer, index) => {
        const { step, substep } = answer.position;
        return (
          <Button key={index} onClick={() => onPick(answer)}>
            {substep
              ? say(`Step ${step}, stage ${substep}`, `第 ${step} 步，第 ${substep} 阶段`)
              : say(`Step ${step}`, `第 ${step} 步`)}
          </Button>
        );
      })}
      {missed.length > MOST_TO_REVISIT && `+${missed.length - MOST_TO_REVISIT}`}
    </div>
  );
}
