// Fetches a file that the owner has put beside the site. If the server does not answer, the last
// stored copy is used.

import { outOfPatience, patience } from "../services/patience.js";
import { readStored, writeStored } from "./database.js";

/** The server gets only this long to answer when there is a stored copy to fall back on. */
const SHORT_WAIT_MS = 1500;
const LONG_WAIT_MS = 30_000;

/**
 * @param {URL} url
 * @param {number} limit one byte more is read, to show that the file is too long
 * @param {Promise<unknown>} [deadline] ends the wait for a slow server when there is no stored copy
 * @returns {Promise<Uint8Array<ArrayBuffer> | undefined>} undefined if there is no such file
 */
export async function ownerFile(url, limit, deadline) {
  const last = readStored(url.href);
  const fresh = freshOwnerFile(url, limit);
  // An answer that comes too late is still kept, for the next start.
  fresh.then((bytes) => writeStored(url.href, bytes)).catch(() => {});
  const tooLate = outOfPatience(SHORT_WAIT_MS).then(async () => {
    if (!(await last)) await (deadline ?? fresh);
    throw new Error("The server is slow");
  });
  return Promise.race([fresh, tooLate]).catch(() => last);
}

/**
 * Fetches the file from the server. Rejects unless the server sends the file or says for certain
 * that there is none.
 * @param {URL} url
 * @param {number} limit
 */
export async function freshOwnerFile(url, limit) {
  const signal = patience(LONG_WAIT_MS);
  const response = await fetch(url, { cache: "no-cache", mode: "same-origin", signal });
  if (response.status === 404 || response.status === 410) return undefined;
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  const bytes = await readUpTo(response, limit + 1);
  return isWebPage(response, bytes) ? undefined : bytes;
}

/**
 * @param {Response} response
 * @param {number} length
 */
async function readUpTo(response, length) {
  const bytes = new Uint8Array(length);
  const reader = response.body?.getReader();
  let filled = 0;
  while (reader && filled < length) {
    const { value } = await reader.read();
    if (!value) break;
    bytes.set(value.subarray(0, length - filled), filled);
    filled += value.length;
  }
  reader?.cancel().catch(() => {});
  return bytes.slice(0, filled);
}

/**
 * Returns whether the response is HTML. Some hosts answer every unknown path with a web page
 * instead of a 404.
 * @param {Response} response
 * @param {Uint8Array} bytes
 */
function isWebPage(response, bytes) {
  const start = new TextDecoder().decode(bytes.subarray(0, 256));
  const isCalledHtml = response.headers.get("Content-Type")?.startsWith("text/html");
  return (isCalledHtml ? /^\s*</ : /^\s*<(!doctype html|html)/i).test(start);
}
