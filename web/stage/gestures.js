// Gestures can come faster than Python answers, and each must see what the one before did.

import { oncePerObject } from "../base/caches.js";

/** @import { Host } from "../base/view.js" */

/** Pixels that a pointer may slip while it taps. */
export const TAP_SLACK = 6;

const queueOf = oncePerObject(() => /** @type {(() => Promise<void>)[]} */ ([]));

/** @param {Pick<Host, "moment">} host */
export const isBusy = (host) => queueOf(host).length > 0;

/**
 * Runs a gesture once all earlier ones have ended, so at once if there are none. It is dropped
 * only if another document opens first. A gesture must not wait for one that it queues.
 * @template Result
 * @param {Pick<Host, "moment">} host
 * @param {() => Result} gesture
 * @returns {Promise<Awaited<Result> | undefined>}
 */
export function inTurn(host, gesture) {
  const queue = queueOf(host);
  const opening = host.moment.peek()?.opening;
  return new Promise((resolve) => {
    async function run() {
      let result;
      try {
        result = opening === host.moment.peek()?.opening ? await gesture() : undefined;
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
