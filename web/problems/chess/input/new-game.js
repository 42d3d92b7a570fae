import { inTurn } from "../../../stage/gestures.js";

/** @import { BoardHost } from "../types.js" */

export const EMPTY_BOARD = "7 9\n0\n0\n";

/**
 * @param {BoardHost} host
 * @param {number} pairs
 */
export const startPuzzle = (host, pairs) =>
  inTurn(host, () =>
    host.generate(EMPTY_BOARD, "new_puzzle", pairs, Math.floor(Math.random() * 1e9)),
  );
