// Keeps a second copy of the game's files in IndexedDB. A browser may hold back what is written to
// local storage for half a minute, and loses it if it is killed; IndexedDB commits when asked to.
// Each write raises a file's count in both places, so the higher count marks the later text.

import { unlessBlocked } from "./blocked.js";
import { transact } from "./database.js";
import { outOfPatience } from "./patience.js";

/** Local storage is shared by every copy of the site on a host, so its backup is too. */
const DATABASE = "connect-four backup";
const COUNT_PREFIX = "connect-four/writes/";
/** A damaged database may never answer, so the game starts without the backup after this long. */
const TIMEOUT_MS = 3000;

/** @typedef {{ key: string, text: string | null, count: number }} Copy null text marks a removal */

/**
 * Backs up what local storage now holds under a key.
 * @param {string} key
 */
export function backUp(key) {
  const copy = { key, text: localStorage.getItem(key), count: countOf(key) + 1 };
  // A copy whose count could not be stored might later be restored over newer text.
  const isCounted = unlessBlocked(() => (storeCount(copy), true));
  transact(DATABASE, "readwrite", (store) =>
    isCounted ? store.put(copy, key) : store.delete(key),
  ).catch(() => {});
}

/** Puts back into local storage whatever it has lost. */
export async function restoreLostWrites() {
  const stored = transact(DATABASE, "readonly", (store) => store.getAll()).catch(() => []);
  /** @type {Copy[] | undefined} */
  const copies = await Promise.race([stored, outOfPatience(TIMEOUT_MS)]);
  for (const copy of copies ?? []) unlessBlocked(() => restore(copy));
}

/** @param {Copy} copy */
function restore(copy) {
  if (copy.count <= countOf(copy.key)) return;
  if (copy.text === null) localStorage.removeItem(copy.key);
  else localStorage.setItem(copy.key, copy.text);
  storeCount(copy);
}

/** @param {string} key */
function countOf(key) {
  return Number(localStorage.getItem(COUNT_PREFIX + key)) || 0;
}

/** @param {Copy} copy */
function storeCount({ key, count }) {
  localStorage.setItem(COUNT_PREFIX + key, String(count));
}
