// Asks the browser for persistent storage. A browser that refuses still keeps an installed app's
// storage.

let hasAsked = false;
let wasRefused = false;
/** @type {(Event & { prompt?: () => Promise<unknown> }) | undefined} */
let installOffer;

// Chromium sends this event when the site can be installed, and no other browser does.
addEventListener("beforeinstallprompt", (event) => (installOffer = event));
addEventListener("appinstalled", () => (wasRefused = false));

export async function protectFiles() {
  if (hasAsked) return;
  hasAsked = true;
  // Over plain HTTP, `navigator.storage` is missing and the app cannot be installed, so that does
  // not count as a refusal.
  wasRefused = (await navigator.storage?.persist?.().catch(() => false)) === false;
}

export function mayClearFiles() {
  return wasRefused && matchMedia("(display-mode: browser)").matches;
}

/**
 * Opens the browser's install prompt, and returns whether there was one. A prompt opens only once.
 */
export function installApp() {
  const opened = installOffer?.prompt?.().catch(() => {});
  installOffer = undefined;
  return Boolean(opened);
}
