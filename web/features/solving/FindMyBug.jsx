import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Button, Callout, Segmented } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { say, text } from "../../base/language.js";
import { StorageWarning } from "../../workspace/StorageWarning.jsx";
import { inSession } from "../../workspace/storage.js";
import { CheckOutput } from "./CheckOutput.jsx";
import { ClassTable } from "./class/ClassTable.jsx";
import { panelStateFor } from "./panel-state.js";
import { Results } from "./Results.jsx";
import { Workbench } from "./Workbench.jsx";
import "./bugs.css";
import "./workbench.css";

/** @import { Solving } from "../../workspace/parts.js" */

const MODE_KEY = "frostboard-solving-mode";
const wasClass = inSession((session) => session.getItem(MODE_KEY)) === "class";
const mode = signal(
  /** @type {"solution" | "output" | "class"} */ (wasClass ? "class" : "solution"),
);
mode.subscribe((value) => inSession((session) => session.setItem(MODE_KEY, value)));
/** Source code that was pasted as an input and moved here, with the editor's earlier text. */
const offered = signal(/** @type {{ source: string, earlier: string } | null} */ (null));

/** @param {{ workspace: Solving, onClose: () => void }} props */
export default function FindMyBug({ workspace, onClose }) {
  const { id, name } = workspace.problem.value;
  const panel = panelStateFor(id, workspace);
  const request = workspace.solving.value;
  const wasOpen = useRef(false);
  useEffect(() => {
    workspace.solving.value = null;
    if (request) take(workspace, request, wasOpen.current && shown === "class");
    wasOpen.current = true;
  }, [request]);
  // That code may be meant for the other problem, so it also goes into that editor, if it is empty.
  useEffect(() => {
    const { code } = panel.own;
    const source = offered.peek()?.source;
    code.editor.restored.then(() => source && !code.text.peek() && code.replace(source));
  }, [panel]);
  useEffect(
    () => () => {
      offered.value = null;
    },
    [],
  );
  const classroom = panel.classroom.isInUse ? panel.classroom : null;
  const shown = mode.value === "class" && !classroom ? "solution" : mode.value;
  /** @type {(name: string, source: string) => void} */
  const openCode = (name, source) => {
    const borrowed = panel.borrow(text(name, name), source);
    // A search beside the marking would slow the programs that are being timed.
    if (!panel.classroom.running.peek()) borrowed.score();
    mode.value = "solution";
  };
  const head = useRef(/** @type {HTMLDivElement | null} */ (null));
  // On a phone the panel opens under the stage, out of sight.
  useEffect(() => head.current?.closest(".side-panel")?.scrollIntoView({ block: "nearest" }), []);
  const solution = panel.borrowed.value ?? panel.own;
  const isUntouched =
    solution === panel.own &&
    !solution.build.value &&
    offered.value?.source === solution.code.text.value;
  const displaced = isUntouched && offered.value;
  const hasResults =
    shown === "solution" && Boolean(solution.code.text.value || solution.build.value);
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
                value: "solution",
                label: classroom
                  ? say("One solution", "单份代码")
                  : say("Test a solution", "评测代码"),
              },
              ...(classroom
                ? [{ value: /** @type {const} */ ("class"), label: say("Class", "全班") }]
                : []),
              { value: "output", label: say("Check an output", "检查输出") },
            ]}
          />
          <Button
            icon={icons.close}
            label={say("Back to the input", "返回输入")}
            onClick={onClose}
          />
        </div>
        <StorageWarning library={workspace.library} />
        <div
          class={`bug-body ${shown === "solution" ? "bug-workbench" : ""}`}
          key={`${panel.problem} ${shown}`}
        >
          {shown === "class" && classroom ? (
            <ClassTable workspace={workspace} classroom={classroom} onOpenCode={openCode} />
          ) : shown === "output" ? (
            <CheckOutput workspace={workspace} panel={panel} />
          ) : (
            <Workbench workspace={workspace} panel={panel} solution={solution}>
              {displaced && (
                <Callout testId="offered">
                  <p>
                    {say(
                      `That looks like code, so it came here, to be tested as a solution to ${name.en}.`,
                      `这看起来是代码，所以放到了这里，可以作为“${name.zh}”的解法来评测。`,
                    )}{" "}
                    {displaced.earlier.trim() && (
                      <button type="button" class="link" onClick={panel.own.code.editor.undo}>
                        {say("Restore the earlier code", "恢复之前的代码")}
                      </button>
                    )}
                  </p>
                </Callout>
              )}
            </Workbench>
          )}
        </div>
      </div>
      {hasResults && <Results workspace={workspace} solution={solution} />}
    </>
  );
}

/**
 * @param {Solving} workspace
 * @param {import("../../workspace/receiving.js").SolvingRequest} request
 * @param {boolean} isClassInView Then a single file is a late one, and not the user's own code.
 */
async function take(workspace, request, isClassInView) {
  const problem = "problem" in request ? request.problem : workspace.problem.peek().id;
  const panel = panelStateFor(problem, workspace);
  const lateFile = request.kind === "source" && isClassInView && request.file;
  const files = request.kind === "files" ? request.files : lateFile && [lateFile];
  if (files) {
    mode.value = "class";
    return panel.classroom.receive(files);
  }
  panel.giveBack();
  mode.value = request.kind === "reopened" ? request.document : "solution";
  if (request.kind === "program") {
    const borrowed = panel.borrow(request.title, request.source);
    if (request.use === "score") borrowed.score(request.chapter ?? null);
    else borrowed.runHere();
  } else if (request.kind === "source") {
    const { code } = panel.own;
    await code.editor.restored;
    const earlier = code.text.peek();
    panel.own.forget();
    code.replace(request.source);
    offered.value = { source: code.text.peek(), earlier };
  }
}
