// Moves the page to a version that the service worker has finished storing.

import { isKiosk } from "../address.js";
import { root } from "../parts.js";
import { registration, serviceWorkers } from "./install.js";

/** Asks a version that is waiting to take over, and says whether there is one. */
export async function askForWaitingVersion() {
  const waiting = (await registration())?.waiting;
  waiting?.postMessage({ type: "take-over", isKiosk: isKiosk() });
  return Boolean(waiting);
}

/**
 * Outside the kiosk, a visit begins by taking any version that is waiting. A page that is left
 * behind by one reloads, but never in front of a player.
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
