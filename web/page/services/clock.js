// The page's clock, and the alarm that wakes a sleeping game.

import { wake } from "../game.js";
import { stopped } from "../state.js";

/** A longer timer would go off at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let alarm;
let onAlarm = () => {};

/** On the same scale as an event's `timeStamp`. */
export function pageTime() {
  return performance.now();
}

/**
 * Replaces the alarm before.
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
