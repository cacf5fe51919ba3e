// What must outlast a reload even when storage is full or blocked. The tab's own storage has a
// quota of its own. The history entry needs no permission, but is lost whenever the page changes
// process: in a rescue, and in the first reload that the service worker answers.

import { unlessBlocked } from "../services/blocked.js";
import { remember } from "../services/entry.js";

const KEY = `connect-four/carried${location.pathname}`;

/**
 * @typedef {object} Carried
 * @property {number} faults since the table last ran well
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

/** Whether this page is a restart after a problem. */
export function followsFault() {
  return carried.faults > 0;
}
