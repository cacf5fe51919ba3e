// Sends the mouse, fingers and pens to the game, which does its own hit testing.

import { onPointer } from "../game.js";
import { whilePlaying } from "../state.js";
import { fractionsOf } from "./scrolling.js";

/**
 * A click within this time after a pointer release belongs to that release. iOS delays a click by
 * up to a third of this time.
 */
const CLICK_FOLLOWS_WITHIN_MS = 1000;

/**
 * Safari's contact sizes are halved, because it reports twice the major radius: 50 for a fingertip,
 * and up to 130 for a flat finger.
 */
const CONTACT_SCALE = navigator.vendor.startsWith("Apple") ? 0.5 : 1;

/** @type {Set<number>} */
const pressed = new Set();
let releasedAt = -Infinity;

export function forwardPointers() {
  whilePlaying("pointerdown", (event) => {
    if (event.button === 0 && forward("down", event)) pressed.add(event.pointerId);
  });
  whilePlaying("pointermove", (event) => forward("move", event));
  whilePlaying("pointerup", (event) => {
    if (!pressed.delete(event.pointerId)) return;
    // With several buttons held, `pointerup` fires only for the last button to be released.
    forward(event.button === 0 ? "up" : "cancel", event);
    releasedAt = event.timeStamp;
  });
  whilePlaying("pointercancel", (event) => {
    if (pressed.delete(event.pointerId)) forward("cancel", event);
  });
  whilePlaying("pointerout", (event) => {
    if (!event.relatedTarget && event.pointerType !== "touch") forward("leave", event);
  });
}

/**
 * Returns whether the game has already received this click as a pointer press and release.
 * @param {MouseEvent} click
 */
export function cameFromPointer(click) {
  return (
    click.isTrusted && click.detail > 0 && click.timeStamp - releasedAt < CLICK_FOLLOWS_WITHIN_MS
  );
}

/**
 * @param {Parameters<typeof onPointer>[0]} phase
 * @param {PointerEvent} event
 * @returns {boolean} whether the game was told
 */
function forward(phase, event) {
  // Synthetic pointer events, and VoiceOver's zero-size presses, have no real position. The `click`
  // event that follows is used instead.
  if (!event.isTrusted || (phase === "down" && event.width === 0 && event.height === 0)) {
    return false;
  }
  const isTouch = event.pointerType === "touch" || event.pointerType === "pen";
  const touchId = isTouch ? event.pointerId >>> 0 : undefined;
  const [x, y] = fractionsOf(event);
  // A device that cannot measure a contact reports one pixel.
  const size = Math.max(event.width, event.height);
  onPointer(phase, touchId, x, y, size > 1 ? size * CONTACT_SCALE : 0, event.timeStamp);
  return true;
}
