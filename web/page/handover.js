// Passes the table from the loader's board to the game, and takes the game's note for the loader.

/* global loaderBoard, changeNote, DISCS_WITHOUT_RULES */

import { wake } from "./game.js";
import { focusWaitingElement } from "./mirror/focus.js";
import { mirror, root } from "./parts.js";
import { gameFile, leftGameFiles } from "./services/storage.js";
import { translationUnderWay } from "./services/translations.js";
import { showGame, stopped } from "./state.js";

let hasNoted = false;

function wakeGame() {
  if (!stopped.aborted) wake();
}

/**
 * Lets the browser paint before each of the game's first frames, which are long. Otherwise a tap
 * that has waited for one frame would wait for the next one too.
 */
export function paintBeforeFirstFrames() {
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) =>
      root.dataset.state === "loading" ? setTimeout(callback, 0, time) : callback(time),
    );
}

export function takeDrops() {
  loaderBoard.onDrop = wakeGame;
  return Uint8Array.from(loaderBoard.takeDrops());
}

/** Shows the frame that the game has just drawn, unless it would differ from the loader's board. */
export function ready() {
  if (stopped.aborted) return false;
  const awaited = translationUnderWay ?? loaderBoard.movement();
  awaited?.then(wakeGame);
  if (awaited) return false;

  const focusedName = document.activeElement?.getAttribute("aria-label");
  loaderBoard.leave();
  showGame();
  [...mirror.querySelectorAll("button")]
    .find((button) => focusedName && button.getAttribute("aria-label") === focusedName)
    ?.focus();
  focusWaitingElement();
  // The game writes its note for the loader in the next frame, which a still table would not draw.
  // This function runs inside a frame, where winit loses a request to wake.
  setTimeout(wakeGame);
  return true;
}

/** @param {number} discs how many the loader may take when this tab's saved game starts again */
export function noteDiscs(discs) {
  changeNote((note) => {
    // This tab took over the games of closed tabs when it started. Their files are now empty, so
    // those files no longer limit the discs that the loader may take.
    for (const file of hasNoted ? [] : leftGameFiles()) note.discs[file] = DISCS_WITHOUT_RULES;
    note.discs[gameFile()] = discs;
  });
  hasNoted = true;
}

/**
 * @param {string} language
 * @param {string | undefined} title
 * @param {string} colours
 * @param {number} textScale
 * @param {boolean} hasBanner
 * @param {boolean} isStill
 * @param {boolean} hasDigitKeys
 */
export function noteLook(language, title, colours, textScale, hasBanner, isStill, hasDigitKeys) {
  const look = { language, title, colours, textScale, hasBanner, isStill, hasDigitKeys };
  changeNote((note) => (note.look = look));
}
