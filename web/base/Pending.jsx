import { Callout } from "./controls.jsx";
import { localize, say } from "./language.js";

/**
 * Stands in for something that `useAwaited` has not delivered.
 * @param {{ failure?: import("./types.js").Text }} props
 */
export function Pending({ failure }) {
  if (failure) return <Callout tone="bad">{localize(failure)}</Callout>;
  return <p class="muted">{say("One moment…", "请稍候…")}</p>;
}
