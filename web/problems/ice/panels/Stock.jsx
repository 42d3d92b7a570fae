import { useComputed } from "@preact/signals";
import { Button } from "../../../base/controls.jsx";
import { Icon, icons } from "../../../base/icons.jsx";
import { formatNumber, say } from "../../../base/language.js";
import { inTurn } from "../../../stage/gestures.js";
import { ProgramCount } from "../../../stage/ProgramCount.jsx";
import { StageMenu } from "../../../stage/StageMenu.jsx";
import { interactionOf } from "../input/interaction.js";
import { iceIcons } from "./icons.js";
import { Slider } from "./Slider.jsx";

/** @import { IceHost } from "../types.js" */

/** @param {{ host: IceHost }} props */
export function Stock({ host }) {
  const interaction = interactionOf(host);
  const stock = useComputed(() => formatNumber(host.moment.value?.frame.picture.stock ?? 0));
  const change = useComputed(() => {
    const { stock: now = 0, stockBefore = 0 } = host.moment.value?.frame.picture ?? {};
    return now === stockBefore
      ? ""
      : `${now > stockBefore ? "+" : "−"}${Math.abs(now - stockBefore)}`;
  });
  const count = interaction.batchSize.value;
  return (
    <div class="toolbar stage-tally ice-stock">
      <p title={say("Blocks in stock", "冰砖库存")}>
        <Icon path={iceIcons.put} />
        <span class="ice-stock-name">{say("Stock", "库存")}</span>
        <strong data-testid="ice-stock">{stock}</strong>
        <small>{change}</small>
        <ProgramCount host={host} quantity="stock" />
      </p>
      {!host.viewOnly.value && (
        <StageMenu icon={icons.plus} label={say("Get blocks", "获取冰砖")} testId="ice-get">
          <Button icon={iceIcons.gather} onClick={() => inTurn(host, interaction.gather)}>
            {say("Gather the squares at frost 4", "收集冷冻度为 4 的格子")}
          </Button>
          <hr />
          <Slider
            label={say("Blocks wanted", "冰砖数量")}
            min={1}
            max={200}
            value={count}
            onInput={(value) => {
              interaction.batchSize.value = value;
            }}
          />
          <Button icon={iceIcons.barrage} onClick={() => inTurn(host, interaction.getBlocks)}>
            {say(`Freeze and gather ${count} for me`, `帮我冻好并收集 ${count} 块`)}
          </Button>
        </StageMenu>
      )}
    </div>
  );
}
