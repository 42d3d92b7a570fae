import { Button, Popover } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { localize, say } from "../../base/language.js";
import { Pending } from "../../base/Pending.jsx";
import { START } from "../../base/types.js";
import { useAwaited } from "../../engine/use-awaited.js";
import { CodeLanguage, codeLanguage } from "../../sandbox/CodeLanguage.jsx";
import "./demos.css";

/** @import { Demo } from "../../base/generated/bridge.js" */
/** @import { Solving } from "../../workspace/parts.js" */
/** @import { PanelState } from "./panel-state.js" */
/** @typedef {{ workspace: Solving, panel: PanelState }} Props */

/**
 * Offers the built-in wrong solutions. The default is in Python, which needs no download.
 * @param {Props} props
 */
export function Demos({ workspace, panel }) {
  const search = async () => {
    const [{ title, sources }] = await workspace.engine.call("checking.demos", panel.problem);
    panel.borrow(title, sources.python).score();
  };
  return (
    <div class="demos">
      <Button icon={icons.bug} testId="demo" onClick={search}>
        {say("Try a wrong solution", "用错误示例试试")}
      </Button>
      <Popover
        icon={icons.down}
        kind="plain"
        label={say("More wrong solutions", "更多错误示例")}
        testId="more-demos"
      >
        <CodeLanguage />
        <Choices workspace={workspace} panel={panel} />
      </Popover>
    </div>
  );
}

/** @param {Props} props */
function Choices({ workspace, panel }) {
  const { value: demos, failure } = useAwaited(
    () => workspace.engine.call("checking.demos", panel.problem),
    [panel.problem],
  );
  /** @param {Demo} demo */
  const show = async ({ title, sources, text }) => {
    await workspace.showInput({ text, position: START });
    panel.borrow(title, sources[codeLanguage.peek()]).runHere();
  };
  if (!demos) return <Pending failure={failure} />;
  return (
    <>
      {demos.map((demo) => (
        <Button key={demo.id} kind="quiet" class="demo-choice" onClick={() => show(demo)}>
          {localize(demo.title)}
          <small>{localize(demo.notice)}</small>
        </Button>
      ))}
    </>
  );
}
