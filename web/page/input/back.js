// Back leaves a study, a puzzle or a lesson instead of the page. While a sheet is open, a phone's
// Back button steps back in the sheet.

import { isKiosk } from "../address.js";
import { onBack } from "../game.js";
import { mirror } from "../parts.js";
import { unlessBlocked } from "../services/blocked.js";
import { stopped } from "../state.js";

/** @type {CloseWatcher | undefined} */
let watcher;
let isAway = false;

/**
 * The game calls this when it leaves the table for a study, a puzzle or a lesson, and when it
 * returns. A kiosk refuses Back altogether.
 * @param {boolean} away
 */
export function describeAway(away) {
  isAway = away;
  if (isAway && !isKiosk()) addSpareEntry();
}

/** Adds a history entry for Back to use up. */
function addSpareEntry() {
  if (history.state?.isSpare) return;
  unlessBlocked(() => history.pushState({ ...history.state, isSpare: true }, ""));
}

/** Follows Back from the spare entry. At the table, that Back was meant to leave the page. */
function followHistory() {
  if (history.state?.isSpare) return;
  if (!isAway || stopped.aborted) return history.back();
  onBack();
  addSpareEntry();
}

export function forwardBack() {
  if (!isKiosk()) addEventListener("popstate", followHistory);
  if (!("CloseWatcher" in window)) return;
  new MutationObserver(watchWhileSheetIsOpen).observe(mirror, { childList: true, subtree: true });
}

function watchWhileSheetIsOpen() {
  if (mirror.querySelector("[role=dialog]")) {
    watcher ??= Object.assign(new CloseWatcher({ signal: stopped }), { onclose: closeSheet });
  } else {
    watcher?.destroy();
    watcher = undefined;
  }
}

/** A CloseWatcher fires only once, so the next sheet gets a new watcher. */
function closeSheet() {
  watcher = undefined;
  onBack();
}
