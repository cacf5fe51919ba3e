// Fetches the fonts that only some names and languages need.

import { SITE } from "../address.js";
import { onFont } from "../game.js";
import { stopped } from "../state.js";

const LONGEST_WAIT_MS = 60_000;

/**
 * Fetches a font, and retries until it arrives, because a name is shown as dots until then.
 * @param {string} name
 * @param {number} [waitMs] before the next try
 */
export async function requestFont(name, waitMs = 1000) {
  if ((await fetchFont(name)) || stopped.aborted) return;
  setTimeout(requestFont, waitMs, name, Math.min(waitMs * 2, LONGEST_WAIT_MS));
}

/**
 * Tries once to give the game a font, and returns whether that worked.
 * @param {string} name
 */
export async function fetchFont(name) {
  const bytes = await fetch(new URL(`fonts/${name}.ttf`, SITE))
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (!bytes || stopped.aborted) return false;
  onFont(name, new Uint8Array(bytes));
  return true;
}
