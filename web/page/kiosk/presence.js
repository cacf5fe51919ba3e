// The browser handles Tab, so the game gets an empty key press instead, to show that someone is
// there.

import { onKey } from "../game.js";
import { whilePlaying } from "../state.js";

export function countTabAsInput() {
  whilePlaying("keydown", ({ key, repeat }) => {
    if (key === "Tab") onKey("", "", false, false, false, repeat);
  });
}
