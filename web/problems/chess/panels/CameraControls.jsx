import { Button, Checkbox, NumberField, Segmented } from "../../../base/controls.jsx";
import { icons } from "../../../base/icons.jsx";
import { say } from "../../../base/language.js";
import { inTurn } from "../../../stage/gestures.js";
import { StageMenu } from "../../../stage/StageMenu.jsx";
import { changeView } from "../../../stage/view-state.js";
import { tintOf } from "../draw/palette.js";
import { interactionOf } from "../input/interaction.js";
import { colourCount } from "../types.js";
import { boardIcons } from "./icons.js";

/** @import { Navigation } from "../input/navigation.js" */
/** @import { BoardHost } from "../types.js" */

/** @param {{ host: BoardHost, navigation: Navigation, children: import("preact").ComponentChildren }} props */
export function CameraControls({ host, navigation, children }) {
  return (
    <>
      {children}
      <StageMenu icon={boardIcons.goTo} label={say("Go to", "跳转")}>
        <GoTo host={host} />
      </StageMenu>
      <StageMenu icon={icons.layers} label={say("Display", "显示")}>
        <Display host={host} navigation={navigation} />
      </StageMenu>
    </>
  );
}

/** @param {{ host: BoardHost, navigation: Navigation }} props */
function Display({ host, navigation }) {
  const view = host.view.value;
  /** @type {(key: string, label: string, prepare: () => void) => import("preact").VNode} */
  const option = (key, label, prepare) => (
    <Checkbox
      label={label}
      checked={view[key] === true}
      onChange={(checked) => {
        prepare();
        changeView(host, { [key]: checked });
      }}
    />
  );
  return (
    <div class="board-menu row">
      <span class="field">{say("Colour the pieces by", "棋子的着色方式")}</span>
      <Segmented
        label={say("Colour the pieces by", "棋子的着色方式")}
        value={tintOf(view)}
        options={[
          { value: "pair", label: say("Pair", "颜色编号") },
          { value: "round", label: say("Round", "轮次") },
          { value: "missed", label: say("Still to go", "还能消去") },
        ]}
        onChange={(tint) => changeView(host, { tint: tint !== "pair" && tint })}
      />
      {option("follow", say("Follow the current move", "镜头跟随当前操作"), navigation.followAgain)}
      {option(
        "squeeze",
        say("Squeeze out empty rows and columns", "压缩空行和空列"),
        navigation.reset,
      )}
    </div>
  );
}

/** @param {{ host: BoardHost }} props */
function GoTo({ host }) {
  const interaction = interactionOf(host);
  const scene = host.moment.value?.scene;
  if (!scene) return null;
  return (
    <div class="board-menu row">
      <NumberForm
        fields={[
          [say("Row", "行"), 1, scene.rows],
          [say("Column", "列"), 1, scene.columns],
        ]}
        action={say("Go to the cell", "跳到这一格")}
        onSubmit={([x, y]) => inTurn(host, () => interaction.putCursor([x, y]))}
      />
      <NumberForm
        fields={[[say("Colour", "颜色"), 1, colourCount(scene)]]}
        action={say("Go to the colour", "跳到这种颜色")}
        onSubmit={([colour]) => inTurn(host, () => interaction.showPair(colour))}
      />
      <NumberForm
        fields={[[say("Step", "步数"), 0, undefined]]}
        action={say("Go to the step", "跳到这一步")}
        onSubmit={([step]) => inTurn(host, () => interaction.showStep(step))}
      />
    </div>
  );
}

/**
 * @param {{ fields: [label: string, min: number, max: number | undefined][], action: string,
 *   onSubmit: (numbers: number[]) => void }} props
 */
function NumberForm({ fields, action, onSubmit }) {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(
          [...event.currentTarget.querySelectorAll("input")].map((input) => input.valueAsNumber),
        );
      }}
    >
      {fields.map(([label, min, max]) => (
        <NumberField key={label} label={label} min={min} max={max} />
      ))}
      <Button submit kind="plain" icon={icons.next} label={action} />
    </form>
  );
}
