import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../ui/controls.jsx";
import { localize, say, text } from "../ui/language.js";
import { StageCanvas } from "../ui/StageCanvas.jsx";
import { CameraBar } from "./CameraBar.jsx";
import { showOnCanvas } from "./canvas.js";
import { Hand, isClick } from "./hand.js";
import { handleKey } from "./keyboard.js";
import { worksOnGround } from "./picking.js";
import { listenToPointer } from "./pointer.js";
import { RoofSteps } from "./RoofDetails.jsx";
import { Stock, Tools } from "./Tools.jsx";
import { describeCell, formatCell } from "./words.js";

/** @import { IceHost } from "./types.js" */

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
  plan: text("Drag from one corner of the house to the opposite one.", "从房屋的一角拖到对角。"),
};

/** @param {{ host: IceHost }} props */
export function Stage({ host }) {
  const hand = useMemo(() => new Hand(host), [host]);
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const viewOnly = host.viewOnly.value;

  useLayoutEffect(() => {
    const element = /** @type {HTMLCanvasElement} */ (canvas.current);
    const showing = showOnCanvas(element, host, hand);
    element.onkeydown = (event) => {
      const sight = showing.sight();
      if (sight) handleKey(event, host, hand, sight, showing.size);
    };
    const stops = [
      showing.dispose,
      hand.watch(),
      listenToPointer(element, host, hand, showing.sight),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [host, hand]);

  useSignalEffect(() => {
    const [reach, ghost] = [hand.reach.value, hand.ghost.value];
    const picture = host.moment.peek()?.frame.picture;
    if (!reach?.byKeyboard || reach.used || !picture) return;
    const { place, what } = describeCell(picture, reach.end);
    const words = `${place} ${what}. ${ghost ? localize(ghost.title) : ""}`;
    host.announce(text(words, words));
  });

  return (
    <div class="ice-stage" data-tool={hand.tool.value}>
      <StageCanvas
        canvasRef={canvas}
        label={say(
          "The ice field. Press Enter for a cursor, and ? for all the keys.",
          "冰雪场地。按回车显示光标，按 ? 查看全部按键。",
        )}
      />
      <div class="ice-top">
        {!viewOnly && <Tools host={host} hand={hand} onTaken={() => canvas.current?.focus()} />}
        <Stock host={host} hand={hand} />
        <Hint host={host} hand={hand} />
      </div>
      <CameraBar host={host} />
    </div>
  );
}

/**
 * What is under the pointer, what a click would do, or how to use the tool.
 * @param {{ host: IceHost, hand: Hand }} props
 */
function Hint({ host, hand }) {
  const [tool, reach, ghost] = [hand.tool.value, hand.reach.value, hand.ghost.value];
  if (tool === "look" && !reach) return <RoofSteps host={host} />;
  const picture = host.moment.value?.frame.picture;
  if (!picture) return null;

  let content = <span>{tool !== "look" && localize(INSTRUCTIONS[tool])}</span>;
  if (tool === "put" && picture.stock === 0 && !picture.roof) {
    const count = hand.batchSize.value;
    content = (
      <>
        <span>{say("The stock is empty.", "库存是空的。")}</span>
        <Button kind="primary" onClick={hand.getBlocks}>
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
                "按住 Shift 用方向键拉开，再按回车。",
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
    <div class="ice-hint-row">
      <div class="ice-hint" data-testid="ice-hint">
        {content}
      </div>
    </div>
  );
}
