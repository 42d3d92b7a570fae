import { Prose } from "../../base/controls.jsx";
import { localize } from "../../base/language.js";

/** Code on a line of its own is what a program prints. */
const OUTPUT_LINE = /\n`([^`]*)`(?=\n|$)/;
/** A formula does not break at these. Code keeps its plain spaces, since it may be copied. */
const OPERATOR = /`[^`]*`| ([×−+=<>≤/]) /g;

/** @param {{ words: import("../../base/types.js").Text | string }} props */
export function Words({ words }) {
  const parts = (typeof words === "string" ? words : localize(words)).split(OUTPUT_LINE);
  return parts.map((part, at) =>
    at % 2 ? <samp key={at}>{part}</samp> : <Stressed key={at} words={part.trim()} />,
  );
}

/** @param {{ words: string }} props */
function Stressed({ words }) {
  return words
    .replace(OPERATOR, (found, sign) => (sign ? `\u00a0${sign}\u00a0` : found))
    .split("**")
    .map((part, at) => {
      const prose = <Prose key={at}>{part}</Prose>;
      return at % 2 ? <strong key={at}>{prose}</strong> : prose;
    });
}
