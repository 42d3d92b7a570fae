import { effect, untracked } from "@preact/signals";

/**
 * Keeps a signal at Python's answer to a changing question: one question is under way at a time,
 * and the next is the newest. Returns the way to stop.
 * @template Answer
 * @param {{ moment: { value: unknown } }} host
 * @param {import("@preact/signals").Signal<Answer | null>} answer
 * @param {() => (() => Promise<Answer | null>) | null} question Gives the way to ask it, if any.
 * @param {() => unknown} [topic] An overtaken answer on the same topic is shown meanwhile.
 */
export function keepAsking(host, answer, question, topic = Symbol) {
  /** @type {{ send: () => Promise<Answer | null>, topic: unknown } | null} */
  let latest = null;
  let asking = false;

  async function ask() {
    const asked = latest;
    if (asking || !asked) return;
    asking = true;
    const reply = await asked.send().catch(reportError);
    asking = false;
    if (asked.topic === latest?.topic) answer.value = reply ?? null;
    if (asked !== latest) await ask();
  }

  return effect(() => {
    const send = host.moment.value ? question() : null;
    latest = send && { send, topic: topic() };
    if (latest) untracked(ask);
    else answer.value = null;
  });
}
