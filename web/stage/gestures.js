// Gestures can come faster than Python answers, and each must see what the one before did.

import { oncePerObject } from "../base/caches.js";

/** @import { Host } from "../base/view.js" */

/** Pixels that a pointer may slip while it taps. */
export const TAP_SLACK = 6;

/** By the signal of the moment, which all hosts and the page around them share. */
const queueOf = oncePerObject(() => /** @type {(() => Promise<void>)[]} */ ([]));
let beginning = false;

/** @param {Pick<Host, "moment">} host */
export const isBusy = (host) => queueOf(host.moment).length > 0;

/**
 * Runs a gesture once all earlier ones have ended, so at once if there are none. It is dropped
 * only if another document opens first. A call from inside a gesture, before its first `await`, runs
 * at once, as when a key is passed on to the page. Awaiting a later such call would deadlock.
 * @template Result
 * @param {Pick<Host, "moment">} host
 * @param {() => Result} gesture
 * @returns {Promise<Awaited<Result> | undefined>}
 */
export function inTurn(host, gesture) {
  if (beginning) return Promise.resolve(gesture());
  const queue = queueOf(host.moment);
  const opening = host.moment.peek()?.opening;
  return new Promise((resolve) => {
    async function run() {
      let result;
      try {
        result = opening === host.moment.peek()?.opening ? await begin(gesture) : undefined;
      } catch (error) {
        reportError(error);
      }
      queue.shift();
      resolve(result);
      queue[0]?.();
    }
    if (queue.push(run) === 1) run();
  });
}

/**
 * @template Result
 * @param {() => Result} gesture
 */
function begin(gesture) {
  beginning = true;
  try {
    return gesture();
  } finally {
    beginning = false;
  }
}
