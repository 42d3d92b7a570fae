import { Prose } from "../../base/controls.jsx";
import { localize } from "../../base/language.js";

/** Code on a line of its own is what a program prints. */
const OUTPUT_LINE = /\n`([^`]*)`(?=\n|$)/;
/** A formula or a cell does not break. Code keeps its plain spaces, since it may be copied. */
const UNBROKEN = /`[^`]*`|( [×−+=<>≤/] |\(\w+(?:, \w+)+\))/g;

/** @param {{ words: import("../../base/types.js").Text | string }} props */
export function Words({ words }) {
  const parts = (typeof words === "string" ? words : localize(words)).split(OUTPUT_LINE);
  return (
    <>
      {parts.map((part, at) =>
        at % 2 ? <samp key={at}>{part}</samp> : <Stressed key={at} words={part.trim()} />,
      )}
    </>
  );
}

/** @param {{ words: string }} props */
function Stressed({ words }) {
  const parts = words
    .replace(UNBROKEN, (found, whole) => whole?.replaceAll(" ", "\u00a0") ?? found)
    .split("**");
  return (
    <>
      {parts.map((part, at) =>
        at % 2 ? (
          <strong key={at}>
            <Prose>{part}</Prose>
          </strong>
        ) : (
          <Prose key={at}>{part}</Prose>
        ),
      )}
    </>
  );
}
