// Checks for a new version or a changed `table.toml`, and reloads when no one is at the table.

import { registration, serviceWorkers, storeNewestVersion } from "../offline/install.js";
import { askForWaitingVersion } from "../offline/versions.js";
import { isIdle, watchOccupancy } from "./occupancy.js";
import { reloadIfReachable } from "./restart.js";
import { hasTableFileChanged } from "./table-file.js";

const LOOK_EVERY_MS = 15 * 60_000;

let isOutOfDate = false;

export function keepUpToDate() {
  // The very first service worker also causes a reload, because only a page that it served can be
  // rescued from every hang.
  serviceWorkers?.addEventListener("controllerchange", noteOutOfDate);
  watchOccupancy(takeIfIdle);
  setInterval(look, LOOK_EVERY_MS);
  addEventListener("online", look);
}

async function look() {
  hasTableFileChanged().then((hasChanged) => hasChanged && noteOutOfDate());
  await storeNewestVersion();
  (await registration())?.installing?.addEventListener("statechange", takeIfIdle);
  takeIfIdle();
}

function noteOutOfDate() {
  isOutOfDate = true;
  takeIfIdle();
}

function takeIfIdle() {
  if (!isIdle()) return;
  if (isOutOfDate) reloadIfReachable(isIdle);
  else askForWaitingVersion();
}
