import { useState } from "preact/hooks";
import { Button } from "../../../base/controls.jsx";
import { icons } from "../../../base/icons.jsx";
import { say } from "../../../base/language.js";
import { useAwaited } from "../../../engine/use-awaited.js";
import { codeLanguage } from "../../../sandbox/CodeLanguage.jsx";
import { Code } from "../Blocks.jsx";

/** @import { Sources } from "../../../base/generated/bridge.js" */

/**
 * Plain until its colours have loaded.
 * @param {{ sources: Sources }} props
 */
export function Listing({ sources }) {
  const language = codeLanguage.value;
  const source = sources[language];
  const { value: coloured } = useAwaited(
    async () => (await import("./colours.jsx")).colouredLines(source, language),
    [source],
  );
  return <Code class="course-listing" text={source} coloured={coloured} />;
}

/**
 * Code that would give the answer away, with what can be done to it.
 * @param {{ summary: string, sources: Sources, runLabel: string,
 *   onUse: (use: "run" | "score") => void }} props
 */
export function Folded({ summary, sources, runLabel, onUse }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="course-folded" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && (
        <>
          <div class="row">
            <Button icon={icons.play} onClick={() => onUse("run")}>
              {runLabel}
            </Button>
            <Button onClick={() => onUse("score")}>{say("Score it", "评测")}</Button>
          </div>
          <Listing sources={sources} />
        </>
      )}
    </details>
  );
}
