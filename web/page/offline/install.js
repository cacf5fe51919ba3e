// Has the service worker keep the site on the device. Plain HTTP has none, and plays without.

import { SITE } from "../address.js";

/** @type {ServiceWorkerContainer | undefined} */
export let serviceWorkers;
try {
  serviceWorkers = navigator.serviceWorker;
} catch {
  // A sandboxed frame may not even ask.
}

/**
 * Saves the service worker a second download: the browser's own cache may refuse so large a file.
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

/** Starts storing the server's version, unless that is done. A failure leaves all as it was. */
export async function storeNewestVersion() {
  try {
    const installed = await registration();
    if (installed) await installed.update();
    else await serviceWorkers?.register(new URL("sw.js", SITE), { updateViaCache: "none" });
  } catch {
    // The server is away, or storage is blocked.
  }
}

/** This site's own, and not that of a site in a folder above it. */
export async function registration() {
  const found = await serviceWorkers?.getRegistration(SITE).catch(() => undefined);
  return found?.scope === SITE.href ? found : undefined;
}
