// The owner's files, kept on the device. IndexedDB holds bytes, and works over plain HTTP too.
// Nothing here gives up: a slow device may take any time to answer.

import { SITE } from "../address.js";

const STORE = "files";

/**
 * @param {string} key
 * @returns {Promise<Uint8Array<ArrayBuffer> | undefined>}
 */
export function readStored(key) {
  return transact("readonly", (store) => store.get(key)).catch(() => undefined);
}

/**
 * @param {string} key
 * @param {Uint8Array | undefined} bytes undefined removes the file
 * @returns {Promise<boolean>} false when storage is full or blocked
 */
export function writeStored(key, bytes) {
  return transact("readwrite", (store) => (bytes ? store.put(bytes, key) : store.delete(key))).then(
    () => true,
    () => false,
  );
}

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} use
 * @returns {Promise<any>}
 */
function transact(mode, use) {
  return new Promise((resolve, reject) => {
    // Two copies of the site on one host each have their own owner.
    const opening = indexedDB.open(`connect-four ${SITE.pathname}`);
    opening.onerror = reject;
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = use(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  });
}
