// The owner's `table.toml`, which the game needs before its first frame.

import { ownerFile } from "./owner-file.js";

const LONGEST_BYTES = 64 * 1024;
/** A server that says nothing must not keep the table from starting. */
const START_WITHIN_MS = 2000;

/** @type {Uint8Array | undefined} */
let bytes;

/** Resolves when the game should wait no longer. */
export function fetchTableFile() {
  const fetched = ownerFile(new URL("../table.toml", import.meta.url), LONGEST_BYTES);
  return Promise.race([
    fetched.then((file) => (bytes = file)),
    new Promise((resolve) => setTimeout(resolve, START_WITHIN_MS)),
  ]);
}

export function tableFile() {
  return bytes;
}
