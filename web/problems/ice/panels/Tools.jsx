import { useState } from "preact/hooks";
import { Button } from "../../../base/controls.jsx";
import { Dialog } from "../../../base/Dialog.jsx";
import { icons } from "../../../base/icons.jsx";
import { localize, say, text } from "../../../base/language.js";
import { inTurn } from "../../../stage/gestures.js";
import { StageMenu } from "../../../stage/StageMenu.jsx";
import { interactionOf } from "../input/interaction.js";
import { iceIcons } from "./icons.js";
import { Slider } from "./Slider.jsx";

/** @import { Text } from "../../../base/types.js" */
/** @import { Tool } from "../input/interaction.js" */
/** @import { IceHost } from "../types.js" */

/** @type {[Tool, Text, string][]} */
const TOOLS = [
  ["look", text("Look", "查看"), "L"],
  ["barrage", text("Barrage", "弹幕"), "B"],
  ["put", text("Put", "放置"), "P"],
  ["remove", text("Remove", "移除"), "X"],
];
// A new field stays within the judge's bounds; typing can go beyond them.
const SIZES = { min: 4, max: 16 };
const HEIGHTS = { min: 5, max: 20 };
const BLANK = "4 5 0 0 3 3 0";

/** @param {{ host: IceHost, focusStage: () => void }} props */
export function Tools({ host, focusStage }) {
  const interaction = interactionOf(host);
  const [choosingField, setChoosingField] = useState(false);
  const moment = host.moment.value;
  /** @param {Tool} tool */
  const take = (tool) => {
    inTurn(host, () => interaction.take(tool));
    // After a closing menu or dialog has handed the focus back to its button.
    setTimeout(focusStage);
  };
  /** @type {(size: number, heightLimit: number) => Promise<void>} */
  const startField = async (size, heightLimit) => {
    setChoosingField(false);
    await inTurn(host, () => host.generate(BLANK, "blank", size, heightLimit));
    take("footprint");
  };

  return (
    <>
      {TOOLS.map(([tool, name, key]) => (
        <Button
          key={tool}
          icon={iceIcons[tool]}
          label={say(`${name.en} (${key})`, `${name.zh}（${key}）`)}
          pressed={interaction.tool.value === tool}
          testId={`ice-${tool}`}
          onClick={() => take(tool)}
        >
          {localize(name)}
        </Button>
      ))}
      <StageMenu
        icon={iceIcons.house}
        label={say("House", "小屋")}
        caption={say("House", "小屋")}
        testId="ice-house"
      >
        <Button icon={iceIcons.roof} onClick={() => inTurn(host, interaction.putRoofOn)}>
          {say("Put the roof on", "铺上屋顶")}
        </Button>
        <Button icon={iceIcons.finish} onClick={() => inTurn(host, interaction.finish)}>
          {say("Finish it for me", "帮我建完")}
        </Button>
        <Button
          icon={icons.trash}
          disabled={moment?.frame.position.step === moment?.scene?.commands}
          onClick={() => inTurn(host, () => host.act("cut"))}
        >
          {say("Delete the commands after this step", "删除这一步之后的指令")}
        </Button>
        <hr />
        <Button icon={iceIcons.footprint} onClick={() => take("footprint")}>
          {say("Redraw the house plan", "重画房屋范围")}
        </Button>
        <Button icon={icons.plus} onClick={() => setChoosingField(true)}>
          {say("Start a new field…", "新建场地…")}
        </Button>
      </StageMenu>
      {choosingField && <NewField onStart={startField} onClose={() => setChoosingField(false)} />}
    </>
  );
}

/** @param {{ onStart: (size: number, heightLimit: number) => void, onClose: () => void }} props */
function NewField({ onStart, onClose }) {
  const [size, setSize] = useState(8);
  const [heightLimit, setHeightLimit] = useState(8);
  return (
    <Dialog title={say("A new field", "新建场地")} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onStart(size, heightLimit);
        }}
      >
        <Slider
          label={say("Field size N", "场地边长 N")}
          shown={`${size} × ${size}`}
          {...SIZES}
          value={size}
          onInput={setSize}
        />
        <Slider
          label={say("Height limit HM", "高度上限 HM")}
          {...HEIGHTS}
          value={heightLimit}
          onInput={setHeightLimit}
        />
        <p class="muted">
          {say("Next, drag out the house plan on the snow.", "接下来在雪地上拖出房屋范围。")}
        </p>
        <Button submit kind="primary">
          {say("Start building", "开始建造")}
        </Button>
      </form>
    </Dialog>
  );
}
