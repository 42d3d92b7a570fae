import { Button, Prose } from "../../base/controls.jsx";
import { Dialog } from "../../base/Dialog.jsx";
import { icons } from "../../base/icons.jsx";
import { localize, say } from "../../base/language.js";
import { Pending } from "../../base/Pending.jsx";
import { underHeadings, useCatalogue } from "./catalogue.js";
import "./library.css";

/** @import { Examples } from "../../workspace/parts.js" */

/** @param {{ workspace: Examples, onClose: () => void }} props */
export default function Rules({ workspace, onClose }) {
  const { value: catalogue, failure } = useCatalogue(workspace);
  const { name, credit, goal } = workspace.problem.value;
  return (
    <Dialog wide title={say(`Rules: ${name.en}`, `规则：${name.zh}`)} onClose={onClose}>
      <p>
        {localize(goal)}{" "}
        <span class="muted">
          {say(
            `The problem is ${credit.en}, told here in our own words.`,
            `题目来自${credit.zh}，以下是重新整理的题意。`,
          )}
        </span>
      </p>
      {!catalogue && <Pending failure={failure} />}
      {underHeadings(catalogue?.rules ?? [], (rule) => rule.section).map(({ heading, items }) => (
        <section key={heading.en}>
          <h3 class="library-heading">{localize(heading)}</h3>
          {items.map(({ id, title, body, example }) => (
            <div key={id} class="rule">
              <h4>
                <Prose>{localize(title)}</Prose>
              </h4>
              <p>
                <Prose>{localize(body)}</Prose>
              </p>
              <Button
                kind="quiet"
                icon={icons.play}
                onClick={() => {
                  workspace.openExample(example);
                  onClose();
                }}
              >
                {say("See it", "看示例")}
              </Button>
            </div>
          ))}
        </section>
      ))}
    </Dialog>
  );
}
