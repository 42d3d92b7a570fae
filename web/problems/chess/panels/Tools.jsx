import { Button } from "../../../base/controls.jsx";
import { icons } from "../../../base/icons.jsx";
import { say } from "../../../base/language.js";
import { inTurn } from "../../../stage/gestures.js";
import { StageMenu } from "../../../stage/StageMenu.jsx";
import { interactionOf } from "../input/interaction.js";
import { EMPTY_BOARD, startPuzzle } from "../input/new-game.js";
import { boardIcons } from "./icons.js";

/** @import { BoardHost, Scene } from "../types.js" */

/** @param {{ host: BoardHost, focusStage: () => void }} props */
export function Tools({ host, focusStage }) {
  const interaction = interactionOf(host);
  const scene = host.moment.value?.scene;
  const editing = interaction.editing.value;
  const toggleEditing = () => {
    inTurn(host, () => interaction.setEditing(!editing));
    focusStage();
  };
  return editing && scene ? (
    <>
      <Button kind="primary" icon={icons.check} onClick={toggleEditing}>
        {say("Done", "完成")}
      </Button>
      <SizeFields host={host} scene={scene} />
      <Button
        icon={icons.trash}
        label={say("Delete this pair", "删除这一对")}
        disabled={!interaction.held.value}
        onClick={() => inTurn(host, interaction.deletePair)}
      />
    </>
  ) : (
    <>
      <Button
        icon={boardIcons.hint}
        disabled={host.guessing.value || !scene}
        onClick={() => inTurn(host, interaction.hint)}
      >
        {say("Hint", "提示")}
      </Button>
      <Button
        icon={boardIcons.edit}
        label={say("Edit the board", "编辑棋盘")}
        disabled={!scene}
        onClick={toggleEditing}
      >
        {say("Edit", "编辑")}
      </Button>
      <GameMenu host={host} scene={scene} />
    </>
  );
}

/** @param {{ host: BoardHost, scene: Scene | undefined }} props No scene: the input has an error. */
function GameMenu({ host, scene }) {
  const interaction = interactionOf(host);
  const sizes = /** @type {const} */ ([
    [8, say("Small puzzle", "小棋盘")],
    [20, say("Medium puzzle", "中等棋盘")],
    [45, say("Large puzzle", "大棋盘")],
  ]);
  const startEmpty = () =>
    inTurn(host, async () => {
      await host.startNew(EMPTY_BOARD);
      await interaction.setEditing(true);
    });
  const canPlay = interaction.canPlay.value;
  const step = host.moment.value?.frame.position.step;
  return (
    <StageMenu caption={say("New", "新游戏")} icon={icons.dice} label={say("New game", "新开一局")}>
      {sizes.map(([pairs, name]) => (
        <Button key={pairs} icon={icons.dice} onClick={() => startPuzzle(host, pairs)}>
          {name}
        </Button>
      ))}
      <Button icon={boardIcons.edit} onClick={startEmpty}>
        {say("Empty board", "空棋盘")}
      </Button>
      <hr />
      <Button
        icon={icons.last}
        disabled={!canPlay || scene?.score === scene?.best}
        onClick={() => inTurn(host, () => host.act("play_best"))}
      >
        {say("Finish it for me", "帮我下完")}
      </Button>
      <Button
        icon={icons.reset}
        disabled={!scene?.moves}
        onClick={() => inTurn(host, () => host.act("clear_moves"))}
      >
        {say("Clear my moves", "清空我的操作")}
      </Button>
      <Button
        icon={icons.trash}
        disabled={!canPlay || step === scene?.moves}
        onClick={() => inTurn(host, () => host.act("cut"))}
      >
        {say("Delete the moves after this step", "删除这一步之后的操作")}
      </Button>
    </StageMenu>
  );
}

/** @param {{ host: BoardHost, scene: Scene }} props */
function SizeFields({ host, scene }) {
  /** @param {"rows" | "columns"} side @param {string} label */
  const field = (side, label) => (
    <input
      class="input"
      type="number"
      min={1}
      max={1_000_000}
      required
      aria-label={label}
      title={label}
      style={{ width: `${String(scene[side]).length + 5}ch` }}
      key={`${side} ${scene.fingerprint}`}
      value={scene[side]}
      onChange={async ({ currentTarget: input }) => {
        const typed = input.valueAsNumber;
        const resize = () => {
          // The other side may have been changed just before.
          const size = { ...(host.moment.peek()?.scene ?? scene), [side]: typed };
          return host.act("resize", size.rows, size.columns);
        };
        const done = input.reportValidity() && (await inTurn(host, resize));
        if (!done) input.valueAsNumber = scene[side];
      }}
    />
  );
  return (
    <span class="board-size">
      {field("rows", say("Rows", "行数"))}×{field("columns", say("Columns", "列数"))}
    </span>
  );
}
