// Keeps state across a reload even when local storage is full or blocked. The state goes in both
// sessionStorage, which has its own quota, and the history entry. The history entry needs no
// permission, but is lost whenever the page changes process: in a rescue by `sw/rescue.js`, and in
// the first reload that the service worker answers.

import { unlessBlocked } from "../services/blocked.js";
import { remember } from "../services/entry.js";

const KEY = `connect-four/carried${location.pathname}`;

/**
 * @typedef {object} Carried
 * @property {number} faults the number of problems since the table last ran well
 * @property {Record<string, string>} unsaved the game's files that storage refused
 * @property {string} [gameFile] the saved game that this tab holds
 */

/** @type {Carried} */
export const carried = history.state?.carried ??
  unlessBlocked(() => JSON.parse(sessionStorage.getItem(KEY) ?? "")) ?? { faults: 0, unsaved: {} };

/** @param {Partial<Carried>} change */
export function carry(change) {
  Object.assign(carried, change);
  remember({ carried });
  unlessBlocked(() => sessionStorage.setItem(KEY, JSON.stringify(carried)));
}

/** Returns whether this page load is a restart after a problem. */
export function followsFault() {
  return carried.faults > 0;
}
