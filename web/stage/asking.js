import { effect, untracked } from "@preact/signals";
import { Refusal } from "../engine/client.js";

/** @typedef {[query: string, ...args: unknown[]]} Question */

/**
 * Keeps a signal at Python's answer to a changing question: one question is under way at a time,
 * and the next is the newest. Returns the way to stop.
 * @template Answer
 * @param {Pick<import("../base/view.js").Host<unknown, unknown, any>, "ask" | "moment">} host
 * @param {import("@preact/signals").Signal<Answer | null>} answer
 * @param {() => Question | null} question
 * @param {(asked: Question, latest: Question) => boolean} [standsIn] Whether an overtaken answer
 *   is worth showing meanwhile.
 */
export function keepAsking(host, answer, question, standsIn = () => false) {
  /** @type {Question | null} */
  let latest = null;
  let asking = false;

  async function ask() {
    const asked = latest;
    if (asking || !asked) return;
    asking = true;
    /** @type {Answer | null} */
    let reply = null;
    try {
      reply = /** @type {Answer | null} */ (await host.ask(...asked));
    } catch (error) {
      if (!(error instanceof Refusal)) reportError(error);
    }
    asking = false;
    if (latest && (asked === latest || standsIn(asked, latest))) answer.value = reply;
    if (asked !== latest) await ask();
  }

  return effect(() => {
    latest = host.moment.value && question();
    if (latest) untracked(ask);
    else answer.value = null;
  });
}
