import { EditorState } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { currentLines, linkedLines, reveal, setHighlights } from "../../base/code-view.js";
import { Button, Callout } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { localize, say } from "../../base/language.js";
import { OutdatedLabel } from "../../base/OutdatedLabel.jsx";
import { copyAndTell, download } from "../../base/transfer.js";
import { afterGestures } from "../turns.js";
import { FoldButton } from "./Splitter.jsx";

/** @import { Workspace } from "../../workspace/workspace.js" */

/** @param {{ workspace: Workspace }} props */
export function OutputPanel({ workspace }) {
  const { evaluation, playback } = workspace;
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(
    () => connectOutput(workspace, /** @type {Element} */ (holder.current)),
    [workspace],
  );
  const output = playback.track.value?.output ?? "";
  const outdated = workspace.outdated.value;
  const form = playback.track.value?.form;

  return (
    <section
      class="panel output-panel"
      aria-labelledby="output-title"
      data-outdated={outdated || undefined}
    >
      <div class="panel-head">
        <h2 id="output-title">{say("Output", "输出")}</h2>
        {outdated ? <OutdatedLabel /> : form && <span class="badge">{localize(form)}</span>}
        <Button
          icon={icons.copy}
          label={say("Copy the output", "复制输出")}
          disabled={!evaluation.current.value}
          onClick={() => copyAndTell(output)}
        />
        <Button
          icon={icons.download}
          label={say("Download the output", "下载输出")}
          testId="download-output"
          disabled={!evaluation.current.value}
          onClick={() => download(`${workspace.problem.value.id}.out`, output)}
        />
        <FoldButton panel="output" />
      </div>
      <div ref={holder} class="code-view" data-testid="output" />
      {evaluation.summary.value?.notices.map(({ kind, message }) => (
        <Callout
          key={message.en}
          tone={kind === "open" ? "warn" : "info"}
          testId={`notice-${kind}`}
          message={localize(message)}
        />
      ))}
    </section>
  );
}

/**
 * Shows the track's output with this stop's lines marked, and seeks to a line that is chosen.
 * @param {Workspace} workspace
 * @param {Element} parent
 */
function connectOutput(workspace, parent) {
  const { evaluation, playback } = workspace;
  /** @param {number} offset */
  const seekTo = (offset) => {
    const line = view.state.doc.lineAt(offset).number - 1;
    afterGestures(workspace, async () => {
      const track = playback.track.peek();
      if (!track?.output || !evaluation.current.peek()) return;
      const found = evaluation.ask("position_of_output", track.id, line);
      await workspace.busyWith(found.then((position) => position && workspace.seek(position)));
    });
    return false;
  };
  const view = new EditorView({
    parent,
    extensions: [
      linkedLines(seekTo, follow),
      EditorState.readOnly.of(true),
      EditorView.editable.of(false),
      EditorView.contentAttributes.of({ "aria-labelledby": "output-title", tabindex: "0" }),
      EditorView.domEventHandlers({
        click: ({ clientX: x, clientY: y }) =>
          view.state.selection.main.empty && seekTo(view.posAtCoords({ x, y }, false)),
      }),
    ],
  });

  let shown = "";
  function follow() {
    const printed = workspace.described.value?.frame.printed ?? [0, 0];
    const output = playback.track.value?.output ?? "";
    if (output !== shown) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: output.trimEnd() } });
      shown = output;
    }
    markLines(view, printed, playback.guessing.value);
  }
  const stopFollowing = effect(follow);
  return () => {
    stopFollowing();
    view.destroy();
  };
}

/**
 * @param {EditorView} view
 * @param {import("../../base/types.js").Span} printed
 * @param {boolean} guessing
 */
function markLines(view, printed, guessing) {
  const { doc } = view.state;
  const [first, stop] = /** @type {[number, number]} */ (
    printed.map((n) => Math.min(n, doc.lines))
  );
  const printedEnd = stop ? doc.line(stop).to : 0;
  const printedStart = first < stop ? doc.line(first + 1).from : printedEnd;
  const marks = first < stop ? currentLines(view.state, [printedStart, printedEnd]) : [];
  if (printedEnd < doc.length) {
    const later = guessing ? Decoration.replace({}) : Decoration.mark({ class: "later-words" });
    marks.push(later.range(printedEnd, doc.length));
  }
  view.dispatch({ effects: [setHighlights.of(marks), reveal(printedStart, printedEnd)] });
}
