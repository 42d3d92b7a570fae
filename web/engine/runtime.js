// The bytes that the engines' workers start from. They are kept, so that a restart needs no network.
import { text } from "../base/language.js";
import { AssetError, downloadSize, loadAssets } from "./assets.js";

const RUNTIME = ["pyodide.wasm", "stdlib.zip", "frostboard.zip"];
const SCRIPT = "engine/worker.js";
export const runtimeBytes = () => downloadSize([SCRIPT, ...RUNTIME]);

/** @type {Map<string, Promise<ArrayBuffer | null>>} */
const parts = new Map();

/** @type {{ scriptUrl: Promise<string>, runtime: ReturnType<typeof fetchRuntime> } | undefined} */
let loading;
/** @type {(fraction: number) => void} */
let reportDownload;

/**
 * The worker's script comes apart, so that the worker can get ready while the rest is unpacked.
 * @param {(fraction: number) => void} report Takes the place of an earlier caller's.
 */
export function loadRuntime(report) {
  reportDownload = report;
  loading ??= { scriptUrl: fetchScript(), runtime: fetchRuntime() };
  return loading;
}

async function fetchScript() {
  const [script] = await loadAssets([SCRIPT]);
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

async function fetchRuntime() {
  let percent = 0;
  /** @param {number} fraction */
  const onProgress = (fraction) => {
    // Redrawing for each small chunk would take time from the start-up itself.
    if (Math.floor(fraction * 100) === percent) return;
    percent = Math.floor(fraction * 100);
    reportDownload(fraction);
  };
  const [wasm, stdlib, frostboard] = await loadAssets(RUNTIME, onProgress);
  return { wasm, stdlib, frostboard };
}

/** The bytes may be what is wrong, so the next start fetches them again. */
export function forgetRuntime() {
  loading = undefined;
}

/**
 * A part of the package that Python has found it lacks (py/builder/parts.py), or null.
 * @param {string} name
 */
export function loadPart(name) {
  const part =
    parts.get(name) ??
    loadAssets([`${name}.zip`]).then(
      ([bytes]) => bytes,
      () => {
        parts.delete(name);
        return null;
      },
    );
  parts.set(name, part);
  return part;
}

/** @param {unknown} error */
export function whyNotStarted(error) {
  const detail = (error instanceof Error ? error.message : String(error)).trim().split("\n").at(-1);
  if (error instanceof AssetError && error.fault === "stalled") {
    return text(
      "Python's download has stalled. Check the connection and try again.",
      "Python 的下载卡住了，请检查网络后重试。",
    );
  }
  if (error instanceof AssetError && error.fault === "web page") {
    return text(
      "A web page came in place of Python. If this network needs a login, log in and try again. Otherwise reload.",
      "下载 Python 时收到的却是一个网页。如果网络需要登录，请登录后重试；否则请刷新页面。",
    );
  }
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
