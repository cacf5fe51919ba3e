// Tab is the browser's, but it still shows that someone is there.

import { onKey } from "../game.js";
import { whilePlaying } from "../state.js";

export function countTabAsInput() {
  whilePlaying("keydown", ({ key, repeat }) => {
    if (key === "Tab") onKey("", "", false, false, false, repeat);
  });
}
