import { Button } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { say, text } from "../../base/language.js";

/** @import { Solving } from "../../workspace/parts.js" */
/** @import { PanelState } from "./panel-state.js" */

/**
 * Offers the built-in wrong solutions.
 * @param {{ workspace: Solving, panel: PanelState }} props
 */
export function Demos({ workspace, panel }) {
  const show = async () => {
    const { source } = await workspace.engine.call("checking.demo", panel.problem);
    panel
      .openDemo(text("A wrong solution", "错误示例"), source)
      .run(panel.problem, workspace.text());
  };
  return (
    <Button icon={icons.bug} testId="demo" onClick={show}>
      {say("Try a wrong solution", "用错误示例试试")}
    </Button>
  );
}
