// Fetches the game's words in any language but English, when that language is chosen.

import { SITE } from "../address.js";
import { onLanguageLate, wake } from "../game.js";
import { stopped } from "../state.js";
import { fetchFont } from "./fonts.js";

const RETRY_MS = 3000;

/** @type {Map<string, string | undefined>} */
const files = new Map();

/** Japanese and Chinese share one font, which is also fetched only when it is needed. */
let hasWideLetters = false;

/**
 * This promise exists while a request is under way, until it has been answered or has failed.
 * @type {Promise<void> | undefined}
 */
export let translationUnderWay;

/** @param {string} tag */
export function translation(tag) {
  if (!files.has(tag)) {
    translationUnderWay = request(tag).finally(() => (translationUnderWay = undefined));
  }
  return files.get(tag);
}

/**
 * Fetches a language's words, and holds them back until their letters can be drawn.
 * @param {string} tag
 * @param {boolean} [isRetry]
 */
async function request(tag, isRetry = false) {
  files.set(tag, undefined);
  const file = await fetch(new URL(`words/${tag}.ftl`, SITE))
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  const isWide = /\p{Script=Han}/u.test(file ?? "");
  if (isWide && !hasWideLetters && (await fetchFont("words"))) hasWideLetters = true;
  if (stopped.aborted) return;
  if (file && (hasWideLetters || !isWide)) {
    files.set(tag, file);
    if (isRetry) onLanguageLate(false);
    wake();
  } else {
    if (!isRetry) onLanguageLate(true);
    setTimeout(request, RETRY_MS, tag, true);
  }
}
