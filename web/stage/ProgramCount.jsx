import { formatNumber, say } from "../base/language.js";
import { heldIn } from "./program.js";

/**
 * The number that the user's program holds, to stand beside the true one.
 * @param {{ host: Pick<import("../base/view.js").Host, "program">, quantity: string }} props
 */
export function ProgramCount({ host, quantity }) {
  const held = heldIn(host.program.value, quantity);
  if (typeof held?.value !== "number") return null;
  const differs = held.differing.length > 0;
  return (
    <span
      class="program-count"
      data-testid="program-count"
      data-differs={differs || undefined}
      title={say(`${held.variable}, in your program`, `你的程序中的 ${held.variable}`)}
    >
      {differs ? "≠" : "="} <code>{held.variable}</code> <b>{formatNumber(held.value)}</b>
    </span>
  );
}
