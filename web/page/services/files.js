// Saves and opens the files with which a player exports and imports games.

import { wake } from "../game.js";

/** @type {Uint8Array | undefined} */
let chosen;

const picker = Object.assign(document.createElement("input"), { type: "file" });

/**
 * @param {string} name
 * @param {string} text
 */
export function exportFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The URL is revoked late, because Safari reads the blob some time after the click.
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

/** @param {number} limit in bytes */
export function chooseFile(limit) {
  picker.value = "";
  picker.onchange = async () => {
    const start = await picker.files?.[0]?.slice(0, limit).arrayBuffer();
    chosen = start && new Uint8Array(start);
    wake();
  };
  picker.click();
}

export function chosenFile() {
  const bytes = chosen;
  chosen = undefined;
  return bytes;
}
