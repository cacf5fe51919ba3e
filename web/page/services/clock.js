// Provides the page's clock, and the alarm that wakes a sleeping game.

import { wake } from "../game.js";
import { stopped } from "../state.js";

/** `setTimeout` fires at once if its delay is longer than this. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let alarm;
let onAlarm = () => {};

/** Returns the time in milliseconds, on the same scale as an event's `timeStamp`. */
export function pageTime() {
  return performance.now();
}

/**
 * Sets the alarm to wake the game after `ms`, and cancels any earlier alarm.
 * @param {number} ms
 */
export function wakeAfter(ms) {
  clearTimeout(alarm);
  alarm = setTimeout(ring, Math.min(Math.ceil(ms), LONGEST_TIMER_MS));
}

/** @param {() => void} listener */
export function watchAlarm(listener) {
  onAlarm = listener;
}

function ring() {
  if (stopped.aborted) return;
  onAlarm();
  wake();
}
