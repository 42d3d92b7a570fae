// Inside index.html: fetches the page's script and styles, which are compressed like every asset.
import { AssetError, loadAssets } from "../engine/assets.js";

const outline = /** @type {Window & { showFailure?: () => void }} */ (window);
const bar = /** @type {HTMLProgressElement} */ (document.getElementById("outline-wait"));

const download = () =>
  loadAssets(["page.css", "page.js"], (fraction) => {
    bar.value = fraction;
  });

/**
 * @param {"style" | "script"} tag
 * @param {ArrayBuffer} bytes
 */
function insert(tag, bytes) {
  const textContent = new TextDecoder().decode(bytes);
  document.head.append(Object.assign(document.createElement(tag), { textContent }));
}

async function boot() {
  // Try again reloads, which would find a cached login page again. A second try goes past it.
  const [styles, script] = await download().catch((error) => {
    if (error instanceof AssetError && error.fault === "stalled") throw error;
    return download();
  });
  insert("style", styles);
  insert("script", script);
  if (!document.getElementById("app")?.hasChildNodes()) throw new Error("The page did not start");
}

boot().catch((error) => {
  console.warn(error);
  outline.showFailure?.();
});
