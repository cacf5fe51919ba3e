// A phone takes the graphics from a page that is out of sight, as when a link is being sent.
// Everything is saved, so the page starts again by itself when it is next looked at.

import { reloadIfReachable } from "./kiosk/restart.js";
import { root } from "./parts.js";
import { remember } from "./services/entry.js";
import { shown, stopped } from "./state.js";

/** A picture that is lost again sooner, and in plain view, would be lost for ever. */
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
