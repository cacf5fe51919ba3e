// Keeps the game's files in local storage. Each tab claims a saved game that no other tab has.

import { isKiosk } from "../address.js";
import { carried, carry } from "../kiosk/carried.js";
import { backUp } from "./backup.js";
import { unlessBlocked } from "./blocked.js";
import { remember } from "./entry.js";
import { outOfPatience, patience } from "./patience.js";

const PREFIX = "connect-four/";
/** Only older releases wrote the saved games that are named for a link or a room. */
const SAVED_GAME = /^connect-four\/((game|link|room)(-\d+)?\.toml)$/;
/** Without Web Locks, a tab that has marked a saved game as open gets this long to confirm it. */
const OBJECTION_MS = 5000;
/** After a reload, the tab waits this long for the previous page to release its lock. */
const HANDOVER_MS = 5000;

/** A kiosk's earlier page could not store these files. The game holds its own unsaved changes. */
const inherited = isKiosk() ? { ...carried.unsaved } : {};

/** `startAfresh` turns a return by Back or Forward into a reload, and leaves word of that. */
const hasReturned = navigationType() === "back_forward" || Boolean(history.state?.isReturn);

let file = "game.toml";
let reloaded = false;
/** @type {string[]} */
let leftFiles = [];

function navigationType() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return visit?.type;
}

/** Takes the first free saved game, or after a reload the same one as before. */
export async function claimGameFile() {
  const family = isKiosk() ? "kiosk" : "game";
  const isRevisit = navigationType() === "reload" || isReturn();
  const before = isRevisit && (history.state?.gameFile ?? (isKiosk() && carried.gameFile));
  reloaded = Boolean(before && before.startsWith(family) && (await claim(before, HANDOVER_MS)));
  if (reloaded) file = before;
  for (let number = 1; !reloaded; number++) {
    file = number === 1 ? `${family}.toml` : `${family}-${number}.toml`;
    if (await claim(file, 0)) break;
  }
  remember({ gameFile: file, isReturn: false });
  if (isKiosk()) carry({ gameFile: file });
  addEventListener("pageshow", ({ persisted }) => persisted && startAfresh());
}

/**
 * Reloads a page that Back has brought out of the browser's cache. The page gave up its saved game
 * when it was left, and another page may have played on since.
 */
function startAfresh() {
  remember({ isReturn: true });
  location.reload();
}

/** Looks for saved games that no open tab has. A reloading tab leaves the other tabs' alone. */
export async function findLeftGameFiles() {
  if (isKiosk() || reloaded) return;
  const held = await navigator.locks?.query().catch(() => undefined);
  const isOpen = (/** @type {string} */ name) =>
    held?.held?.some((lock) => lock.name === PREFIX + name) ??
    localStorage.getItem(`${PREFIX}open/${name}`) !== null;
  const keys = unlessBlocked(() => Object.keys(localStorage)) ?? [];
  const names = keys.flatMap((key) => SAVED_GAME.exec(key)?.[1] ?? []);
  leftFiles = names.filter((name) => name !== file && !isOpen(name));
}

export function gameFile() {
  return file;
}

export function leftGameFiles() {
  return leftFiles;
}

/** Returns whether this tab has come back to its own saved game, by a reload or its history. */
export function isReload() {
  return reloaded;
}

export function isReturn() {
  return hasReturned;
}

/**
 * Blocked storage holds no files. `writeFile` and `renameFile` throw when storage is blocked or
 * full, and the game then reports why.
 * @param {string} name
 * @param {number} limit
 */
export function readFile(name, limit) {
  const text = inherited[name] ?? unlessBlocked(() => localStorage.getItem(PREFIX + name));
  return text?.slice(0, limit);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function writeFile(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
  } catch (error) {
    if (isKiosk()) carry({ unsaved: { ...carried.unsaved, [name]: text } });
    throw error;
  }
  backUp(PREFIX + name);
  forgetUnsaved(name);
}

/**
 * @param {string} name
 * @param {string} newName
 */
export function renameFile(name, newName) {
  const text = (isKiosk() ? carried.unsaved[name] : undefined) ?? readFile(name, Infinity);
  if (text === undefined) return;
  forgetUnsaved(name);
  writeFile(newName, text);
  localStorage.removeItem(PREFIX + name);
  backUp(PREFIX + name);
}

/** @param {string} name */
function forgetUnsaved(name) {
  if (!isKiosk() || !(name in carried.unsaved)) return;
  delete carried.unsaved[name];
  delete inherited[name];
  carry({});
}

/**
 * Locks the name until the page is left. Resolves to false if another tab holds it.
 * @param {string} name
 * @param {number} patienceMs
 * @returns {Promise<boolean>}
 */
function claim(name, patienceMs) {
  // A page served over plain HTTP has no Web Locks.
  if (!navigator.locks) return claimByAsking(name);
  const options = patienceMs ? { signal: patience(patienceMs) } : { ifAvailable: true };
  return new Promise((resolve) => {
    const hold = (/** @type {Lock | null} */ lock) => {
      resolve(Boolean(lock));
      // An older Safari would otherwise keep the lock of a page in its back/forward cache.
      return lock && new Promise((release) => addEventListener("pagehide", release));
    };
    // A browser that blocks storage also refuses locks, and then the tabs have no files to compete
    // for.
    navigator.locks.request(PREFIX + name, options, hold).catch(() => resolve(!patienceMs));
  });
}

/**
 * Claims the name without Web Locks. An open tab marks its game in local storage, and answers on a
 * BroadcastChannel. A crashed tab leaves its mark, but does not answer.
 * @param {string} name
 * @returns {Promise<boolean>}
 */
async function claimByAsking(name) {
  const mark = `${PREFIX}open/${name}`;
  const channel = new BroadcastChannel(mark);
  const isTaken = await new Promise((resolve) => {
    if (!unlessBlocked(() => localStorage.getItem(mark))) return resolve(false);
    channel.onmessage = ({ data }) => data === "taken" && resolve(true);
    channel.postMessage("wanted");
    outOfPatience(OBJECTION_MS).then(resolve);
  });
  if (isTaken) {
    channel.close();
    return false;
  }
  channel.onmessage = ({ data }) => data === "wanted" && channel.postMessage("taken");
  unlessBlocked(() => localStorage.setItem(mark, "open"));
  addEventListener("pagehide", () => unlessBlocked(() => localStorage.removeItem(mark)));
  return true;
}
