// Reads and updates the query parameters of the page's URL.

/** This is the URL of the site's root folder, where both this module and the bundled script lie. */
export const SITE = new URL(".", import.meta.url);

/**
 * These are the parameters that the page was opened with. The URL changes later, to name the room.
 */
const asked = new URLSearchParams(location.search);

// `reset-pin` is removed at once, so that a reload does not reset a PIN that the owner has set
// since.
if (asked.has("reset-pin")) setParameter("reset-pin", undefined);

/**
 * @param {string} name
 * @param {string | undefined} value
 */
function setParameter(name, value) {
  const query = new URLSearchParams(location.search);
  if ((query.get(name) ?? undefined) === value) return;
  if (value === undefined) query.delete(name);
  else query.set(name, value);
  const text = String(query).replace(/=(?=&|$)/g, "");
  history.replaceState(history.state, "", location.pathname + (text && `?${text}`));
}

/** @type {string | undefined} */
let room = startingRoom();

// An earlier history entry of this page may name a room that the player has left since.
addEventListener("popstate", () => showRoomInAddress(room));

/**
 * Puts the room's code in the URL, so that a reload, a bookmark or a shared link opens the room
 * that is on the screen. A kiosk's URL is left alone.
 * @param {string | undefined} code
 */
export function showRoomInAddress(code) {
  room = code;
  if (!isKiosk()) setParameter("room", code);
}

export function isKiosk() {
  return asked.has("kiosk");
}

export function wantsPinReset() {
  return isKiosk() && asked.has("reset-pin");
}

export function startingMoves() {
  return unlessKiosk("moves");
}

export function startingRoom() {
  return unlessKiosk("room");
}

export function pageAddress() {
  return location.href;
}

/** @param {string} name */
function unlessKiosk(name) {
  return isKiosk() ? undefined : (asked.get(name) ?? undefined);
}
