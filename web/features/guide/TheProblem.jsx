import { localize, say } from "../../base/language.js";
import { Pending } from "../../base/Pending.jsx";
import { useAwaited } from "../../engine/use-awaited.js";
import { Block } from "./Blocks.jsx";
import { Contents } from "./Contents.jsx";
import { Words } from "./Words.jsx";

/** @import { Reading } from "../../workspace/parts.js" */

/** @param {{ workspace: Reading }} props */
export function TheProblem({ workspace }) {
  const { id, name, credit, goal } = workspace.problem.value;
  const { value: statement, failure } = useAwaited(
    () => workspace.engine.call("guide.statement", id),
    [id],
  );
  return (
    <>
      <header class="guide-title stack tight">
        <h3>{localize(name)}</h3>
        <p>{localize(goal)}</p>
        {statement && (
          <p class="muted">
            {say("The problem is ", "题目来自")}
            <a href={statement.source} target="_blank" rel="noreferrer">
              {localize(credit)}
            </a>
            {say(
              ", told here in our own words. Choose any figure to open it on the stage.",
              "，以下是重新整理的题意。点击任意一张图，就能单步查看。",
            )}
          </p>
        )}
      </header>
      {!statement && <Pending failure={failure} />}
      {statement && <Contents titles={statement.topics.map(({ title }) => title)} />}
      {statement?.topics.map(({ title, sections }) => (
        <section key={title.en} class="guide-topic">
          <h3 tabIndex={-1}>{localize(title)}</h3>
          {sections.map((section) => (
            <section key={section.id} class="guide-section" data-section={section.id}>
              <h4>
                <Words words={section.title} />
              </h4>
              {section.blocks.map((block, at) => (
                <Block key={at} workspace={workspace} block={block} />
              ))}
            </section>
          ))}
        </section>
      ))}
    </>
  );
}
