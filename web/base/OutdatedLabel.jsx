import { say } from "./language.js";

/**
 * Stands beside a result for which `isOutdated` holds.
 * @param {{ children?: import("preact").ComponentChildren }} props Other words than the usual.
 */
export function OutdatedLabel({ children = say("Outdated", "未更新") }) {
  return (
    <span class="badge" data-testid="outdated-label">
      {children}
    </span>
  );
}
