// Registers the service worker that stores the site for offline use. Over plain HTTP there is no
// service worker, and the game runs without one.

import { SITE } from "../address.js";

/** @type {ServiceWorkerContainer | undefined} */
export let serviceWorkers;
try {
  serviceWorkers = navigator.serviceWorker;
} catch {
  // A sandboxed iframe throws on reading `navigator.serviceWorker`.
}

/**
 * Puts the downloaded module in the service worker's cache, to save a second download. The
 * browser's HTTP cache may refuse so large a file.
 * @param {URL} url
 * @param {Uint8Array<ArrayBuffer>[]} chunks
 */
export async function handOver(url, chunks) {
  try {
    if (!serviceWorkers || (await registration())?.active) return;
    const cache = await caches.open(`connect-four ${SITE}`);
    await cache.put(url, new Response(new Blob(chunks)));
  } catch {
    // Storage is full or blocked.
  }
}

/** Starts storing the server's version, unless it is already stored. A failure changes nothing. */
export async function storeNewestVersion() {
  try {
    const installed = await registration();
    if (installed) await installed.update();
    else await serviceWorkers?.register(new URL("sw.js", SITE), { updateViaCache: "none" });
  } catch {
    // The server is unreachable, or storage is blocked.
  }
}

/** Returns this site's service worker registration, and never that of a site in a parent folder. */
export async function registration() {
  const found = await serviceWorkers?.getRegistration(SITE).catch(() => undefined);
  return found?.scope === SITE.href ? found : undefined;
}
