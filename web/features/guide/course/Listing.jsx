import { useState } from "preact/hooks";
import { Button } from "../../../base/controls.jsx";
import { icons } from "../../../base/icons.jsx";
import { say } from "../../../base/language.js";
import { copyAndTell } from "../../../base/transfer.js";
import { useAwaited } from "../../../engine/use-awaited.js";
import { codeLanguage } from "../../../sandbox/CodeLanguage.jsx";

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
  const lines = source.trimEnd().split("\n");
  return (
    <div class="guide-code course-listing">
      <pre>
        {lines.map((line, at) => (
          <span key={at} style={{ "--indent": `${line.search(/\S|$/)}ch` }}>
            {coloured?.[at] ?? line}
            {"\n"}
          </span>
        ))}
      </pre>
      <Button icon={icons.copy} label={say("Copy", "复制")} onClick={() => copyAndTell(source)} />
    </div>
  );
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
          <div class="course-actions">{children}</div>
          <Listing sources={sources} />
        </>
      )}
    </details>
  );
}
