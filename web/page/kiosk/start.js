// Starts everything that the page does only in kiosk mode.

import { protectFiles } from "../services/persistence.js";
import { keepFullScreen, keepScreenOn } from "./display.js";
import { sendHeartbeats } from "./heartbeat.js";
import { lockDown } from "./lockdown.js";
import { countTabAsInput } from "./presence.js";
import { restartAfterProblems } from "./restart.js";
import { keepUpToDate } from "./updates.js";
import { watchForHangs } from "./watchdog.js";

export function startKiosk() {
  restartAfterProblems();
  watchForHangs();
  sendHeartbeats();
  keepUpToDate();
  lockDown();
  countTabAsInput();
  keepFullScreen();
  keepScreenOn();
  // Without persistent storage, the browser may clear the site and its settings when the disk runs
  // low.
  protectFiles();
}
