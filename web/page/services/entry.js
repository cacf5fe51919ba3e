// Stores facts in `history.state`, where they survive a reload, and Back and Forward.

import { unlessBlocked } from "./blocked.js";

/** @param {Record<string, unknown>} facts */
export function remember(facts) {
  unlessBlocked(() => history.replaceState({ ...history.state, ...facts }, ""));
}
