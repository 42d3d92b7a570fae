import { say } from "../../../base/language.js";
import { isPassing } from "../kept/standings.js";
import { LineLink } from "../Remarks.jsx";
import "./suspects.css";

/** @import { Survey as Surveyed } from "../../../base/generated/bridge.js" */
/** @import { Mark } from "../editor-marks.js" */
/** @import { Solution } from "../panel-state.js" */

const MOST_LISTED = 40;

/**
 * What many runs say of the lines: the suspects, and those that never ran.
 * @param {{ solution: Solution }} props
 */
export function Survey({ solution }) {
  const known = surveyOf(solution);
  if (!known) return null;
  const { source, survey } = known;
  const { suspects, unreached, failing, passing } = survey;
  const code = source.split("\n");
  const inputs = failing + passing;
  return (
    <section class="survey" data-testid="survey" aria-label={say("Lines", "代码行")}>
      {suspects.length > 0 && (
        <>
          <h3 class="suspect">{say("Suspects", "可疑的行")}</h3>
          <p class="bug-small">
            {say(
              "Failing inputs ran these far more often than passing ones. That is a lead, and no proof.",
              "这些行在出错的输入中执行得明显更频繁。这只是线索，不是定论。",
            )}
          </p>
          <ol>
            {suspects.map((suspect) => (
              <li key={suspect.line} data-testid="suspect">
                <LineLink solution={solution} line={suspect.line} source={source} />
                <code>{code[suspect.line - 1]?.trim().slice(0, 160)}</code>
                <small>{describeSuspect(suspect, survey)}</small>
              </li>
            ))}
          </ol>
        </>
      )}
      {unreached.length > 0 ? (
        <details data-testid="unreached">
          <summary class="unreached">
            {say(
              `Lines that none of ${inputs} small inputs reached`,
              `${inputs} 组小输入都没有执行到的行`,
            )}
            <span class="bug-tag">{unreached.length}</span>
          </summary>
          <p>
            {unreached.slice(0, MOST_LISTED).map((line) => (
              <LineLink key={line} solution={solution} line={line} source={source} />
            ))}
            {unreached.length > MOST_LISTED &&
              say("The rest are marked in the editor.", "其余的已在编辑器中标出。")}
          </p>
        </details>
      ) : (
        <p class="bug-small">
          {say(
            `Each line was reached by one of ${inputs} small inputs.`,
            `${inputs} 组小输入合起来执行到了每一行。`,
          )}
        </p>
      )}
    </section>
  );
}

/**
 * For the editor. A mark goes once its line is edited.
 * @param {Solution} solution
 * @returns {Mark[]}
 */
export function surveyMarks(solution) {
  const known = surveyOf(solution);
  if (!known) return [];
  const { source, survey } = known;
  const never = say("No input reached this line.", "没有输入执行到这一行。");
  /** @type {Mark[]} */
  const marks = survey.unreached.map((line) => ({ line, tone: "unreached", words: never }));
  for (const suspect of survey.suspects) {
    const words = say("A suspect. ", "可疑：") + describeSuspect(suspect, survey);
    marks.push({ line: suspect.line, tone: "suspect", words });
  }
  const { code } = solution;
  return marks
    .filter(({ line }) => code.isIntact(line, source))
    .map((mark) => ({ ...mark, line: code.lineNow(mark.line, source) }));
}

/**
 * Its suspects stand only while some finding of that search does.
 * @param {Solution} solution
 */
function surveyOf({ stress: latest, tests }) {
  const stress = latest.value;
  const survey = stress?.survey.value;
  if (!survey || !stress.keeper?.isAtHome || !(survey.failing + survey.passing)) return null;
  const own = Object.values(stress.keeper.testIds.value);
  const standing = tests.list.value.filter(({ id }) => own.includes(id));
  const isMended = standing.length > 0 && standing.every(isPassing);
  return { source: stress.source, survey: isMended ? { ...survey, suspects: [] } : survey };
}

/**
 * @param {Surveyed["suspects"][number]} suspect
 * @param {Surveyed} all
 */
const describeSuspect = ({ failing, passing }, all) =>
  say(
    `Ran on ${failing} of ${all.failing} failing inputs, and ${passing} of ${all.passing} passing.`,
    `${all.failing} 组出错的输入中有 ${failing} 组执行过，${all.passing} 组通过的输入中有 ${passing} 组。`,
  );
