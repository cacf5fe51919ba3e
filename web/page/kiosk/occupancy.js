// Tracks whether anyone is at the table, as the game reports it.

/** @typedef {"busy" | "vacant" | "closed"} Occupancy */

/** @type {Occupancy} */
let occupancy = "busy";
/** @type {(() => void)[]} */
const listeners = [];

/** @param {Occupancy} now "vacant" is the invitation, and "closed" the dark screen */
export function describeKiosk(now) {
  occupancy = now;
  // The listeners run later, because the game is in mid-frame and may not have saved yet.
  for (const listener of listeners) queueMicrotask(listener);
}

export function isIdle() {
  return occupancy !== "busy";
}

/** @param {() => void} listener */
export function watchOccupancy(listener) {
  listeners.push(listener);
}
