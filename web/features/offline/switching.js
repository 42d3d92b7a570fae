// Moves to a new deployment that the service worker has stored.

/** How long a page waits to be reloaded into a new version, before it starts as it is. */
const SWITCH_MILLISECONDS = 5000;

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
 * The page's script is fetched only after this, since downloads during a switch can fail.
 */
export function switchBeforeWorkStarts() {
  const giveUp = new Promise((resolve) => setTimeout(resolve, SWITCH_MILLISECONDS));
  async function trySwitch() {
    if (!navigator.serviceWorker.controller) return;
    const registration = await navigator.serviceWorker.getRegistration();
    const ours = registration?.scope === new URL(".", location.href).href;
    if (ours && registration.waiting && (await switchTo(registration.waiting))) await giveUp;
  }
  // It fails where there are no service workers, and then there is nothing to switch to.
  return Promise.race([trySwitch().catch(() => {}), giveUp]);
}
