// Inside index.html: fetches the page's script and styles, which are compressed like every asset.
import { AssetError, loadAssets, manifest } from "../engine/assets.js";
import { runChunk } from "../engine/chunks.js";
import { switchBeforeWorkStarts } from "../features/offline/switching.js";

const outline = /** @type {Window & { showFailure?: () => void }} */ (window);
const bar = /** @type {HTMLProgressElement} */ (document.getElementById("outline-wait"));

const download = () =>
  loadAssets(["page.css", "page.js"], (fraction) => {
    bar.value = fraction;
  });

async function boot() {
  if (manifest.offlineCopy) await switchBeforeWorkStarts();
  // Try again reloads, which would find a cached login page again. A second try goes past it.
  const [styles, script] = await download().catch((error) => {
    if (error instanceof AssetError && error.fault === "stalled") throw error;
    return download();
  });
  const textContent = new TextDecoder().decode(styles);
  document.head.append(Object.assign(document.createElement("style"), { textContent }));
  runChunk("page.js", script);
}

boot().catch((error) => {
  console.warn(error);
  document.getElementById("app")?.replaceChildren();
  outline.showFailure?.();
});
