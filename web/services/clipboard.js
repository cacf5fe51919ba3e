// Copying, and pasting anywhere but in a textbox, which does its own.

import { onPaste } from "../game.js";
import { stopped, whilePlaying } from "../state.js";

/** One more than the game accepts, so that it can say so without being handed the rest. */
const LONGEST_PASTE = 1_000_001;

export function forwardPasting() {
  whilePlaying("paste", ({ target, clipboardData }) => {
    if (!(target instanceof HTMLInputElement)) deliver(clipboardData?.getData("text") ?? "");
  });
  // On Linux the middle button pastes whatever text was last selected, which is never a game.
  for (const type of /** @type {const} */ (["mouseup", "auxclick"])) {
    whilePlaying(type, (event) => {
      if (event.button === 1 && !(event.target instanceof HTMLInputElement)) event.preventDefault();
    });
  }
}

/**
 * The older command comes first: it answers at once, and works over plain HTTP.
 * @param {string} text
 */
export function copyText(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill);
  if (!isCopied) navigator.clipboard?.writeText(text).catch(() => {});
  return isCopied;
}

/** A clipboard that may not be read counts as empty. */
export function requestPaste() {
  (navigator.clipboard?.readText() ?? Promise.reject()).catch(() => "").then(deliver);
}

/** @param {string} text */
function deliver(text) {
  if (!stopped.aborted) onPaste(text.slice(0, LONGEST_PASTE));
}
