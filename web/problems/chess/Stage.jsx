import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../../base/language.js";
import { StageCanvas } from "../../stage/StageCanvas.jsx";
import { handOf } from "./input/hand.js";
import { mountBoard } from "./mount.js";
import { CameraBar } from "./panels/CameraBar.jsx";
import { Key, Score } from "./panels/Score.jsx";
import { Tools } from "./panels/Tools.jsx";

/** @import { Navigation } from "./input/navigation.js" */
/** @import { BoardHost } from "./types.js" */

/** @param {{ host: BoardHost }} props */
export function Stage({ host }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const [navigation, setNavigation] = useState(/** @type {Navigation | null} */ (null));

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const board = mountBoard(canvas.current, host, handOf(host));
    setNavigation(board.navigation);
    return board.dispose;
  }, [host]);

  return (
    <div class="board-stage">
      <StageCanvas
        canvasRef={canvas}
        label={say(
          "The board. Press Enter for a cursor, move it with the arrow keys, then press Enter and two directions to play.",
          "棋盘。按回车显示光标，用方向键移动；再按回车并选两个方向，即完成一次操作。",
        )}
      />
      {!host.viewOnly.value && <Tools host={host} focusBoard={() => canvas.current?.focus()} />}
      <Score host={host} />
      <Key host={host} />
      {navigation && <CameraBar host={host} navigation={navigation} />}
    </div>
  );
}
