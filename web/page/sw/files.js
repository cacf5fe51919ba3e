// Caches this version's files. Each is stored under its hash, so versions share what they have in
// common, an interrupted install resumes, and no version can overwrite another's file.

/* global HASHES, sw */
/* exported storeAllFiles, dropOtherVersions, answerWith */

/** `offline/install.js` uses the same cache name. */
const CACHE = `connect-four ${sw.registration.scope}`;
const DOWNLOAD_WITHIN_MS = 240_000;

/** @param {string} name */
const urlOf = (name) => new URL(name, sw.registration.scope).href;
/** @param {string} name */
const keyOf = (name) => `${urlOf(name)}?sha256=${HASHES[name]}`;

/** Stores every file of this version. Rejects unless every file matches its hash. */
async function storeAllFiles() {
  const cache = await caches.open(CACHE);
  const results = await Promise.allSettled(
    Object.keys(HASHES).map(async (name) => {
      if (!(await cache.match(keyOf(name)))) await storeFile(cache, name);
    }),
  );
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

/**
 * @param {Cache} cache
 * @param {string} name
 */
async function storeFile(cache, name) {
  const url = urlOf(name);
  const signal = AbortSignal.timeout(DOWNLOAD_WITHIN_MS);
  const file =
    (await verified(name, cache.match(url))) ??
    (await verified(name, fetch(url, { cache: "force-cache", signal }))) ??
    (await verified(name, fetch(url, { cache: "reload", signal })));
  // The copy that the page handed over is deleted first, to free space.
  await cache.delete(url);
  if (!file) throw new Error(`${url} is missing, cut short or of another version`);
  await cache.put(keyOf(name), file);
}

/**
 * @param {string} name
 * @param {Promise<Response | undefined>} source
 */
async function verified(name, source) {
  const response = await source.catch(() => undefined);
  const bytes = await response?.arrayBuffer().catch(() => undefined);
  if (!response || !bytes) return undefined;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // The host's headers, such as its security policies, are kept, except those that describe the
  // transfer.
  const headers = new Headers(response.headers);
  for (const header of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(header);
  return hash === HASHES[name] ? new Response(bytes, { headers }) : undefined;
}

async function dropOtherVersions() {
  // A still newer version may be storing its files now.
  if (sw.registration.installing || sw.registration.waiting) return;
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(HASHES).map(keyOf));
  for (const key of await cache.keys()) if (!wanted.has(key.url)) await cache.delete(key);
}

/**
 * Returns a file from the cache. A file that the browser has evicted is stored again, or failing
 * that is fetched from the server.
 * @param {string} name
 */
async function answerWith(name) {
  try {
    const cache = await caches.open(CACHE);
    const stored = await cache.match(keyOf(name));
    if (stored) return stored;
    await storeFile(cache, name);
    // In a private window, WebKit may accept `cache.put` and still not have the file.
    return (await cache.match(keyOf(name))) ?? fetch(urlOf(name));
  } catch {
    return fetch(urlOf(name));
  }
}
