// Loads the shop's logo, from a file beside the site or from a file that the owner picks on the
// device.

import { SITE } from "../address.js";
import { onLogo, onLogoChosen, onLogoFailed } from "../game.js";
import { stopped } from "../state.js";
import { ownerFile } from "./owner-file.js";
import { decodePicture, LONGEST_BYTES } from "./picture.js";
import { readStored, writeStored } from "./database.js";

/**
 * Only the last picked logo is stored, under this key. Each pick is given a new name, so that the
 * game sees a change.
 */
const CHOSEN_KEY = "chosen logo";
const CHOSEN_NAME = /^chosen-\d+$/;

/**
 * The picked logo is also kept in memory, so that it lasts until the next reload if storage is
 * full.
 * @type {Uint8Array<ArrayBuffer> | undefined}
 */
let chosen;

const picker = Object.assign(document.createElement("input"), {
  type: "file",
  accept: "image/png,image/jpeg",
  onchange() {
    const file = picker.files?.[0];
    if (file) keepChoice(file).finally(() => (picker.value = ""));
  },
});

export function chooseLogo() {
  picker.click();
}

/** @param {string} name */
export async function requestLogo(name) {
  const bytes = await bytesOf(name);
  const picture = bytes ? await decodePicture(bytes) : "missing";
  if (stopped.aborted) return;
  if (typeof picture === "string") onLogoFailed(name, picture);
  else onLogo(name, picture.width, picture.height, new Uint8Array(picture.data.buffer));
}

/** @param {string} name */
async function bytesOf(name) {
  if (CHOSEN_NAME.test(name)) return chosen ?? readStored(CHOSEN_KEY);
  // The name is escaped, so that it can only be a path, and never another host or a query.
  const path = name.split("/").map(encodeURIComponent).join("/");
  const url = new URL(`./${path}`, SITE);
  return url.href.startsWith(SITE.href) ? ownerFile(url, LONGEST_BYTES) : undefined;
}

/**
 * Stores the picked logo. An unusable file leaves the previous logo in place.
 * @param {File} file
 */
async function keepChoice(file) {
  const start = file.slice(0, LONGEST_BYTES + 1).arrayBuffer();
  const bytes = new Uint8Array(await start.catch(() => new ArrayBuffer(0)));
  const picture = await decodePicture(bytes);
  if (typeof picture !== "string") await writeStored(CHOSEN_KEY, (chosen = bytes));
  if (stopped.aborted) return;
  if (typeof picture === "string") onLogoFailed(file.name, picture);
  else onLogoChosen(`chosen-${Date.now()}`);
}
