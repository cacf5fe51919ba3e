// Runs the search in a Web Worker, which is loaded for the first question and gets one question at
// a time.

import { SITE } from "../address.js";
import { onReply } from "../game.js";
import { stopped } from "../state.js";

/**
 * A cancelled question gets this long to finish, because terminating the worker loses everything
 * that it has worked out.
 */
const GRACE_MS = 250;

/** @type {Worker | undefined} */
let worker;
/** @type {number | undefined} */
let running;
/** @type {{ number: number, line: string } | undefined} */
let waiting;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let deadline;

/**
 * Cancels the previous question, and asks the new question if there is one.
 * @param {number} number comes back with each answer
 * @param {string | undefined} line the question, if there is one
 */
export function think(number, line) {
  waiting = line === undefined ? undefined : { number, line };
  if (running === undefined) askNext();
  else deadline ??= setTimeout(replaceWorker, GRACE_MS);
}

function askNext() {
  clearTimeout(deadline);
  [deadline, running] = [undefined, waiting?.number];
  if (!waiting) return;
  const { line } = waiting;
  waiting = undefined;
  try {
    worker ??= startWorker();
    worker.postMessage(line);
  } catch {
    fail();
  }
}

function startWorker() {
  const started = new Worker(new URL("worker.js", SITE), { type: "module" });
  started.onmessage = ({ data }) => {
    if (started !== worker || running === undefined || stopped.aborted) return;
    if (onReply(running, data)) askNext();
  };
  started.onerror = (event) => {
    event.preventDefault();
    if (started === worker) fail();
  };
  return started;
}

function replaceWorker() {
  worker?.terminate();
  worker = undefined;
  askNext();
}

function fail() {
  waiting = undefined;
  replaceWorker();
  if (!stopped.aborted) onReply(0, undefined);
}
