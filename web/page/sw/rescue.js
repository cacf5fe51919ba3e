// Restarts a kiosk whose main thread is stuck in a loop, where no script of its own can run.
//
// Reloading such a page waits for ever on the same process. But a cross-origin isolated page
// never shares a process with one that is not. So the table runs isolated, and a stuck one is
// sent to a page that is not, which ends its process; that page then reloads in the usual way.

/* global sw */
/* exported expectHeartbeat, kioskPage, isolated */

/** @type {Map<string, ReturnType<typeof setInterval>>} */
const countdowns = new Map();
let isRescuing = false;

/**
 * Restarts the countdown to a rescue. It counts seconds rather than setting one timer, so that a
 * device's sleep is not taken for a hang.
 * @param {string} clientId
 * @param {number} seconds 0 for a page that is going out of view
 * @param {boolean} isIsolated
 */
function expectHeartbeat(clientId, seconds, isIsolated) {
  clearInterval(countdowns.get(clientId));
  countdowns.delete(clientId);
  if (seconds === 0) return;
  const count = () => {
    if (--seconds > 0) return;
    expectHeartbeat(clientId, 0, isIsolated);
    rescue(clientId, isIsolated);
  };
  countdowns.set(clientId, setInterval(count, 1000));
}

/**
 * @param {string} clientId
 * @param {boolean} isIsolated false on a first visit, which changes process by becoming isolated
 */
async function rescue(clientId, isIsolated) {
  const page = await sw.clients.get(clientId);
  if (!(page instanceof WindowClient) || page.visibilityState !== "visible") return;
  isRescuing = isIsolated;
  // The fragment is removed, because navigating to a URL with a fragment would only scroll.
  await page.navigate(page.url.split("#")[0]).catch(console.error);
  isRescuing = false;
}

/** @param {Response} page */
async function kioskPage(page) {
  if (!isRescuing) return isolated(page);
  isRescuing = false;
  const html = (await page.text()).replace('data-state="loading"', 'data-state="hung"');
  return new Response(html, { headers: { "Content-Type": "text/html" } });
}

/** @param {Response} file a page, or the script of one of its workers */
function isolated(file) {
  const headers = new Headers(file.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(file.body, { status: file.status, headers });
}
