// The page's side of the engines: starts their worker, calls it, and replaces it when it dies.
import { batch, signal } from "@preact/signals";
import { proxy, releaseProxy, wrap } from "comlink";
import { unlessAborted } from "../base/aborting.js";
import { text } from "../base/language.js";
import { loadAssets, manifest } from "./assets.js";
import { answerRecordedApart, Recording } from "./recording.js";
import { revive } from "./replies.js";
import { forgetRuntime, loadPart, loadRuntime, whyNotStarted } from "./runtime.js";

/** @import { Remote } from "comlink" */
/** @import { Calls, Rejection, Text } from "../base/generated/bridge.js" */
/** @import { EngineWorker } from "./worker.js" */

/**
 * @typedef {{ phase: "loading", fraction: number } | { phase: "ready" }
 *   | { phase: "failed", reason: Text }} EngineStatus
 */

/** An input that kills Python would kill each successor too, so only so many take over. */
const TAKEOVERS = 2;
const TAKEOVER_WINDOW_MILLISECONDS = 5 * 60_000;

export const UNAVAILABLE = text(
  "This could not be loaded. Check the connection and try again. If the site has just been updated, reload the page.",
  "加载失败，请检查网络后重试；如果网站刚刚更新过，请刷新页面。",
);

/** Python turned down something that the user gave it. */
export class Refusal extends Error {
  /** @param {Rejection} refusal */
  constructor({ message, span, fix }) {
    super(message.en);
    this.text = message;
    this.span = span;
    this.fix = fix;
  }
}

/** The call has no answer, because its worker was stopped, died, or never started. */
export class EngineStopped extends Error {}

export class Engine {
  status = signal(/** @type {EngineStatus} */ ({ phase: "loading", fraction: 0 }));
  /** Aborted when the present worker's life ends. */
  #life = new AbortController();
  /** @type {Promise<Remote<EngineWorker> | undefined>} */
  #remote;
  /** @type {number[]} */
  #deaths = [];
  /** Whether the recording answers in Python's place, which it does until Python first is ready. */
  #standingIn;
  /** @type {Promise<Recording | undefined> | undefined} */
  #recording;
  /** @type {Promise<unknown> | undefined} Python has run the last example that was opened for it. */
  #caughtUp;

  /** @param {{ recorded?: boolean }} [options] Whether to play the opening examples at once. */
  constructor({ recorded = false } = {}) {
    this.#standingIn = recorded;
    this.#remote = this.#start();
  }

