// What the service worker answers. The build joins this folder's scripts into `sw.js`.

/* global HASHES, storeAllFiles, dropOtherVersions, answerWith */
/* global expectHeartbeat, kioskPage, isolated */

const sw = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

sw.addEventListener("install", (event) => event.waitUntil(storeAllFiles()));

sw.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherVersions().finally(() => sw.clients.claim()));
});

// All that the build did not make is left to the network: rooms, and the owner's files.
sw.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, searchParams } = new URL(request.url);
  const { scope } = sw.registration;
  if (request.method !== "GET" || !(origin + pathname).startsWith(scope)) return;
  const name = (origin + pathname).slice(scope.length) || "index.html";
  if (!Object.hasOwn(HASHES, name)) return;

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
 * Not while another tab runs the old version, unless a kiosk asks and that tab is out of sight:
 * the one from which the app was installed may stay open for months.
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
