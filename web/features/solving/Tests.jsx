import { say } from "../../base/language.js";
import { chooseFinding, Findings } from "./Findings.jsx";
import { Scoreboard } from "./Scoreboard.jsx";
import { Status } from "./Status.jsx";

/** @import { Solving } from "../../workspace/parts.js" */
/** @import { Solution } from "./panel-state.js" */

/**
 * The body of the Tests tab.
 * @param {{ workspace: Solving, solution: Solution }} props
 */
export function Tests({ workspace, solution }) {
  const stress = solution.stress.value;
  if (!stress) {
    return (
      <p class="muted">
        {say(
          "Score and find bugs runs our tests, and lists here what goes wrong.",
          "点“评测并找错”，出错的测试会列在这里。",
        )}
      </p>
    );
  }
  const scoring = stress.scoring.value;
  /** @param {import("../../base/generated/bridge.js").GroupRow} row */
  const openerOf = ({ failure }) => {
    const id = failure === null ? null : stress.search.value?.knownIds[failure];
    const finding = stress.findings.value.find((each) => each.id === id);
    return finding ? () => chooseFinding({ workspace, solution }, finding) : null;
  };
  return (
    <>
      <Status stress={stress} outdated={solution.code.text.value !== stress.source} />
      {scoring && <Scoreboard scoring={scoring} openerOf={openerOf} />}
      <Findings workspace={workspace} solution={solution} stress={stress} />
    </>
  );
}
