// Reloads the kiosk after any problem, and waits longer each time that a problem recurs.

import { serviceWorkers, storeNewestVersion } from "../offline/install.js";
import { askForWaitingVersion } from "../offline/versions.js";
import { root } from "../parts.js";
import { unlessBlocked } from "../services/blocked.js";
import { patience } from "../services/patience.js";
import { gameFile, renameFile } from "../services/storage.js";
import { shown, stopped } from "../state.js";
import { carried, carry } from "./carried.js";

const WAIT_SECONDS = [0.5, 2, 5, 15, 60, 120, 300];
/** A table that has run for this long starts again from the shortest wait. */
const RECOVERED_AFTER_MS = 60_000;
/**
 * After this many faults the kiosk updates at once. The current version may be the cause, and the
 * usual update waits for an idle table, which a failing start never reaches.
 */
const FAULTS_BEFORE_UPDATE = 3;
const ASK_SERVER_EVERY_MS = 5000;

export function restartAfterProblems() {
  stopped.addEventListener("abort", restart);
  shown.then(() => setTimeout(() => stopped.aborted || carry({ faults: 0 }), RECOVERED_AFTER_MS));
}

function restart() {
  const faults = carried.faults + 1;
  carry({ faults });
  const isUpdateDue = faults >= FAULTS_BEFORE_UPDATE;
  if (isUpdateDue) storeNewestVersion();
  // The saved game may be causing the crashes, so it is set aside. Its players left minutes ago.
  if (faults >= WAIT_SECONDS.length && root.dataset.state === "crashed") {
    unlessBlocked(() => renameFile(gameFile(), "kiosk.set-aside.toml"));
  }
  const seconds = WAIT_SECONDS[Math.min(faults, WAIT_SECONDS.length) - 1];
  setTimeout(async () => {
    if (isUpdateDue && (await askForWaitingVersion())) await nextController();
    while (!(await reloadIfReachable())) await pause(ASK_SERVER_EVERY_MS);
  }, seconds * 1000);
}

function nextController() {
  const changed = new Promise((resolve) =>
    serviceWorkers?.addEventListener("controllerchange", resolve),
  );
  return Promise.race([changed, pause(ASK_SERVER_EVERY_MS)]);
}

/**
 * Reloads only if a service worker or the server can answer, and returns whether one can. Otherwise
 * a reload would end on the browser's error page.
 * @param {() => boolean} [isStillWanted]
 */
export async function reloadIfReachable(isStillWanted = () => true) {
  const isReachable = Boolean(serviceWorkers?.controller) || (await serverAnswers());
  if (isReachable && isStillWanted()) location.reload();
  return isReachable;
}

function serverAnswers() {
  const signal = patience(ASK_SERVER_EVERY_MS);
  return fetch(location.href, { cache: "no-store", signal }).then(
    (response) => response.ok,
    () => false,
  );
}

/** @param {number} ms */
function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
