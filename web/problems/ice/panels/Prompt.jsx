import { useComputed } from "@preact/signals";
import { Button } from "../../../base/controls.jsx";
import { localize, say, text } from "../../../base/language.js";
import { inTurn } from "../../../stage/gestures.js";
import { interactionOf, isClick } from "../input/interaction.js";
import { worksOnGround } from "../input/picking.js";
import { describeCell, formatCell } from "../words.js";

/** @import { IceHost } from "../types.js" */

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

/**
 * What is under the pointer, what a click would do, or how to use the tool.
 * @param {{ host: IceHost }} props
 */
export function Prompt({ host }) {
  const isLooking = interactionOf(host).tool.value === "look";
  return (
    <>
      {isLooking && <RoofSteps host={host} />}
      <Hint host={host} />
    </>
  );
}

/** @param {{ host: IceHost }} props */
function Hint({ host }) {
  const interaction = interactionOf(host);
  const [tool, reach, ghost] = [
    interaction.tool.value,
    interaction.reach.value,
    interaction.ghost.value,
  ];
  if (tool === "look" && !reach) return null;
  const picture = host.moment.value?.frame.picture;
  if (!picture) return null;

  let content = <span>{tool !== "look" && localize(INSTRUCTIONS[tool])}</span>;
  const needsBlocks = tool === "put" && picture.stock === 0 && !picture.roof;
  if (needsBlocks) {
    const count = interaction.batchSize.value;
    content = (
      <>
        <span>{say("The stock is empty.", "库存里没有冰砖。")}</span>
        <Button kind="primary" onClick={() => inTurn(host, interaction.getBlocks)}>
          {say(`Get ${count} blocks`, `获取 ${count} 块冰砖`)}
        </Button>
      </>
    );
  } else if (reach && tool !== "look" && worksOnGround(tool) && isClick(reach)) {
    content = (
      <>
        <code>{formatCell(reach.end.slice(0, 2))}</code>
        <span>
          {reach.byKeyboard
            ? say(
                "Hold Shift and use the arrows, then press Enter.",
                "按住 Shift 用方向键拉出范围，再按回车。",
              )
            : localize(INSTRUCTIONS[tool])}
        </span>
      </>
    );
  } else if (ghost) {
    content = (
      <>
        <code>
          {ghost.command}
          {ghost.more > 0 && ` … +${ghost.more}`}
        </code>
        <span data-refused={ghost.refused || undefined}>
          {say("Preview: ", "预览：")}
          {localize(ghost.title)}
        </span>
      </>
    );
  } else if (reach) {
    const { place, what } = describeCell(picture, reach.end);
    content = (
      <>
        <code>{place}</code>
        <span>{what}</span>
      </>
    );
  }
  return (
    <div class="ice-hint" data-testid="ice-hint" data-offer={needsBlocks || undefined}>
      {content}
    </div>
  );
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
