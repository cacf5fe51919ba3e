// Moves the page to a version that the service worker has finished storing.

import { isKiosk } from "../address.js";
import { root } from "../parts.js";
import { registration, serviceWorkers } from "./install.js";

/** Asks a waiting service worker to take over, and returns whether there is one. */
export async function askForWaitingVersion() {
  const waiting = (await registration())?.waiting;
  waiting?.postMessage({ type: "take-over", isKiosk: isKiosk() });
  return Boolean(waiting);
}

/**
 * Activates any waiting version at the start of a visit, outside kiosk mode. A page whose service
 * worker is replaced reloads, but only while it is hidden or still loading.
 */
export function takeNewVersionOnArrival() {
  if (!serviceWorkers?.controller) return;
  const reloadUnseen = () => {
    if (document.hidden || root.dataset.state === "loading") location.reload();
  };
  serviceWorkers.addEventListener("controllerchange", () => {
    document.addEventListener("visibilitychange", reloadUnseen);
    reloadUnseen();
  });
  askForWaitingVersion();
}
