// Fetches the game's words in any language but English, when that language is chosen.

import { SITE } from "../address.js";
import { wake } from "../game.js";
import { stopped } from "../state.js";
import { requestFont } from "./fonts.js";

const RETRY_MS = 3000;

/** @type {Map<string, string | undefined>} */
const files = new Map();

/**
 * Japanese and Chinese share one font, which is also fetched only when it is needed.
 * @type {Promise<void> | undefined}
 */
let wideLetters;

/**
 * This promise settles when the latest request has been answered or has failed.
 * @type {Promise<void> | undefined}
 */
export let translationUnderWay;

/** @param {string} tag */
export function translation(tag) {
  if (!files.has(tag)) translationUnderWay = request(tag);
  return files.get(tag);
}

/** @param {string} tag */
async function request(tag) {
  files.set(tag, undefined);
  const file = await fetch(new URL(`words/${tag}.ftl`, SITE))
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  if (file && /\p{Script=Han}/u.test(file)) await (wideLetters ??= requestFont("words"));
  if (stopped.aborted) return;
  if (file) {
    files.set(tag, file);
    wake();
  } else {
    setTimeout(request, RETRY_MS, tag);
  }
}
