// Offers keys to the game. The browser keeps those that the game does not want.

import { onKey } from "../game.js";
import { whilePlaying } from "../state.js";

const KEYS_THAT_LEAVE_A_TEXTBOX = ["Enter", "Escape", "ArrowUp", "ArrowDown"];
/**
 * A key that an input method has used has this code. Safari sends the Enter that confirms a word
 * after `compositionend`, so `isComposing` does not show it.
 */
const TAKEN_BY_INPUT_METHOD = 229;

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
function isOffered({ key, keyCode, target, isComposing }) {
  // Autofill sends a keydown that has no key.
  if (!key || key === "Tab") return false;
  if (!(target instanceof HTMLInputElement)) return true;
  if (isComposing || keyCode === TAKEN_BY_INPUT_METHOD) return false;
  return KEYS_THAT_LEAVE_A_TEXTBOX.includes(key);
}
