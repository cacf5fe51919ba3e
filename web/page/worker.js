// This Web Worker runs the computer's search. It receives a question as a line, and posts each line
// of the answer. Any failure reaches the page as the Worker's `error` event.

/**
 * `crates/worker` has these exports.
 * @typedef {object} Coach
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} c4_question
 * @property {() => void} c4_answer
 */

/** @type {string | undefined} */
let failure;

/** @returns {Promise<Coach>} */
async function load() {
  const response = await fetch(new URL("worker.wasm", import.meta.url));
  if (!response.ok) throw new Error(`worker.wasm did not load (HTTP ${response.status}).`);
  /** @type {(start: number, length: number) => string} */
  const text = (start, length) =>
    new TextDecoder().decode(new Uint8Array(coach.memory.buffer, start, length));
  /** @type {Record<string, (start: number, length: number) => void>} */
  const worker = {
    post: (start, length) => postMessage(text(start, length)),
    // The failure is thrown later, because throwing here would leave the WASM module in mid-call.
    fail: (start, length) => (failure = text(start, length)),
  };
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), { worker });
  const coach = /** @type {Coach} */ (/** @type {unknown} */ (instance.exports));
  return coach;
}

/** @type {(coach: Coach, line: string) => void} */
function answer(coach, line) {
  const bytes = new TextEncoder().encode(line);
  // The allocation comes first, because growing the WASM memory replaces `memory.buffer`.
  const start = coach.c4_question(bytes.length);
  new Uint8Array(coach.memory.buffer).set(bytes, start);
  failure = undefined;
  coach.c4_answer();
  if (failure) throw new Error(failure);
}

/** @param {unknown} error A rejected promise would not reach the page by itself. */
const raise = (error) => reportError(error);

// `load` is not awaited here, because a question that arrived before the listener was added would
// be lost.
const loading = load();
loading.catch(raise);
addEventListener("message", ({ data }) => {
  loading.then((coach) => answer(coach, data)).catch(raise);
});
