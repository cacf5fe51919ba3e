// Stores the owner's files on the device. IndexedDB holds bytes, and works over plain HTTP too.
// Nothing here has a timeout, because a slow device may take any time to answer.

import { SITE } from "../address.js";
import { transact } from "../services/database.js";

/**
 * The name includes the site's path, because two copies of the site on one host may have different
 * owners.
 */
const DATABASE = `connect-four ${SITE.pathname}`;

/**
 * @param {string} key
 * @returns {Promise<Uint8Array<ArrayBuffer> | undefined>}
 */
export function readStored(key) {
  return transact(DATABASE, "readonly", (store) => store.get(key)).catch(() => undefined);
}

/**
 * @param {string} key
 * @param {Uint8Array | undefined} bytes undefined removes the file
 * @returns {Promise<boolean>} false when storage is full or blocked
 */
export function writeStored(key, bytes) {
  return transact(DATABASE, "readwrite", (store) =>
    bytes ? store.put(bytes, key) : store.delete(key),
  ).then(
    () => true,
    () => false,
  );
}
