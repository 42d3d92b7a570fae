import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { localize, say, text } from "../../base/language.js";
import { StageCanvas } from "../../stage/StageCanvas.jsx";
import { Hand } from "./input/hand.js";
import { handleKey } from "./input/keyboard.js";
import { listenToPointer } from "./input/pointer.js";
import { showOnCanvas } from "./mount.js";
import { CameraBar } from "./panels/CameraBar.jsx";
import { Hint } from "./panels/Hint.jsx";
import { Stock } from "./panels/Stock.jsx";
import { Tools } from "./panels/Tools.jsx";
import { describeCell } from "./words.js";

/** @import { IceHost } from "./types.js" */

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
