// Sends the mouse, fingers and pens to the game, which does its own hit testing.

import { onPointer } from "../game.js";
import { whilePlaying } from "../state.js";
import { fractionsOf } from "./scrolling.js";

/**
 * A click within this time after a pointer release belongs to that release. iOS delays a click by
 * up to a third of this time.
 */
const CLICK_FOLLOWS_WITHIN_MS = 1000;

const IS_SAFARI = navigator.vendor.startsWith("Apple");

/**
 * Safari's contact sizes are halved, because it reports twice the major radius: 50 for a fingertip,
 * and up to 130 for a flat finger.
 */
const CONTACT_SCALE = IS_SAFARI ? 0.5 : 1;

/** @type {Set<number>} */
const pressed = new Set();
let releasedAt = -Infinity;

export function forwardPointers() {
  whilePlaying("pointerdown", (event) => {
    // A screen reader's press is left to the `click` that follows, which names its element.
    if (isFromScreenReader(event)) releasedAt = -Infinity;
    else if (event.button === 0 && forward("down", event)) pressed.add(event.pointerId);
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
 * Returns whether a screen reader made this press, whose place may be out of sight or under another
 * control. VoiceOver's has no size. Chromium's is a mouse without pressure, as only Safari's real
 * mouse is.
 * @param {PointerEvent} down
 */
function isFromScreenReader({ width, height, pointerType, pressure }) {
  return (width === 0 && height === 0) || (pointerType === "mouse" && pressure === 0 && !IS_SAFARI);
}

/**
 * @param {Parameters<typeof onPointer>[0]} phase
 * @param {PointerEvent} event
 * @returns {boolean} whether the game was told
 */
function forward(phase, event) {
  // A script's pointer events have no real position. The `click` that follows is used instead.
  if (!event.isTrusted) return false;
  const isTouch = event.pointerType === "touch" || event.pointerType === "pen";
  const touchId = isTouch ? event.pointerId >>> 0 : undefined;
  const [x, y] = fractionsOf(event);
  // A device that cannot measure a contact reports one pixel.
  const size = Math.max(event.width, event.height);
  onPointer(phase, touchId, x, y, size > 1 ? size * CONTACT_SCALE : 0, event.timeStamp);
  return true;
}
