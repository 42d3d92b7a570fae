import { signal } from "@preact/signals";
import { Button, NumberField, Popover } from "../../../base/controls.jsx";
import { icons } from "../../../base/icons.jsx";
import { say, text } from "../../../base/language.js";
import { toast } from "../../../base/toasts.js";
import { download } from "../../../base/transfer.js";
import { allowance, chooseAllowance } from "../build/allowance.js";
import { solvingEngine } from "../build/engine.js";

const LONGEST_SECONDS = 600;
/** What the sandboxes can hold. */
const MOST_MEGABYTES = 900;

const packing = signal(false);

/**
 * The limits of the next run, and the test set as a download.
 * @param {{ problem: string, children: import("preact").ComponentChildren }} props `children` come first.
 */
export function TestOptions({ problem, children }) {
  const { seconds, megabytes, files } = allowance.value;
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  const apply = (event) => {
    event.preventDefault();
    const [time, memory, name] = event.currentTarget.querySelectorAll("input");
    chooseAllowance({
      seconds: time.valueAsNumber || null,
      megabytes: memory.valueAsNumber,
      files: name.value || null,
    });
    toast(text("The next run will use these limits.", "下次评测将使用这些限制。"));
  };
  return (
    <Popover
      icon={icons.more}
      label={say("Limits, tests and more", "限制、测试数据及其他")}
      testId="test-options"
    >
      {children}
      <hr />
      <form class="test-limits" onSubmit={apply}>
        <NumberField
          label={say("Seconds a test", "每点时限（秒）")}
          required={false}
          min={0.1}
          max={LONGEST_SECONDS}
          step={0.1}
          placeholder={say("Auto", "自动")}
          defaultValue={seconds ?? ""}
        />
        <NumberField
          label={say("Memory, MB", "内存（MB）")}
          min={16}
          max={MOST_MEGABYTES}
          defaultValue={megabytes}
        />
        <label class="field">
          {say("Files: NAME.in, NAME.out", "文件名（.in / .out）")}
          <input
            key={files}
            class="input"
            pattern="[\w\-]+"
            placeholder={say("None", "不用文件")}
            defaultValue={files ?? ""}
          />
        </label>
        <Button submit>{say("Set", "确定")}</Button>
      </form>
      <hr />
      <Button
        kind="quiet"
        icon={icons.download}
        testId="pack"
        disabled={packing.value}
        onClick={() => savePack(problem)}
      >
        {say("Download the tests for Luogu or Hydro", "下载测试数据（洛谷、Hydro 格式）")}
      </Button>
    </Popover>
  );
}

/** @param {string} problem */
async function savePack(problem) {
  packing.value = true;
  toast(
    text(
      "Making the tests. The download starts when they are ready.",
      "正在生成测试数据，完成后会自动下载。",
    ),
  );
  try {
    const bytes = await solvingEngine().call("scoring.pack", problem);
    download(`${problem}-tests.zip`, new Blob([bytes.slice()], { type: "application/zip" }));
  } catch {
    toast(
      text(
        "The tests could not be made. Try again, or use frostboard pack on the command line.",
        "没能生成测试数据。请重试，或在命令行使用 frostboard pack。",
      ),
    );
  } finally {
    packing.value = false;
  }
}
