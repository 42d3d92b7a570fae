import { useComputed } from "@preact/signals";
import { Button } from "../../../base/controls.jsx";
import { localize, say, text } from "../../../base/language.js";
import { inTurn } from "../../../stage/gestures.js";
import { interactionOf, isClick } from "../input/interaction.js";
import { worksOnGround } from "../input/picking.js";
import { describeCell, formatCell } from "../words.js";

/** @import { Interaction } from "../input/interaction.js" */
/** @import { IceHost, Picture } from "../types.js" */

const INSTRUCTIONS = {
  barrage: text(
    "Drag across the snow. Four passes freeze a square solid.",
    "在雪地上拖动来瞄准。同一格冻四次就能收集。",
  ),
  put: text(
    "Click a square or a face, or drag for a row.",
    "点击地面或冰砖的某个面，拖动可以放一整排。",
  ),
  remove: text(
    "Click a block. Whatever would fall turns red.",
    "点击一块冰砖。会掉落的部分将变成红色。",
  ),
  footprint: text(
    "Drag from one corner of the house to the opposite one.",
    "从房屋的一角拖到对角。",
  ),
};
const DRAG_BY_KEYS = text(
  "Hold Shift and use the arrows, then press Enter.",
  "按住 Shift 用方向键拉出范围，再按回车。",
);

/** @param {{ host: IceHost }} props */
export function Prompt({ host }) {
  return (
    <>
      {interactionOf(host).tool.value === "look" && <RoofSteps host={host} />}
      <Hint host={host} />
    </>
  );
}

/** @param {{ host: IceHost }} props */
function Hint({ host }) {
  const interaction = interactionOf(host);
  const { tool, reach, batchSize } = interaction;
  const picture = (tool.value !== "look" || reach.value) && host.moment.value?.frame.picture;
  if (!picture) return null;
  if (tool.value === "put" && picture.stock === 0 && !picture.roof) {
    return (
      <div class="ice-hint" data-testid="ice-hint" data-offer>
        <span>{say("The stock is empty.", "库存里没有冰砖。")}</span>
        <Button kind="primary" onClick={() => inTurn(host, interaction.getBlocks)}>
          {say(`Get ${batchSize.value} blocks`, `获取 ${batchSize.value} 块冰砖`)}
        </Button>
      </div>
    );
  }
  const { code, words, refused } = hintFor(interaction, picture);
  return (
    <div class="ice-hint" data-testid="ice-hint">
      {code && <code>{code}</code>}
      <span data-refused={refused || undefined}>{words}</span>
    </div>
  );
}

/**
 * What is under the pointer, what a click would do, or how to use the tool.
 * @type {(interaction: Interaction, picture: Picture) => { code?: string, words: string, refused?: boolean }}
 */
function hintFor(interaction, picture) {
  const [tool, reach] = [interaction.tool.value, interaction.reach.value];
  const instruction = tool === "look" ? "" : localize(INSTRUCTIONS[tool]);
  if (!reach) return { words: instruction };
  if (worksOnGround(tool) && isClick(reach)) {
    const words = reach.byKeyboard ? localize(DRAG_BY_KEYS) : instruction;
    return { code: formatCell(reach.end.slice(0, 2)), words };
  }
  if (interaction.ghost.value) {
    const { command, more, title, refused } = interaction.ghost.value;
    const code = more > 0 ? `${command} … +${more}` : command;
    return { code, words: say("Preview: ", "预览：") + localize(title), refused };
  }
  const { place, what } = describeCell(picture, reach.end);
  return { code: place, words: what };
}

/**
 * Where the roof has got to, on the stage, where a projector and a phone show it too.
 * @param {{ host: IceHost }} props
 */
function RoofSteps({ host }) {
  const roof = useComputed(() => host.moment.value?.frame.picture.roof).value;
  if (!roof) return null;
  const failed = roof.entries[roof.substep - 1].failed;
  return (
    <div class="ice-steps" data-failed={failed || undefined}>
      {roof.titles.map((title, index) => (
        <i key={title.en} data-reached={index < roof.substep || undefined} />
      ))}
      <span>
        {roof.substep}. {localize(roof.titles[roof.substep - 1])}
      </span>
    </div>
  );
}
