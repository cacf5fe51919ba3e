// What the page's address asks for.

/** The site's folder. This module lies at its top, as does the script that it is joined into. */
export const SITE = new URL(".", import.meta.url);

const asked = new URLSearchParams(location.search);

// Taken out at once, so that a reload does not reset the PIN that the owner has set since.
if (asked.has("reset-pin")) {
  asked.delete("reset-pin");
  const rest = String(asked).replace(/=(?=&|$)/g, "");
  history.replaceState(history.state, "", location.pathname + (rest && `?${rest}`));
  asked.set("reset-pin", "");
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
