// Tells the service worker that the main thread still runs. `sw/rescue.js` acts when it does not.

import { serviceWorkers } from "../offline/install.js";
import { root } from "../parts.js";

const BEAT_EVERY_MS = 2000;
const TIMEOUT_SECONDS = 5;
/**
 * Start-up blocks a slow tablet's main thread for a long time. This limit must stay under the 30
 * seconds after which the browser ends an idle service worker.
 */
const STARTING_TIMEOUT_SECONDS = 25;
const SAMPLE_EVERY_MS = 100;

/** This is the longest time for which the main thread was blocked during start-up. */
let longestStallSeconds = 0;

export function sendHeartbeats() {
  if (!serviceWorkers) return;
  timeTheStart();
  setInterval(beat, BEAT_EVERY_MS);
  // Input can cause slow frames, so a heartbeat at each input gives them the whole timeout.
  for (const type of ["pointerup", "keydown"]) addEventListener(type, beat, true);
  document.addEventListener("visibilitychange", beat);
  serviceWorkers.addEventListener("controllerchange", beat);
  beat();
}

/**
 * Measures main-thread stalls during start-up. Start-up is the game's hardest work, so it shows how
 * slow the device is.
 */
function timeTheStart(since = performance.now()) {
  const now = performance.now();
  longestStallSeconds = Math.max(longestStallSeconds, (now - since) / 1000);
  if (root.dataset.state === "loading") setTimeout(timeTheStart, SAMPLE_EVERY_MS, now);
  else beat();
}

function beat() {
  const forThisDevice = Math.max(
    TIMEOUT_SECONDS,
    Math.ceil(BEAT_EVERY_MS / 1000 + 3 * longestStallSeconds),
  );
  const patience = Math.min(
    root.dataset.state === "playing" ? forThisDevice : Infinity,
    STARTING_TIMEOUT_SECONDS,
  );
  serviceWorkers?.controller?.postMessage({
    type: "heartbeat",
    // A hidden page's timers may not run at all, so 0 turns the timeout off.
    nextWithinSeconds: document.hidden ? 0 : patience,
    isIsolated: crossOriginIsolated,
  });
}
