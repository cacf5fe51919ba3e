// Keeps the table full screen and the screen on, taking each again when it is lost.

/** Full screen uses up a gesture, so the game has it first: it may want the file picker. */
const AFTER_GESTURE_MS = 400;
const RETRY_WAKE_LOCK_MS = 5000;
const GESTURES = ["pointerup", "keydown"];

/** Browsers grant it only just after a gesture. */
export function keepFullScreen() {
  for (const type of GESTURES) {
    addEventListener(type, () => setTimeout(enterFullScreen, AFTER_GESTURE_MS), true);
  }
}

async function enterFullScreen() {
  if (document.fullscreenElement || !document.fullscreenEnabled) return;
  try {
    await document.documentElement.requestFullscreen({ navigationUI: "hide" });
    // Chromium then gives the page Ctrl+W and the like, and leaves full screen only for a held Esc.
    await /** @type {{ keyboard?: { lock(): Promise<void> } }} */ (navigator).keyboard?.lock();
  } catch {
    // The next gesture tries again.
  }
}

/** Also when the shop is closed: a tablet that falls asleep cannot wake itself in the morning. */
export async function keepScreenOn() {
  while (navigator.wakeLock) {
    if (document.hidden) await next(document, "visibilitychange");
    // A tablet that is saving its battery refuses.
    const lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    if (lock && !lock.released) await next(lock, "release");
    if (!document.hidden) await nextChance();
  }
}

/** Safari grants a first lock only just after a touch. */
function nextChance() {
  return new Promise((resolve) => {
    const done = new AbortController();
    const retry = () => resolve(done.abort());
    for (const type of GESTURES)
      addEventListener(type, retry, { capture: true, signal: done.signal });
    setTimeout(retry, RETRY_WAKE_LOCK_MS);
  });
}

/**
 * @param {EventTarget} target
 * @param {string} type
 */
function next(target, type) {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}
