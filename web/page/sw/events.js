// Handles the service worker's events. The build joins this folder's scripts into `sw.js`.

/* global HASHES, storeAllFiles, dropOtherVersions, answerWith */
/* global expectHeartbeat, kioskPage, isolated */

const sw = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

sw.addEventListener("install", (event) => event.waitUntil(storeAllFiles()));

sw.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherVersions().finally(() => sw.clients.claim()));
});

// Requests for anything but the build's files, such as rooms and the owner's files, go to the
// network.
sw.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, searchParams } = new URL(request.url);
  const { scope } = sw.registration;
  if (request.method !== "GET" || !(origin + pathname).startsWith(scope)) return;
  const name = (origin + pathname).slice(scope.length) || "index.html";
  if (!Object.hasOwn(HASHES, name)) return;

  // A browser may have emptied the cache, and a page that asks only for its own files would leave
  // the computer's missing. Without a server, the next visit tries again.
  if (name === "index.html") event.waitUntil(storeAllFiles().catch(() => {}));
  const file = answerWith(name);
  if (name === "index.html" && searchParams.has("kiosk")) event.respondWith(file.then(kioskPage));
  else event.respondWith(request.destination === "worker" ? file.then(isolated) : file);
});

sw.addEventListener("message", (event) => {
  const { data, source } = event;
  if (!(source instanceof Client)) return;
  if (data.type === "heartbeat")
    expectHeartbeat(source.id, data.nextWithinSeconds, data.isIsolated);
  if (data.type === "take-over") event.waitUntil(takeOver(source.id, data.isKiosk));
});

/**
 * Activates this version, unless another tab runs the old version. When a kiosk asks, hidden tabs
 * are ignored, because the tab from which the app was installed may stay open for months.
 * @param {string} askerId
 * @param {boolean} isKiosk
 */
async function takeOver(askerId, isKiosk) {
  const pages = await sw.clients.matchAll({ type: "window", includeUncontrolled: true });
  const others = pages.filter(
    ({ id, url }) => id !== askerId && url.startsWith(sw.registration.scope),
  );
  if (others.every((page) => isKiosk && page.visibilityState === "hidden")) sw.skipWaiting();
}
