// Keeps the game running in a hidden tab while it listens to a room. Each of Bevy's frames waits for
// `requestAnimationFrame`, which a hidden tab never answers, so a timer answers in its place.

import { wake } from "../game.js";
import { stopped } from "../state.js";

const HIDDEN_FRAME_MS = 250;

let hasListened = false;

export function isHidden() {
  return document.hidden;
}

/** From now on, the game gets its frames in a hidden tab too. */
export function keepRunningWhenHidden() {
  hasListened = true;
}

/** Replaces the window's two animation-frame functions. Call this before the game starts. */
export function answerFramesWhenHidden() {
  const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
  /** @type {Map<number, FrameRequestCallback>} */
  const waiting = new Map();

  /** @param {number} id */
  function answerLater(id) {
    if (!document.hidden || !hasListened) return;
    setTimeout(() => {
      const callback = waiting.get(id);
      cancelAnimationFrame(id);
      callback?.(performance.now());
    }, HIDDEN_FRAME_MS);
  }

  window.requestAnimationFrame = (callback) => {
    const id = request((time) => {
      waiting.delete(id);
      callback(time);
    });
    waiting.set(id, callback);
    answerLater(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    waiting.delete(id);
    cancel(id);
  };
  document.addEventListener("visibilitychange", () => {
    for (const id of waiting.keys()) answerLater(id);
    if (!stopped.aborted && document.documentElement.dataset.state === "playing") wake();
  });
}
