import { Icon, icons } from "../../base/icons.jsx";
import { localize, say, text } from "../../base/language.js";
import { activeTab } from "../../base/layout.js";
import { Thumbnail } from "../../workspace/Thumbnail.jsx";
import { Words } from "./Words.jsx";

/** @import * as Python from "../../base/generated/bridge.js" */
/** @import { Reading } from "../../workspace/parts.js" */

const LABEL = text("A figure from the guide", "指南里的插图");

/** @typedef {{ workspace: Reading, onOpen?: () => void }} Opening `onOpen` opens more than the figure. */

/** @param {Opening & Pick<Python.Figures, "figures" | "columns">} props */
export function Figures({ figures, columns, ...opening }) {
  return (
    <div class="guide-figures" data-columns={columns} style={{ "--columns": columns }}>
      {figures.map((figure) => (
        <Figure key={figure.caption.en} {...opening} figure={figure} labelled={columns < 3} />
      ))}
    </div>
  );
}

/** @param {Opening & { figure: Python.Figure, labelled: boolean }} props */
function Figure({ workspace, figure, labelled, onOpen }) {
  const problem = workspace.problem.value;
  const { text: input, position, view, query } = figure;
  const caption = localize(figure.caption);
  const find = async () => ({
    ...(await workspace.engine.call("guide.figure", problem.id, input, position, query)),
    view,
  });
  const open = () => {
    const state = { problem: problem.id, text: input, position, view };
    if (onOpen) onOpen();
    else workspace.request(async () => ({ state, label: LABEL }));
    // On a phone the stage is above, and the step's explanation is another tab.
    activeTab.value = "step";
    scrollTo(0, 0);
  };
  return (
    <figure class="guide-figure">
      <button
        type="button"
        style={{ aspectRatio: `${figure.shape}` }}
        title={say("Open on the stage", "打开，单步查看")}
        aria-label={say("Open on the stage: ", "单步查看：") + caption.replaceAll("`", "")}
        onClick={open}
      >
        <Thumbnail problem={problem} labelled={labelled} find={find} />
        <Icon path={icons.play} />
      </button>
      <figcaption>
        <Words words={caption} />
        {figure.printed.split("\n").map((line) => line && <samp key={line}>{line}</samp>)}
      </figcaption>
    </figure>
  );
}
