// The page's side of the service worker: installs it, and watches for a new deployment.
import { signal } from "@preact/signals";
import { manifest } from "../../engine/assets.js";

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
