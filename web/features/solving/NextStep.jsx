import { Button } from "../../base/controls.jsx";
import { courseMemory } from "../../base/course-memory.js";
import { say } from "../../base/language.js";
import { isFault } from "./assessment/finding-list.js";
import { readChapter } from "./course-goal.js";

/** @import { Solution } from "./solution.js" */
/** @typedef {{ words: string, action?: string, act?: () => unknown }} Step */

/**
 * The one thing to do now.
 * @param {{ solution: Solution }} props
 */
export function NextStep({ solution }) {
  const step = nextStepOf(solution);
  if (!step) return null;
  return (
    <div class="next-step" data-testid="next-step">
      <p role="status">{step.words}</p>
      {step.action && (
        <Button kind="primary" onClick={step.act}>
          {step.action}
        </Button>
      )}
    </div>
  );
}

/**
 * @param {Solution} solution
 * @returns {Step | null}
 */
function nextStepOf(solution) {
  const { findings, code, run } = solution;
  const [build, inHand, all] = [solution.build.value, findings.inHand.value, findings.all.value];
  const isEdited = build
    ? build.source !== code.text.value
    : all.some((finding) => findings.isOutdated(finding));
  if (isEdited) {
    return {
      words: say("The code has changed.", "代码已修改。"),
      action: say("Run again", "重新运行"),
      act: () => solution.runHere(),
    };
  }
  const met = solution.chapterMet.value;
  if (met !== null) return afterChapter(solution.problem, met);
  const hasErrors = solution.remarks.value.first.some(({ kind }) =>
    ["error", "judge"].includes(kind),
  );
  const isWrongHere = run.isCurrent.value && run.latest.value?.isWrong;
  const isInHandWrong = inHand?.card && isFault(inHand) && !findings.isOutdated(inHand);
  if (hasErrors || (inHand ? isInHandWrong : isWrongHere)) {
    const words = code.view.state.readOnly
      ? say("Next: choose Edit a copy, and mend it.", "下一步：点“复制一份来改”，试着改对它。")
      : say("Next: mend the code, then run it again.", "下一步：修改代码，再重新运行。");
    return { words };
  }
  const isUnjudged = build?.remarks.value.some(({ kind }) => kind === "unjudged");
  if (solution.isWorking || isUnjudged) return null;
  const scored = solution.scored.value;
  const isScored = scored?.build === build && scored?.state.value === "finished";
  const waiting = all.filter(isFault);
  // In the course, the other findings may lie in chapters that are still to be written.
  if (waiting.length && (isScored || solution.chapterInHand === null)) {
    return {
      words: say(`${waiting.length} still failing.`, `还有 ${waiting.length} 处出错。`),
      action: say("Open the next", "看下一处"),
      act: () => findings.show(waiting[0]),
    };
  }
  if (isScored) return null;
  // A few tests that pass are no verdict.
  return {
    words: say("This code has not been scored yet.", "这份代码还没有完整评测过。"),
    action: say("Score it", "评测"),
    act: () => solution.score(),
  };
}

/**
 * @param {string} problem
 * @param {number} met
 * @returns {Step}
 */
function afterChapter(problem, met) {
  const isLast = met + 1 === courseMemory(problem).goals.length;
  return {
    words: isLast
      ? say("Next: compare with the model.", "下一步：对照参考程序。")
      : say(`Next: chapter ${met + 2}.`, `下一步：第 ${met + 2} 章。`),
    action: say("Read on", "继续阅读"),
    act: () => readChapter(problem, met + 1),
  };
}
