// Wraps IndexedDB in promises. Each of the site's databases has one object store of files.

const STORE = "files";

/** @type {Map<string, Promise<IDBDatabase>>} */
const connections = new Map();

/**
 * Resolves with the request's result once the transaction is on the disk. It sets no time limit.
 * @param {string} name of the database
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} use
 * @returns {Promise<any>}
 */
export async function transact(name, mode, use) {
  try {
    const connection = connections.get(name) ?? connect(name);
    connections.set(name, connection);
    const transaction = (await connection).transaction(STORE, mode, { durability: "strict" });
    const request = use(transaction.objectStore(STORE));
    transaction.commit();
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
    });
  } catch (error) {
    // The browser may have closed the connection, so the next transaction opens another.
    connections.delete(name);
    throw error;
  }
}

/**
 * @param {string} name
 * @returns {Promise<IDBDatabase>}
 */
function connect(name) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  });
}
