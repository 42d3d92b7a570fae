import { useAwaited } from "../../engine/use-awaited.js";

/** @import { Text } from "../../base/types.js" */
/** @import { ProblemCalls } from "../../workspace/parts.js" */

/** @typedef {{ id: string, group: Text, title: Text, notice: Text }} Card */
/** @typedef {{ id: string, section: Text, title: Text, body: Text, example: string }} Rule */
/**
 * @typedef {{ id: string, title: Text, sizeName: Text, minSize: number, defaultSize: number,
 *   maxSize: number }} Family
 */

/**
 * The open problem's examples, rules and generator families.
 * @param {ProblemCalls} workspace
 * @returns {{ value?: { examples: Card[], rules: Rule[], families: Family[] }, failure?: Text }}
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
