// Provides timeouts for a device that may be too busy to notice that an answer has arrived.

const STEP_MS = 100;

/**
 * Returns a signal that aborts after the main thread has been free for `ms`. Time in which the
 * thread was blocked does not count, so a slow start does not cause a false timeout.
 * @param {number} ms
 */
export function patience(ms) {
  const controller = new AbortController();
  const step = () => ((ms -= STEP_MS) > 0 ? setTimeout(step, STEP_MS) : controller.abort());
  setTimeout(step, STEP_MS);
  return controller.signal;
}

/**
 * @param {number} ms
 * @returns {Promise<undefined>}
 */
export function outOfPatience(ms) {
  return new Promise((resolve) => patience(ms).addEventListener("abort", () => resolve(undefined)));
}
