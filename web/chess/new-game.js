/** @import { BoardHost } from "./types.js" */

export const EMPTY_BOARD = "7 9\n0\n0\n";

/**
 * @param {BoardHost} host
 * @param {number} pairs
 */
export async function startPuzzle(host, pairs) {
  const puzzle = await host.ask("new_puzzle", pairs, Math.floor(Math.random() * 1e9));
  if (puzzle) await host.startNew(puzzle);
}
