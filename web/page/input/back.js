// While a sheet is open, a phone's Back button steps back in it instead of leaving the page.

import { onKey } from "../game.js";
import { mirror } from "../parts.js";
import { stopped } from "../state.js";

/** @type {CloseWatcher | undefined} */
let watcher;

export function forwardBack() {
  if (!("CloseWatcher" in window)) return;
  new MutationObserver(watchWhileSheetIsOpen).observe(mirror, { childList: true, subtree: true });
}

function watchWhileSheetIsOpen() {
  if (mirror.querySelector("[role=dialog]")) {
    watcher ??= Object.assign(new CloseWatcher({ signal: stopped }), { onclose: pressEscape });
  } else {
    watcher?.destroy();
    watcher = undefined;
  }
}

/**
 * Sends Escape to the game. A CloseWatcher fires only once, so the next sheet gets a new watcher.
 */
function pressEscape() {
  watcher = undefined;
  onKey("Escape", "Escape", false, false, false, false);
}
