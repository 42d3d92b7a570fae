// The page's side of the engines: starts their worker, calls it, and replaces it when it dies.
import { batch, signal } from "@preact/signals";
import { wrap } from "comlink";
import { text } from "../base/language.js";
import { AssetError, loadAssets } from "./assets.js";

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
  #remote = this.#start();
  /** @type {number[]} */
  #deaths = [];

  /**
   * Runs "module.function" of frostboard.app.bridge, as soon as Python is ready. Calls run in order.
   * @template {keyof Calls} Name
   * @param {Name} method
   * @param {Parameters<Calls[Name]>} args
   * @returns {Promise<ReturnType<Calls[Name]>>}
   */
  async call(method, ...args) {
    const argumentsJson = JSON.stringify(args);
    const life = this.#life.signal;
    const sent = this.#remote.then(async (remote) => await remote?.call(method, argumentsJson));
    const reply = await whileAlive(life, sent);
    if (reply === "dead" && !life.aborted) this.#takeOver();
    if (reply === "dead" || !reply) throw new EngineStopped();
    const { value, refusal } = revive(reply);
    if (refusal) throw new Refusal(refusal);
    return value;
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
    this.#life.abort();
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
      const { scriptUrl, runtime } = await loadRuntime(report);
      if (life.aborted) return;
      report(1);
      const worker = new Worker(scriptUrl, { name: "engine" });
      life.addEventListener("abort", () => worker.terminate());
      /** @type {Remote<EngineWorker>} */
      const remote = wrap(worker);
      await new Promise((resolve, reject) => {
        worker.onerror = (event) => reject(new Error(event.message ?? "Worker"));
        remote.start(runtime).then(resolve, reject);
      });
      if (life.aborted) return;
      worker.onerror = (event) => {
        event.preventDefault();
        if (!life.aborted) this.#takeOver();
      };
      this.status.value = { phase: "ready" };
      return remote;
    } catch (error) {
      if (life.aborted) return;
      // The bytes may be what is wrong, so a retry fetches them again.
      loading = undefined;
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

/** @type {ReturnType<typeof fetchRuntime> | undefined} */
let loading;
/** @type {(fraction: number) => void} */
let reportDownload;

/**
 * Loads once and keeps the bytes, so that a restart needs no network.
 * @param {(fraction: number) => void} report Takes the place of an earlier caller's.
 */
function loadRuntime(report) {
  reportDownload = report;
  loading ??= fetchRuntime();
  return loading;
}

async function fetchRuntime() {
  const names = ["pyodide.wasm", "stdlib.zip", "frostboard.zip", "engine/worker.js"];
  const download = new AbortController();
  let percent = 0;
  /** @param {number} fraction */
  const onProgress = (fraction) => {
    // Redrawing for each small chunk would take time from the start-up itself.
    if (Math.floor(fraction * 100) === percent) return;
    percent = Math.floor(fraction * 100);
    reportDownload(fraction);
  };
  try {
    const [wasm, stdlib, frostboard, script] = await loadAssets(names, onProgress, download.signal);
    const scriptUrl = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    return { scriptUrl, runtime: { wasm, stdlib, frostboard } };
  } finally {
    download.abort();
  }
}

/**
 * Not Promise.race with one long-lived promise, which would keep every reply in memory.
 * @template Value
 * @param {AbortSignal} life
 * @param {Promise<Value>} work
 * @returns {Promise<Value>}
 */
function whileAlive(life, work) {
  return new Promise((resolve, reject) => {
    const stop = () => reject(new EngineStopped());
    if (life.aborted) return stop();
    life.addEventListener("abort", stop);
    work.then(resolve, reject).finally(() => life.removeEventListener("abort", stop));
  });
}

/** @param {{ json: string, arrays: ArrayBufferView[] }} reply */
function revive({ json, arrays }) {
  if (!arrays.length) return JSON.parse(json);
  return JSON.parse(json, (_key, value) => arrays[value?.$array] ?? value);
}

/** @param {unknown} error */
function whyNotStarted(error) {
  const detail = (error instanceof Error ? error.message : String(error)).trim().split("\n").at(-1);
  if (error instanceof AssetError) {
    return text(
      `Python could not be downloaded (${detail}). Check the connection and try again. If the site has just been updated, reload the page.`,
      `无法下载 Python（${detail}）。请检查网络后重试；如果网站刚刚更新过，请刷新页面。`,
    );
  }
  return text(
    `This browser could not start Python (${detail}). Close other tabs and try again, or use a current Chrome, Edge or Firefox.`,
    `此浏览器无法启动 Python（${detail}）。请关闭其他标签页后重试，或改用新版 Chrome、Edge 或 Firefox。`,
  );
}
