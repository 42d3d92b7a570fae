import { signal, useSignalEffect } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Callout, Segmented } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { say, text } from "../../base/language.js";
import { offeredFiles, offeredProgram, offeredSource } from "../../workspace/receiving.js";
import { CheckOutput } from "./CheckOutput.jsx";
import { ClassTable } from "./ClassTable.jsx";
import { Classroom } from "./classroom.js";
import { panelStateFor } from "./panel-state.js";
import { StressSolution } from "./StressSolution.jsx";
import { Results } from "./trace/Results.jsx";
import "./bugs.css";
import "./workbench.css";

/** @import { Solving } from "../../workspace/parts.js" */

const mode = signal(/** @type {"stress" | "check" | "class"} */ ("stress"));

/** @param {{ workspace: Solving, onClose: () => void }} props */
export default function FindMyBug({ workspace, onClose }) {
  const { id, name } = workspace.problem.value;
  const panel = panelStateFor(id, workspace);
  const displaced = useOffer(panel, offeredSource.value);
  useSignalEffect(() => {
    const document = workspace.solutionEditors.reopened.value;
    if (!document) return;
    workspace.solutionEditors.reopened.value = null;
    mode.value = document.kind === "output" ? "check" : "stress";
    panelStateFor(document.chapter.problem, workspace).closeDemo();
  });
  const program = offeredProgram.value;
  useEffect(() => {
    offeredProgram.value = null;
    if (program?.problem !== id) return;
    const borrowed = panel.openDemo(program.title, program.source);
    if (program.use === "score") borrowed.run(id, workspace.text());
    else borrowed.runHere();
    mode.value = "stress";
  }, [program]);
  const files = offeredFiles.value;
  useEffect(() => {
    if (!files) return;
    offeredFiles.value = null;
    panel.classroom.peek()?.stop();
    panel.classroom.value = new Classroom(workspace.engine, id, files);
    mode.value = "class";
  }, [files]);
  const classroom = panel.classroom.value;
  const shown = mode.value === "class" && !classroom ? "stress" : mode.value;
  /** @type {(name: string, source: string) => void} */
  const openCode = (name, source) => {
    panel.openDemo(text(name, name), source).run(id, workspace.text());
    mode.value = "stress";
  };
  const head = useRef(/** @type {HTMLDivElement | null} */ (null));
  // On a phone the panel opens under the stage, out of sight.
  useEffect(() => head.current?.closest(".side-panel")?.scrollIntoView({ block: "nearest" }), []);
  const solution = panel.demo.value ?? panel.own;
  const hasResults =
    shown === "stress" && Boolean(solution.code.text.value || solution.stress.value);
  return (
    <>
      <div class={`bug-panel ${hasResults ? "panel" : ""}`}>
        <div ref={head} class="panel-head">
          <h2 class="visually-hidden">{say("Find my bug", "帮我找错")}</h2>
          <Segmented
            class="bug-modes"
            label={say("What to test", "检查方式")}
            value={shown}
            onChange={(value) => {
              mode.value = value;
            }}
            options={[
              {
                value: "stress",
                label: classroom
                  ? say("One solution", "单份代码")
                  : say("Test a solution", "评测代码"),
              },
              ...(classroom
                ? [{ value: /** @type {const} */ ("class"), label: say("Class", "全班") }]
                : []),
              { value: "check", label: say("Check an output", "检查输出") },
            ]}
          />
          <Button
            icon={icons.close}
            label={say("Back to the input", "返回输入")}
            onClick={onClose}
          />
        </div>
        <div
          class={`bug-body ${shown === "stress" ? "bug-workbench" : ""}`}
          key={`${panel.problem} ${shown}`}
        >
          {shown === "class" && classroom ? (
            <ClassTable workspace={workspace} classroom={classroom} onOpenCode={openCode} />
          ) : shown === "check" ? (
            <CheckOutput workspace={workspace} panel={panel} />
          ) : (
            <StressSolution workspace={workspace} panel={panel} solution={solution}>
              {displaced && (
                <Callout testId="offered">
                  <p>
                    {say(
                      `That looks like code, so it came here, to be tested as a solution to ${name.en}.`,
                      `这看起来是代码，所以放到了这里，可以作为“${name.zh}”的解法来对拍。`,
                    )}{" "}
                    {displaced.earlier.trim() && (
                      <button type="button" class="link" onClick={() => panel.own.code.undo()}>
                        {say("Restore the earlier code", "恢复之前的代码")}
                      </button>
                    )}
                  </p>
                </Callout>
              )}
            </StressSolution>
          )}
        </div>
      </div>
      {hasResults && <Results workspace={workspace} solution={solution} />}
    </>
  );
}

/**
 * Takes offered code into the editor. Returns what was there before, until the code is edited.
 * @param {import("./panel-state.js").PanelState} panel
 * @param {string | null} source
 */
function useOffer(panel, source) {
  const { code, stress, trace } = panel.own;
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
      trace.clear();
      code.replace(source);
      panel.closeDemo();
      mode.value = "stress";
      setOffer({ earlier, now: code.text.peek() });
    });
  }, [panel, source]);
  return offer?.now === code.text.value &&
    !stress.value &&
    trace.phase.value === "idle" &&
    !panel.demo.value
    ? offer
    : null;
}
