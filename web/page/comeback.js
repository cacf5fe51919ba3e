// A phone drops the WebGL context of a hidden page, for example while the player sends a link.
// Everything is saved, so the page reloads itself when it is next visible.

import { reloadIfReachable } from "./kiosk/restart.js";
import { root } from "./parts.js";
import { remember } from "./services/entry.js";
import { shown, stopped } from "./state.js";

/**
 * If a visible page loses its context again within this time after a reload, it is not reloaded
 * again, because it would loop for ever.
 */
const RECOVERED_AFTER_MS = 10_000;

export function comeBackAfterLostGraphics() {
  shown.then(() =>
    setTimeout(() => stopped.aborted || remember({ hasComeBack: false }), RECOVERED_AFTER_MS),
  );
  stopped.addEventListener("abort", () => {
    if (root.dataset.state !== "context-lost") return;
    if (document.hidden) document.addEventListener("visibilitychange", comeBack, { once: true });
    else if (!history.state?.hasComeBack) comeBack();
  });
}

function comeBack() {
  remember({ hasComeBack: true });
  reloadIfReachable();
}
