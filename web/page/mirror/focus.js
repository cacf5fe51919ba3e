// Keeps the browser's focus in step with the game's focus, and makes each grid a single Tab stop.

import { mirror } from "../parts.js";

/** @type {HTMLElement | undefined} */
let waiting;
let followingGame = false;

/**
 * Returns whether the game itself caused the current focus event, which then need not be reported.
 */
export function isFollowingGame() {
  return followingGame;
}

/**
 * @param {boolean} moveFocus
 * @param {() => HTMLElement | undefined} changeTree returns the element that has the game's focus
 */
export function keepingFocus(moveFocus, changeTree) {
  const holder = mirror.contains(document.activeElement) ? document.activeElement : null;
  followingGame = true;
  const wanted = changeTree();
  followingGame = false;

  const stranded =
    holder && (holder !== document.activeElement || holder.matches(":disabled, [inert]"));
  if (moveFocus || stranded || waiting) waiting = wanted;
  focusWaitingElement();

  for (const grid of mirror.querySelectorAll("[role=grid]")) {
    if (!grid.querySelector("[tabindex='0']")) makeTabStop(grid.querySelector("[role=gridcell]"));
  }
}

/**
 * Focuses the element that the game wants focused, once it is displayed. The mirror is hidden until
 * the game is ready, and a hidden element cannot take focus.
 */
export function focusWaitingElement() {
  if (!waiting?.getClientRects().length) return;
  if (waiting.tabIndex < 0) waiting.tabIndex = -1;
  followingGame = true;
  waiting.focus({ preventScroll: true });
  followingGame = false;
  makeTabStop(waiting);
  waiting = undefined;
}

/**
 * Makes `cell` its grid's only Tab stop, so that Tab returns to the cell that last had focus.
 * @param {EventTarget | null} cell anything else is ignored
 */
export function makeTabStop(cell) {
  if (!(cell instanceof HTMLElement) || !cell.matches("[role=gridcell][tabindex='-1']")) return;
  cell.closest("[role=grid]")?.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
  cell.tabIndex = 0;
}
