// Loads the owner's `table.toml`, which the game needs before its first frame.

import { SITE } from "../address.js";
import { outOfPatience } from "../services/patience.js";
import { freshOwnerFile, ownerFile } from "./owner-file.js";

const TABLE_FILE = new URL("table.toml", SITE);
const LONGEST_BYTES = 64 * 1024;
/** A damaged database may never answer, and the table must start without it. */
const TIMEOUT_MS = 10_000;

/** @type {Uint8Array | undefined} */
let inUse;

/**
 * @param {Promise<unknown>} gameArrived once this settles, a silent server must not delay the start
 */
export async function fetchTableFile(gameArrived) {
  const givenUp = gameArrived.catch(() => {}).then(() => outOfPatience(TIMEOUT_MS));
  inUse = await Promise.race([ownerFile(TABLE_FILE, LONGEST_BYTES, gameArrived), givenUp]);
}

export function tableFile() {
  return inUse;
}

/**
 * Resolves to whether the server's file differs from the file in use. An unreachable server counts
 * as no change.
 */
export function hasTableFileChanged() {
  return freshOwnerFile(TABLE_FILE, LONGEST_BYTES).then(
    (bytes) => String(bytes) !== String(inUse),
    () => false,
  );
}
