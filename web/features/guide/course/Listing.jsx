import { useState } from "preact/hooks";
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
 * @param {{ summary: string, sources: Sources, children: import("preact").ComponentChildren }} props
 */
export function Folded({ summary, sources, children }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="course-folded" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && (
        <>
          <div class="row">{children}</div>
          <Listing sources={sources} />
        </>
      )}
    </details>
  );
}
