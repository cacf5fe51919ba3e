// What this entry of the tab's history remembers, through a reload and through Back and Forward.

import { unlessBlocked } from "./blocked.js";

/** @param {Record<string, unknown>} facts */
export function remember(facts) {
  unlessBlocked(() => history.replaceState({ ...history.state, ...facts }, ""));
}
