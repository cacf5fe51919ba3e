// Asks the browser not to clear the site's storage. A browser that refuses spares an installed app.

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
  // Over plain HTTP there is no way to ask, and no way to install either.
  wasRefused = (await navigator.storage?.persist?.().catch(() => false)) === false;
}

export function mayClearFiles() {
  return wasRefused && matchMedia("(display-mode: browser)").matches;
}

/** Returns whether the browser has an offer to install that a page may open. Each opens once. */
export function installApp() {
  const opened = installOffer?.prompt?.().catch(() => {});
  installOffer = undefined;
  return Boolean(opened);
}
