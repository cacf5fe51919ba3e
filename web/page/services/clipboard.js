// Copying, and pasting anywhere but in a textbox, which does its own.

import { onCopyFailed, onPaste } from "../game.js";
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
  // With nothing selected, Safari copies only for a page that cancels this.
  const claim = (/** @type {Event} */ event) => event.preventDefault();
  const done = new AbortController();
  addEventListener("beforecopy", claim, { signal: done.signal });
  addEventListener("copy", fill, { signal: done.signal });
  const isCopied = document.execCommand("copy");
  done.abort();
  if (isCopied || !navigator.clipboard) return isCopied;
  navigator.clipboard.writeText(text).catch(() => stopped.aborted || onCopyFailed(text));
  return true;
}

/** A clipboard that may not be read counts as empty. */
export function requestPaste() {
  (navigator.clipboard?.readText() ?? Promise.reject()).catch(() => "").then(deliver);
}

/** @param {string} text */
function deliver(text) {
  if (!stopped.aborted) onPaste(text.slice(0, LONGEST_PASTE));
}
