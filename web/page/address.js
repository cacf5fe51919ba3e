// What the page's address asks for.

/** The site's folder. This module lies at its top, as does the script that it is joined into. */
export const SITE = new URL(".", import.meta.url);

/** As the page was opened. The address itself follows the room. */
const asked = new URLSearchParams(location.search);

// Taken out at once, so that a reload does not reset the PIN that the owner has set since.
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

/**
 * So that a reload, a bookmark or a shared address means the room that is on the screen.
 * @param {string | undefined} code
 */
export function showRoomInAddress(code) {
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

/** Each way in has saved games of its own, so that it leaves the others' alone. */
export function gameFamily() {
  if (isKiosk()) return "kiosk";
  if (startingRoom() !== undefined) return "room";
  return startingMoves() === undefined ? "game" : "link";
}

/** @param {string} name */
function unlessKiosk(name) {
  return isKiosk() ? undefined : (asked.get(name) ?? undefined);
}
