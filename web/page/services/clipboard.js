// Handles copying, sharing, and pasting outside a textbox. The browser handles pasting in a textbox.

import { onCopyFailed, onPaste, onPasteRefused } from "../game.js";
import { stopped, whilePlaying } from "../state.js";

/**
 * A paste is cut to one character more than the game accepts, so that the game can report it as too
 * long without receiving all of it.
 */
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
 * Copies `text`. `execCommand` is tried before the Clipboard API, because it answers at once and
 * works over plain HTTP.
 * @param {string} text
 */
export function copyText(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  // With nothing selected, Safari copies only if the page cancels `beforecopy`.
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

export function canShare() {
  return "share" in navigator;
}

/**
 * Opens the share sheet. If the browser refuses, as in a frame, the game shows the text instead.
 * @param {string} text
 */
export function shareText(text) {
  navigator.share({ text }).catch(({ name }) => {
    const isRefused = name !== "AbortError" && name !== "InvalidStateError";
    if (isRefused && !stopped.aborted) onCopyFailed(text);
  });
}

/**
 * Sends the clipboard's text to the game. A frame may be refused it, and there is no `readText`
 * over plain HTTP or in Firefox before 125.
 */
export function requestPaste() {
  const text = navigator.clipboard?.readText?.() ?? Promise.reject();
  text.then(deliver, () => stopped.aborted || onPasteRefused());
}

/** @param {string} text */
function deliver(text) {
  if (!stopped.aborted) onPaste(text.slice(0, LONGEST_PASTE));
}
