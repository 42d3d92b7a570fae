import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Callout, Segmented } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { say } from "../../base/language.js";
import { CheckOutput } from "./CheckOutput.jsx";
import { deskFor } from "./desk.js";
import { StressSolution } from "./StressSolution.jsx";
import "./bugs.css";

/** @import { Workspace } from "../../workspace/workspace.js" */

const mode = signal(/** @type {"stress" | "check"} */ ("stress"));

/**
 * @param {{ workspace: Workspace, offeredSource: string | null, onClose: () => void }} props
 *   `offeredSource` is code that was pasted or dropped where an input was expected.
 */
export default function FindMyBug({ workspace, offeredSource, onClose }) {
  const { id, name } = workspace.problem.value;
  const desk = deskFor(id);
  const displaced = useOffer(desk, offeredSource);
  const head = useRef(/** @type {HTMLDivElement | null} */ (null));
  // On a phone the panel opens under the stage, out of sight.
  useEffect(() => head.current?.parentElement?.scrollIntoView({ block: "nearest" }), []);
  return (
    <>
      <div ref={head} class="panel-head">
        <h2>{say("Find my bug", "帮我找错")}</h2>
        <Button icon={icons.close} label={say("Back to the input", "返回输入")} onClick={onClose} />
      </div>
      <Segmented
        class="bug-modes"
        label={say("What to test", "检查方式")}
        value={mode.value}
        onChange={(value) => {
          mode.value = value;
        }}
        options={[
          { value: "stress", label: say("Stress a solution", "对拍") },
          { value: "check", label: say("Check an output", "检查输出") },
        ]}
      />
      <div class="bug-body" key={`${desk.problem} ${mode.value}`}>
        {mode.value === "check" ? (
          <CheckOutput workspace={workspace} desk={desk} />
        ) : (
          <StressSolution workspace={workspace} desk={desk}>
            {displaced && (
              <Callout testId="offered">
                <p>
                  {say(
                    `That looks like code, so it came here, to be tested as a solution to ${name.en}.`,
                    `这看起来是代码，所以放到了这里，可以作为“${name.zh}”的解法来对拍。`,
                  )}{" "}
                  {displaced.earlier.trim() && (
                    <button type="button" class="link" onClick={() => desk.own.code.undo()}>
                      {say("Restore the earlier code", "恢复之前的代码")}
                    </button>
                  )}
                </p>
              </Callout>
            )}
          </StressSolution>
        )}
      </div>
    </>
  );
}

/**
 * Takes offered code into the editor. Returns what was there before, until the code is edited.
 * @param {import("./desk.js").Desk} desk
 * @param {string | null} source
 */
function useOffer(desk, source) {
  const { code, stress, unfolded } = desk.own;
  const taken = useRef(/** @type {string | null} */ (null));
  const [offer, setOffer] = useState(/** @type {{ earlier: string, now: string } | null} */ (null));
  useEffect(() => {
    const isNew = source !== taken.current;
    taken.current = source;
    code.restored.then(() => {
      const earlier = code.text.peek();
      // It follows to the other problem, for which it may be meant, but displaces nothing there.
      if (source === null || (!isNew && earlier)) return;
      stress.peek()?.stop();
      stress.value = null;
      code.replace(source);
      desk.closeDemo();
      unfolded.value = true;
      mode.value = "stress";
      setOffer({ earlier, now: code.text.peek() });
    });
  }, [desk, source]);
  return offer?.now === code.text.value && !stress.value && !desk.demo.value ? offer : null;
}
