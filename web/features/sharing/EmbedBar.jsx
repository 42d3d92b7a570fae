import { useSignal, useSignalEffect } from "@preact/signals";
import { Logo } from "../../base/Logo.jsx";
import { language, linkLanguage, localize, say } from "../../base/language.js";
import { pack } from "../../workspace/navigation.js";
import "./embed.css";

/** @import { Embedding } from "../../workspace/parts.js" */

/** @param {{ workspace: Embedding }} props */
export function EmbedBar({ workspace }) {
  const fragment = useSignal(fragmentAsItCame());
  // Packed ahead of the click: a tab that opens only after a wait is blocked as a pop-up.
  useSignalEffect(() => {
    void workspace.view.value;
    if (!workspace.described.value) return;
    const suffix = linkLanguage.value ? `&lang=${language.value}` : "";
    const lesson = { ...workspace.chapters.snapshot(), at: workspace.input.here() };
    workspace.busyWith(pack(workspace.engine, lesson)).then((packed) => {
      if (packed) fragment.value = packed + suffix;
    });
  });
  return (
    <header class="embed-bar">
      <Logo />
      <h1>{localize(workspace.problem.value.name)}</h1>
      <a href={fragment.value} target="_blank" rel="noopener">
        {say("Open in Frostboard", "在 Frostboard 中打开")}
      </a>
    </header>
  );
}

const fragmentAsItCame = () =>
  `#${location.hash
    .slice(1)
    .split("&")
    .filter((part) => !/^embed(=|$)/.test(part))
    .join("&")}`;