  /**
   * Runs "module.function" of frostboard.app.bridge, as soon as Python is ready. Until then,
   * the calls that the build has recorded are answered at once. Calls to one module run in order.
   * @template {keyof Calls} Name
   * @param {Name} method
   * @param {Parameters<Calls[Name]>} args
   * @returns {Promise<ReturnType<Calls[Name]>>}
   */
  async call(method, ...args) {
    const life = this.#life.signal;
    const recording = this.#recording && (await this.#recording);
    const apart = this.#standingIn ? answerRecordedApart(method, args) : undefined;
    if (apart) return apart.catch(() => this.#send(life, method, args));
    const answer = this.#standingIn ? recording?.answer(method, args) : undefined;
    if (answer === undefined) return this.#send(life, method, args);
    if (method === "live.load") this.#catchUp(recording);
    return /** @type {ReturnType<Calls[Name]>} */ (answer);
  }

  /**
   * @param {AbortSignal} life
   * @param {keyof Calls} method
   * @param {unknown[]} args
   */
  async #send(life, method, args) {
    if (life.aborted) throw new EngineStopped();
    const file = args[0] instanceof Uint8Array ? [args[0]] : [];
    const argumentsJson = JSON.stringify(args.slice(file.length));
    const sent = this.#remote.then(
      async (remote) => await remote?.call(method, argumentsJson, file),
    );
    const reply = await unlessAborted(life, sent);
    if (reply === "dead" && !life.aborted) this.#takeOver();
    if (reply === "dead" || !reply) throw new EngineStopped();
    if (reply === "part unavailable") {
      throw new Refusal({ message: UNAVAILABLE, span: null, fix: null });
    }
    const { value, refusal } = revive(reply);
    if (refusal) throw new Refusal(refusal);
    return value;
  }

  /**
   * Queues the run that the page has open, ahead of whatever will be asked about it.
   * @param {Recording} [recording]
   */
  #catchUp(recording) {
    if (!recording?.open) return;
    this.#caughtUp = this.#send(this.#life.signal, "takeover.catch_up", recording.open).catch(
      (error) => error instanceof EngineStopped || reportError(error),
    );
  }

  /**
   * The recording plays on until Python can answer without a pause.
   * @param {AbortSignal} life
   */
  async #handOver(life) {
    for (let awaited; awaited !== this.#caughtUp; ) {
      awaited = this.#caughtUp;
      await awaited;
    }
    if (life.aborted) return;
    this.#standingIn = false;
    this.#recording = undefined;
    this.status.value = { phase: "ready" };
  }

  /** Kills Python, with whatever it is doing and all that it holds, and starts it anew. */
  restart() {
    this.dispose();
    this.#life = new AbortController();
    // Whoever reacts to the new status must already be calling the new worker.
    batch(() => {
      this.#remote = this.#start();
    });
  }

  dispose() {
    this.#life.abort(new EngineStopped());
  }

  /** @returns {Promise<Remote<EngineWorker> | undefined>} */
  async #start() {
    const life = this.#life.signal;
    /** @param {number} fraction */
    const report = (fraction) => {
      if (!life.aborted) this.status.value = { phase: "loading", fraction };
    };
    try {
      report(0);
      // First, since on a slow line Python's megabytes would hold up the picture.
      if (this.#standingIn) {
        const recording = keptOrLoaded(this.#recording);
        this.#recording = recording.catch(() => undefined);
        await recording.then((loaded) => this.#catchUp(loaded));
      }
      const { scriptUrl, runtime } = loadRuntime(report);
      const arrived = runtime.then(() => report(1));
      const address = await Promise.race([scriptUrl, arrived.then(() => scriptUrl)]);
      if (life.aborted) return;
      const worker = new Worker(address, { name: "engine" });
      /** @type {Remote<EngineWorker>} */
      const remote = wrap(worker);
      life.addEventListener("abort", () => {
        remote[releaseProxy]();
        worker.terminate();
      });
      // A failed download is told to the user here. The worker is then stopped, still waiting.
      const giveRuntime = proxy(() => new Promise((resolve) => runtime.then(resolve, () => {})));
      await new Promise((resolve, reject) => {
        worker.onerror = (event) => reject(new Error(event.message ?? "Worker"));
        arrived.catch(reject);
        remote.start(manifest.version, giveRuntime, proxy(loadPart)).then(resolve, reject);
      });
      if (life.aborted) return;
      worker.onerror = (event) => {
        event.preventDefault();
        if (!life.aborted) this.#takeOver();
      };
      this.#handOver(life);
      return remote;
    } catch (error) {
      if (life.aborted) return;
      forgetRuntime();
      this.#fail(whyNotStarted(error));
    }
  }

  #takeOver() {
    const now = performance.now();
    const recent = this.#deaths.filter((time) => now - time < TAKEOVER_WINDOW_MILLISECONDS);
    this.#deaths = [...recent, now];
    if (recent.length < TAKEOVERS) return this.restart();
    this.#fail(
      text(
        "Python keeps stopping, probably for lack of memory. Close other tabs or use a smaller input.",
        "Python 多次意外退出，可能是内存不足。请关闭其他标签页，或换一个小一些的输入。",
      ),
    );
  }

  /** @param {Text} reason */
  #fail(reason) {
    this.dispose();
    this.status.value = { phase: "failed", reason };
  }
}

/** @param {Promise<Recording | undefined>} [earlier] */
async function keptOrLoaded(earlier) {
  return (await earlier) ?? new Recording((await loadAssets(["recordings"]))[0]);
}
