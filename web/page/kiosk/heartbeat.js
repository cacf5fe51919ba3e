// Tells the service worker that the main thread still runs. `sw/rescue.js` acts when it does not.

import { serviceWorkers } from "../offline/install.js";
import { root } from "../parts.js";

const BEAT_EVERY_MS = 2000;
const PATIENCE_SECONDS = 5;
/** Starting holds a slow tablet's thread for long. An idle service worker is ended after 30. */
const STARTING_PATIENCE_SECONDS = 25;
const SAMPLE_EVERY_MS = 100;

/** How long this device has been seen to hold its thread and then go on. */
let longestStallSeconds = 0;

export function sendHeartbeats() {
  if (!serviceWorkers) return;
  timeTheStart();
  setInterval(beat, BEAT_EVERY_MS);
  // Slow frames follow input, and should have all of the patience.
  for (const type of ["pointerup", "keydown"]) addEventListener(type, beat, true);
  document.addEventListener("visibilitychange", beat);
  serviceWorkers.addEventListener("controllerchange", beat);
  beat();
}

/** The start is the hardest work that the game does, so it shows how slow the device is. */
function timeTheStart(since = performance.now()) {
  const now = performance.now();
  longestStallSeconds = Math.max(longestStallSeconds, (now - since) / 1000);
  if (root.dataset.state === "loading") setTimeout(timeTheStart, SAMPLE_EVERY_MS, now);
  else beat();
}

function beat() {
  const forThisDevice = Math.max(
    PATIENCE_SECONDS,
    Math.ceil(BEAT_EVERY_MS / 1000 + 3 * longestStallSeconds),
  );
  const patience = Math.min(
    root.dataset.state === "playing" ? forThisDevice : Infinity,
    STARTING_PATIENCE_SECONDS,
  );
  serviceWorkers?.controller?.postMessage({
    type: "heartbeat",
    // A hidden page's timers may not run at all.
    nextWithinSeconds: document.hidden ? 0 : patience,
    isIsolated: crossOriginIsolated,
  });
}
