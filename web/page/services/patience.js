// Waiting for something else, on a device that may be too busy to notice that it has answered.

const STEP_MS = 100;

/**
 * Aborts after the page has been free for so long. Time in which its thread was held up counts
 * for nothing, so a slow start is not taken for a fault in what is being waited for.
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
