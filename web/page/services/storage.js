// The game's files, in the browser's storage. Each tab holds a saved game that no other has.

import { isKiosk, startingMoves } from "../address.js";
import { carried, carry } from "../kiosk/carried.js";
import { backUp } from "./backup.js";
import { unlessBlocked } from "./blocked.js";
import { remember } from "./entry.js";
import { outOfPatience, patience } from "./patience.js";

const PREFIX = "connect-four/";
/** Where there are no locks: how long a tab that left its mark is given to say it is open. */
const OBJECTION_MS = 5000;
/** How long a reloading tab waits for its former self to let go. */
const HANDOVER_MS = 5000;

let file = "game.toml";
let reloaded = false;

/**
 * Takes the first free saved game, or after a reload the same one as before.
 * @param {"game" | "link" | "room" | "kiosk"} family
 */
export async function claimGameFile(family) {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const isReturn = visit?.type === "reload" || visit?.type === "back_forward";
  const before = isReturn && (history.state?.gameFile ?? (isKiosk() && carried.gameFile));
  if (before && !isForAnotherLink(before, "localStorage") && (await claim(before, HANDOVER_MS))) {
    [file, reloaded] = [before, true];
    return;
  }
  for (let number = 1; ; number++) {
    file = number === 1 ? `${family}.toml` : `${family}-${number}.toml`;
    // Back leads to this tab's earlier links, so their games are left as they are.
    if (!isForAnotherLink(file, "sessionStorage") && (await claim(file, 0))) break;
  }
  remember({ gameFile: file });
  if (isKiosk()) carry({ gameFile: file });
  if (family !== "link") return;
  for (const storage of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    unlessBlocked(() => window[storage].setItem(`${PREFIX}link/${file}`, startingMoves() ?? ""));
  }
}

/**
 * @param {string} name of a saved game
 * @param {"localStorage" | "sessionStorage"} storage whether any tab's link counts, or only this one's
 */
function isForAnotherLink(name, storage) {
  const moves = unlessBlocked(() => window[storage].getItem(`${PREFIX}link/${name}`));
  return typeof moves === "string" && moves !== startingMoves();
}

export function gameFile() {
  return file;
}

export function isReload() {
  return reloaded;
}

/**
 * These three throw when storage is blocked or full, and the game reports why. A kiosk carries
 * what it could not write over its reloads, so it reads on: the game writes no file it cannot read.
 * @param {string} name
 * @param {number} limit
 */
export function readFile(name, limit) {
  const stored = () => localStorage.getItem(PREFIX + name);
  const text = isKiosk() ? (carried.unsaved[name] ?? unlessBlocked(stored)) : stored();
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
  const text = readFile(name, Infinity);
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
  carry({});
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
  const options = patienceMs ? { signal: patience(patienceMs) } : { ifAvailable: true };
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
 * A tab marks its game while it is open. One that crashed has left its mark, but does not answer.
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
  const leaveMark = () => unlessBlocked(() => localStorage.setItem(mark, "open"));
  leaveMark();
  addEventListener("pageshow", leaveMark);
  addEventListener("pagehide", () => unlessBlocked(() => localStorage.removeItem(mark)));
  return true;
}
