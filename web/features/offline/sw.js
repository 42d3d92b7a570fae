// The service worker. It holds one whole deployment, and gives way to the next only when no open
// page still runs on its files.
import { cacheNames, clientsClaim } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";

/**
 * Written in front of this script by the build.
 * @typedef {object} Deployment
 * @property {string} version
 * @property {{ url: string, integrity: string }[]} essential
 * @property {string[]} optional
 */

const scope = /** @type {ServiceWorkerGlobalScope & { deployment: Deployment }} */ (
  /** @type {unknown} */ (self)
);
const { version, essential, optional } = scope.deployment;
const optionalUrls = new Set(optional.map((url) => new URL(url, scope.location.href).href));

addPlugins([
  {
    // A half-finished upload, or a stale proxy, fails the installation. The page is checked by its
    // version and not its hash, since some hosts add to HTML.
    async cacheWillUpdate({ request, response }) {
      const isPage = new URL(request.url).pathname.endsWith("/index.html");
      const fits = response.ok && (!isPage || (await response.clone().text()).includes(version));
      return fits ? response : null;
    },
  },
]);
precacheAndRoute(
  [
    { url: "index.html", revision: version },
    // The names under assets/ change with their contents, so the browser's own copy will do.
    ...essential.map((file) => ({
      ...file,
      revision: file.url.startsWith("assets/") ? null : version,
    })),
  ],
  { ignoreURLParametersMatching: [/./] },
);
clientsClaim();

registerRoute(
  ({ request }) => optionalUrls.has(request.url),
  new CacheFirst({
    plugins: [
      {
        // The page asks for a reload when what it got was damaged.
        cachedResponseWillBeUsed: async ({ request, cachedResponse }) =>
          request.cache === "reload" ? null : cachedResponse,
      },
    ],
  }),
);

scope.addEventListener("activate", (event) => event.waitUntil(dropOutdatedDownloads()));

// A page asks this version, while it waits, to take over. The reply says whether it will.
scope.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));

async function dropOutdatedDownloads() {
  const cache = await caches.open(cacheNames.runtime);
  for (const request of await cache.keys()) {
    if (!optionalUrls.has(request.url)) await cache.delete(request);
  }
}

/** @param {MessagePort} reply */
async function takeOverIfAlone(reply) {
  const pages = await scope.clients.matchAll({ includeUncontrolled: true });
  const alone = pages.filter((page) => page.url.startsWith(scope.registration.scope)).length <= 1;
  reply.postMessage(alone);
  if (alone) await scope.skipWaiting();
}
