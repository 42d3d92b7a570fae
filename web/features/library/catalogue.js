import { useAwaited } from "../../engine/use-awaited.js";

/** @import { Text } from "../../base/types.js" */
/** @import { ProblemCalls } from "../../workspace/parts.js" */

/**
 * The open problem's examples and generator families.
 * @param {ProblemCalls} workspace
 */
export function useCatalogue(workspace) {
  const { id } = workspace.problem.value;
  return useAwaited(() => workspace.engine.call("library.catalogue", id), [id]);
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => Text} headingOf
 * @returns {{ heading: Text, items: Item[] }[]} In the order of first appearance.
 */
export function underHeadings(items, headingOf) {
  const headings = new Map(items.map((item) => [headingOf(item).en, headingOf(item)]));
  return [...headings.values()].map((heading) => ({
    heading,
    items: items.filter((item) => headingOf(item).en === heading.en),
  }));
}
