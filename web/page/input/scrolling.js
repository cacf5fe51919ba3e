// Shares swipes and the wheel between the game's lists and the browser, which scrolls a zoomed page
// or the page around a frame. Only one of them scrolls at a time.

import { onWheel, swipesList } from "../game.js";
import { root, screen } from "../parts.js";
import { stopped, whilePlaying } from "../state.js";

/** A listener on the window may prevent scrolling only if it is not passive. */
const MAY_PREVENT = { passive: false, signal: stopped };

export function forwardScrolling() {
  // `page.css` lets one finger pan the page only with these classes.
  root.classList.toggle("framed", parent !== window);
  const viewport = visualViewport;
  viewport?.addEventListener("resize", () =>
    root.classList.toggle("zoomed", viewport.scale > 1.01),
  );
  addEventListener("wheel", turnWheel, MAY_PREVENT);
  keepSwipesForLists();
}

/** @param {WheelEvent} event */
function turnWheel(event) {
  // The wheel is left to the browser while Ctrl is held, because it then zooms the page.
  if (event.ctrlKey) return;
  const [x, y] = fractionsOf(event);
  if (onWheel(x, y, event.deltaY / screen.clientHeight)) event.preventDefault();
}

/** Stops the browser from panning, which would cancel the pointer that drags the list. */
function keepSwipesForLists() {
  let start = { clientX: 0, clientY: 0 };
  let isTaken = false;
  whilePlaying("touchstart", ({ touches: [{ clientX, clientY }] }) => {
    [start, isTaken] = [{ clientX, clientY }, false];
  });
  const follow = (/** @type {TouchEvent} */ event) => {
    const [finger, second] = event.touches;
    if (second || !event.cancelable) return;
    const [x, y] = fractionsOf(start);
    isTaken ||= swipesList(x, y, start.clientX - finger.clientX, start.clientY - finger.clientY);
    if (isTaken) event.preventDefault();
  };
  addEventListener("touchmove", follow, MAY_PREVENT);
}

/**
 * Returns a position in fractions of the viewport.
 * @param {{ clientX: number, clientY: number }} position
 */
export function fractionsOf({ clientX, clientY }) {
  const { left, top, width, height } = screen.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}
