// The game's files, in the browser's storage. Each tab holds a saved game that no other has.

const PREFIX = "connect-four/";
/** In the tab's own storage: the saved game that it held before a reload. */
const HELD = `${PREFIX}held`;
/** How long an open tab is given to object, where there are no locks. */
const OBJECTION_MS = 200;
/** How long a reloading tab waits for its former self to let go. */
const HANDOVER_MS = 1000;

let file = "game.toml";
let reloaded = false;

/**
 * Takes the first free saved game, or after a reload the same one as before.
 * A link's games are a family of their own, so that opening one leaves the usual game alone.
 * @param {"game" | "link"} family
 */
export async function claimGameFile(family) {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const before = unlessBlocked(() => sessionStorage.getItem(HELD + location.search));
  const isReturn = visit?.type === "reload" || visit?.type === "back_forward";
  if (before && isReturn && (await claim(before, HANDOVER_MS))) {
    [file, reloaded] = [before, true];
    return;
  }
  for (let number = 1; ; number++) {
    file = number === 1 ? `${family}.toml` : `${family}-${number}.toml`;
    if (await claim(file, 0)) break;
  }
  unlessBlocked(() => sessionStorage.setItem(HELD + location.search, file));
}

export function gameFile() {
  return file;
}

export function isReload() {
  return reloaded;
}

/**
 * These three throw when storage is blocked or full, and the game reports why.
 * @param {string} name
 * @param {number} limit
 */
export function readFile(name, limit) {
  return localStorage.getItem(PREFIX + name)?.slice(0, limit);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function writeFile(name, text) {
  localStorage.setItem(PREFIX + name, text);
}

/**
 * @param {string} name
 * @param {string} newName
 */
export function renameFile(name, newName) {
  writeFile(newName, readFile(name, Infinity) ?? "");
  localStorage.removeItem(PREFIX + name);
}

/**
 * Holds the name until the tab closes, unless another tab has it.
 * @param {string} name
 * @param {number} patienceMs
 * @returns {Promise<boolean>}
 */
function claim(name, patienceMs) {
  // A page served over plain HTTP has no locks.
  if (!navigator.locks) return claimByAsking(name);
  const options = patienceMs ? { signal: AbortSignal.timeout(patienceMs) } : { ifAvailable: true };
  return new Promise((resolve) => {
    const hold = (/** @type {Lock | null} */ lock) => {
      resolve(Boolean(lock));
      return lock && new Promise(() => {});
    };
    // Locks are refused wherever storage is, and then there is nothing to share.
    navigator.locks.request(PREFIX + name, options, hold).catch(() => resolve(!patienceMs));
  });
}

/**
 * @param {string} name
 * @returns {Promise<boolean>}
 */
async function claimByAsking(name) {
  const channel = new BroadcastChannel(PREFIX + name);
  let isTaken = false;
  channel.onmessage = ({ data }) => {
    if (data === "taken") isTaken = true;
    else channel.postMessage("taken");
  };
  channel.postMessage("wanted");
  await new Promise((resolve) => setTimeout(resolve, OBJECTION_MS));
  if (isTaken) channel.close();
  return !isTaken;
}

/**
 * @template T
 * @param {() => T} useStorage
 */
function unlessBlocked(useStorage) {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}
