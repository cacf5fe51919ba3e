// Tracks whether the page shows the loader, the game or a problem. `index.html` has the words.

import { detail, root } from "./parts.js";

/** @typedef {"no-webgl" | "no-wasm" | "download-failed" | "context-lost" | "crashed" | "hung"} Problem */

const stopping = new AbortController();

/** This signal aborts at the first problem, after which nothing may call the game. */
export const stopped = stopping.signal;

let noteShown = () => {};

/**
 * This promise resolves after the game's first full frame.
 * @type {Promise<void>}
 */
export const shown = new Promise((resolve) => (noteShown = resolve));

export function showGame() {
  if (stopped.aborted) return;
  root.dataset.state = "playing";
  noteShown();
}

/**
 * Stops the game and shows a problem. Only the first problem is shown, because it causes any
 * others.
 * @param {Problem} problem
 * @param {unknown} [cause] for a bug report
 */
export function showProblem(problem, cause = "") {
  if (stopped.aborted) return;
  root.dataset.state = problem;
  stopping.abort();
  // A panic's message ends in a stack trace, which belongs in the console.
  if (cause) console.error(cause);
  detail.textContent = String(cause).split("\n\n")[0].slice(0, 300);
}

/**
 * Adds a capturing listener to the window, which runs only while the game is playing.
 * @template {keyof WindowEventMap} Type
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => void} listener
 */
export function whilePlaying(type, listener) {
  addEventListener(
    type,
    (event) => {
      if (root.dataset.state === "playing") listener(event);
    },
    { capture: true },
  );
}
