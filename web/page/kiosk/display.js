// Keeps the table full screen and the screen on, taking each again when it is lost.

/**
 * Requesting full screen consumes the user activation. This delay lets the game use the gesture
 * first, because it may want to open the file picker.
 */
const AFTER_GESTURE_MS = 400;
const RETRY_WAKE_LOCK_MS = 5000;
const GESTURES = ["pointerup", "keydown"];

/** Requests full screen after each gesture, because browsers grant it only then. */
export function keepFullScreen() {
  for (const type of GESTURES) {
    addEventListener(type, () => setTimeout(enterFullScreen, AFTER_GESTURE_MS), true);
  }
}

async function enterFullScreen() {
  if (document.fullscreenElement || !document.fullscreenEnabled) return;
  try {
    await document.documentElement.requestFullscreen({ navigationUI: "hide" });
    // With the keyboard locked, Chromium gives the page shortcuts such as Ctrl+W, and leaves full
    // screen only when Esc is held.
    await /** @type {{ keyboard?: { lock(): Promise<void> } }} */ (navigator).keyboard?.lock();
  } catch {
    // The next gesture tries again.
  }
}

/**
 * Holds a screen wake lock, even while the shop is closed, because a sleeping tablet cannot wake
 * itself in the morning.
 */
export async function keepScreenOn() {
  while (navigator.wakeLock) {
    if (document.hidden) await next(document, "visibilitychange");
    // A tablet in battery-saving mode refuses the lock.
    const lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    if (lock && !lock.released) await next(lock, "release");
    if (!document.hidden) await nextChance();
  }
}

/**
 * Resolves at the next gesture or after a delay. Safari grants the first wake lock only just after
 * a touch.
 */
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
