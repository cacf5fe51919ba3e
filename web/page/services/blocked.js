// Storage throws when it is full or blocked. `unlessBlocked` returns undefined instead.

/**
 * @template T
 * @param {() => T} useStorage
 */
export function unlessBlocked(useStorage) {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}
