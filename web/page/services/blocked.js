// Storage throws when it is full or blocked.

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
