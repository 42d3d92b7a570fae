import { Logo } from "../../base/Logo.jsx";
import { localize, say } from "../../base/language.js";
import "./embed.css";

/** @param {{ name: import("../../base/types.js").Text }} props */
export function EmbedBar({ name }) {
  const fragment = location.hash
    .slice(1)
    .split("&")
    .filter((part) => !/^embed(=|$)/.test(part));
  return (
    <header class="embed-bar">
      <Logo />
      <h1>{localize(name)}</h1>
      <a href={`#${fragment.join("&")}`} target="_blank" rel="noopener">
        {say("Open in Frostboard", "在 Frostboard 中打开")}
      </a>
    </header>
  );
}
