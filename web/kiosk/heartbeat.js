// Tells the service worker that the main thread still runs. `sw/rescue.js` acts when it does not.

import { serviceWorkers } from "../offline/install.js";
import { root } from "../parts.js";
import { shown } from "../state.js";

const BEAT_EVERY_MS = 2000;
const PATIENCE_SECONDS = 5;
/** Starting holds a slow tablet's thread for long. An idle service worker is ended after 30. */
const STARTING_PATIENCE_SECONDS = 25;

export function sendHeartbeats() {
  if (!serviceWorkers) return;
  setInterval(beat, BEAT_EVERY_MS);
  shown.then(beat);
  // Slow frames follow input, and should have all of the patience.
  for (const type of ["pointerup", "keydown"]) addEventListener(type, beat, true);
  document.addEventListener("visibilitychange", beat);
  serviceWorkers.addEventListener("controllerchange", beat);
  beat();
}

function beat() {
  const patience = root.dataset.state === "playing" ? PATIENCE_SECONDS : STARTING_PATIENCE_SECONDS;
  serviceWorkers?.controller?.postMessage({
    type: "heartbeat",
    // A hidden page's timers may not run at all.
    nextWithinSeconds: document.hidden ? 0 : patience,
    isIsolated: crossOriginIsolated,
  });
}
