import { useState } from "preact/hooks";
import { Button, NumberField, Prose, Select } from "../../base/controls.jsx";
import { Dialog } from "../../base/Dialog.jsx";
import { icons } from "../../base/icons.jsx";
import { formatNumber, localize, say } from "../../base/language.js";
import { Pending } from "../../base/Pending.jsx";
import { preference } from "../../base/preferences.js";
import { useAwaited } from "../../engine/use-awaited.js";
import { Thumbnail } from "../../workspace/Thumbnail.jsx";
import "./library.css";

/** @import { Examples } from "../../workspace/parts.js" */
/** @import { Family } from "../../base/generated/bridge.js" */

/** @param {{ workspace: Examples, onClose: () => void }} props */
export default function Gallery({ workspace, onClose }) {
  const problem = workspace.problem.value;
  const { value: catalogue, failure } = useAwaited(
    () => workspace.engine.call("library.catalogue", problem.id),
    [problem.id],
  );
  const examples = catalogue?.examples ?? [];
  const headings = new Set(examples.map(({ group }) => localize(group)));
  /** @param {string} heading */
  const under = (heading) => examples.filter(({ group }) => localize(group) === heading);
  const { name } = problem;
  return (
    <Dialog wide title={say(`Examples: ${name.en}`, `示例：${name.zh}`)} onClose={onClose}>
      {!catalogue && <Pending failure={failure} />}
      {catalogue && (
        <Generator workspace={workspace} families={catalogue.families} onDone={onClose} />
      )}
      {[...headings].map((heading) => (
        <section key={heading} class="stack">
          <h3 class="library-heading">{heading}</h3>
          <div class="cards">
            {under(heading).map(({ id, title, notice }) => (
              <button
                key={id}
                type="button"
                class="card"
                data-example={id}
                onClick={() => {
                  workspace.openExample(id);
                  onClose();
                }}
              >
                <Thumbnail
                  problem={problem}
                  find={() => workspace.engine.call("library.thumbnail", problem.id, id)}
                />
                <strong>{localize(title)}</strong>
                <span class="small">
                  <Prose>{localize(notice)}</Prose>
                </span>
              </button>
            ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}

const randomSeed = () => String(1 + Math.floor(Math.random() * 9999));

/**
 * It opens as it was last used, so that an input can be made again or its seed passed on.
 * @param {{ workspace: Examples, families: Family[], onDone: () => void }} props
 */
function Generator({ workspace, families, onDone }) {
  const memory = preference(`generator-${workspace.problem.peek().id}`);
  const [lastFamily, lastSize, lastSeed] = memory.get()?.split(" ") ?? [];
  const [chosen, choose] = useState(lastFamily);
  const family = families.find(({ id }) => id === chosen) ?? families[0];
  const [seed, setSeed] = useState(lastSeed ?? randomSeed);
  const range = `${formatNumber(family.minSize)}–${formatNumber(family.maxSize)}`;

  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  const generate = (event) => {
    event.preventDefault();
    const size = Number(new FormData(event.currentTarget).get("size"));
    memory.set(`${family.id} ${size} ${seed}`);
    workspace.openGenerated(family.id, size, Number(seed));
    onDone();
  };

  return (
    <details class="generator">
      <summary>{say("Generate a random input", "随机生成一份输入")}</summary>
      <form class="row" onSubmit={generate}>
        <label class="field">
          {say("Kind", "类型")}
          <Select
            value={family.id}
            options={families.map(({ id, title }) => ({ value: id, label: localize(title) }))}
            onChange={choose}
          />
        </label>
        <NumberField
          key={family.id}
          label={say(`${family.sizeName.en} (${range})`, `${family.sizeName.zh}（${range}）`)}
          name="size"
          min={family.minSize}
          max={family.maxSize}
          defaultValue={family.id === lastFamily ? lastSize : family.defaultSize}
        />
        <NumberField
          label={say("Seed", "随机种子")}
          min={0}
          max={1e9}
          value={seed}
          onInput={({ currentTarget }) => setSeed(currentTarget.value)}
        />
        <Button
          kind="plain"
          icon={icons.dice}
          label={say("Another seed", "换一个种子")}
          onClick={() => setSeed(randomSeed())}
        />
        <Button submit kind="primary">
          {say("Generate", "生成")}
        </Button>
      </form>
    </details>
  );
}
