// Offers keys to the game. The browser keeps those that the game does not want.

import { onKey } from "../game.js";
import { whilePlaying } from "../state.js";

const KEYS_THAT_LEAVE_A_TEXTBOX = ["Enter", "Escape", "ArrowUp", "ArrowDown"];

export function forwardKeys() {
  let gameTookSpace = false;
  whilePlaying("keydown", (event) => {
    const { code, key, shiftKey, ctrlKey, metaKey, altKey, repeat, timeStamp } = event;
    const taken =
      isOffered(event) && onKey(code, key, shiftKey, ctrlKey || metaKey, altKey, repeat, timeStamp);
    if (taken) event.preventDefault();
    if (key === " ") gameTookSpace = taken;
  });
  // Space clicks a button on keyup. Some browsers do so even if the keydown was prevented.
  whilePlaying("keyup", (event) => {
    if (event.key === " " && gameTookSpace) event.preventDefault();
  });
}

/** @param {KeyboardEvent} event */
function isOffered({ key, target, isComposing }) {
  // Autofill sends a keydown that has no key.
  if (!key || key === "Tab") return false;
  if (!(target instanceof HTMLInputElement)) return true;
  return !isComposing && KEYS_THAT_LEAVE_A_TEXTBOX.includes(key);
}
