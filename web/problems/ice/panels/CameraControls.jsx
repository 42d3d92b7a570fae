import { useComputed } from "@preact/signals";
import { Button, Checkbox } from "../../../base/controls.jsx";
import { icons } from "../../../base/icons.jsx";
import { say } from "../../../base/language.js";
import { StageMenu } from "../../../stage/StageMenu.jsx";
import { areaOf, skylineOf } from "../draw/framing.js";
import { ALL_LAYERS, changeView, readView, showLayers } from "../view-state.js";
import { iceIcons } from "./icons.js";
import { Slider } from "./Slider.jsx";

/** @import { Navigation } from "../input/navigation.js" */
/** @import { IceHost } from "../types.js" */

/** @param {{ host: IceHost, navigation: Navigation, children: import("preact").ComponentChildren }} props */
export function CameraControls({ host, navigation, children }) {
  const hiding = useComputed(() => {
    const view = readView(host.view.value);
    return view.glass || view.top || view.layers < ALL_LAYERS;
  }).value;
  return (
    <>
      <Button
        icon={iceIcons.turnLeft}
        label={say("Turn left (Q)", "向左旋转（Q）")}
        onClick={() => navigation.turn(1)}
      />
      <Button
        class="camera-spare"
        icon={iceIcons.turnRight}
        label={say("Turn right (E)", "向右旋转（E）")}
        onClick={() => navigation.turn(-1)}
      />
      {children}
      <StageMenu
        icon={icons.layers}
        class={hiding ? "ice-in-use" : ""}
        label={say("Layers and see-through", "分层与透视")}
        testId="ice-layers"
      >
        <Layers host={host} />
      </StageMenu>
    </>
  );
}

/** @param {{ host: IceHost }} props */
function Layers({ host }) {
  const moment = host.moment.value;
  if (!moment) return null;
  const view = readView(host.view.value);
  const { picture } = moment.frame;
  const all = areaOf(picture, skylineOf(picture, moment.scene)).levels;
  const layers = Math.min(view.layers, all);
  const upTo = layers
    ? say(`up to height ${layers - 1}`, `到高度 ${layers - 1}`)
    : say("the ground only", "只看地面");
  return (
    <div class="ice-layers row">
      <Checkbox
        label={say("Look from the top", "俯视")}
        checked={view.top}
        onChange={(top) => changeView(host, { top })}
      />
      <Checkbox
        label={say("See through the walls", "透视墙壁")}
        checked={view.glass}
        onChange={(glass) => changeView(host, { glass })}
      />
      <Slider
        label={say("Layers shown", "显示层数")}
        shown={layers === all ? say("all", "全部") : upTo}
        min={0}
        max={all}
        value={layers}
        onInput={(value) => showLayers(host, value === all ? Infinity : value)}
      />
    </div>
  );
}
