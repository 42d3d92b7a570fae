// The page's side of the service worker: installs it, and moves to a new deployment when asked.
import { signal } from "@preact/signals";
import { manifest } from "../../engine/assets.js";

/** How long a page waits to be reloaded into a new version, before it starts as it is. */
const SWITCH_MILLISECONDS = 5000;

/** The single file, for download; null inside that file. */
export const offlineCopyUrl = manifest.offlineCopy;
export const isSingleFile = offlineCopyUrl === null;

/** The address of our licence and the notices of all that we bundle. */
export function noticesUrl() {
  const inside = document.getElementById("notices")?.textContent;
  if (!inside) return "NOTICES.txt";
  return URL.createObjectURL(new Blob([inside], { type: "text/plain;charset=utf-8" }));
}

/** A newer deployment that is stored in full and waits its turn. */
export const waitingVersion = signal(/** @type {ServiceWorker | null} */ (null));

/** Whether the whole site is stored, so that it opens with no network. */
export const isStored = signal(false);

/** Stores the site for use with no network. Call it once the page is ready, so as not to delay it. */
export async function startOffline() {
  if (isSingleFile) return;
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    const look = () => {
      // The very first version also passes through "waiting", with nothing to replace.
      waitingVersion.value = registration.active && registration.waiting;
      registration.installing?.addEventListener("statechange", look);
    };
    registration.addEventListener("updatefound", look);
    look();
    await navigator.serviceWorker.ready;
    isStored.value = true;
  } catch {
    // Plain HTTP has no service workers, and blocked storage refuses them. The rest still works.
  }
}

/**
 * Reloads into the waiting version, unless another tab still runs on the present one.
 * @param {ServiceWorker} version
 * @returns {Promise<boolean>} Whether it will.
 */
export function switchTo(version) {
  const { port1, port2 } = new MessageChannel();
  version.postMessage("take over", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data: agreed }) => {
      const reloadWhenActive = () => version.state === "activated" && location.reload();
      if (agreed) {
        version.addEventListener("statechange", reloadWhenActive);
        reloadWhenActive();
      }
      resolve(agreed);
    };
  });
}

/**
 * Reloading does not end a service worker's turn, but people expect it to bring the new version.
 * Downloads wait for this, since those that are under way during a switch can fail.
 */
export function switchBeforeWorkStarts() {
  const giveUp = new Promise((resolve) => setTimeout(resolve, SWITCH_MILLISECONDS));
  async function trySwitch() {
    if (isSingleFile || !navigator.serviceWorker.controller) return;
    const registration = await navigator.serviceWorker.getRegistration();
    const ours = registration?.scope === new URL(".", location.href).href;
    if (ours && registration.waiting && (await switchTo(registration.waiting))) await giveUp;
  }
  // It fails where startOffline does, and with as little harm.
  return Promise.race([trySwitch().catch(() => {}), giveUp]);
}
