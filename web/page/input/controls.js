// Tells the game what happens to the mirror's elements: clicks, focus and typing.

import { onAction } from "../game.js";
import { nodeOf } from "../mirror/element.js";
import { isFollowingGame, makeTabStop } from "../mirror/focus.js";
import { whilePlaying } from "../state.js";
import { cameFromPointer } from "./pointers.js";

export function forwardControls() {
  whilePlaying("click", (event) => {
    if (!cameFromPointer(event)) report(event.target, "click");
  });
  whilePlaying("focusin", ({ target }) => {
    if (isFollowingGame() || !(target instanceof Element)) return;
    makeTabStop(target);
    report(target, "focus", target.matches(":focus-visible") ? "visible" : "");
  });
  whilePlaying("focusout", ({ target, relatedTarget }) => {
    if (!isFollowingGame() && !nodeOf(relatedTarget)) report(target, "blur");
  });
  for (const type of /** @type {const} */ (["input", "compositionend"])) {
    whilePlaying(type, ({ target }) => {
      if (target instanceof HTMLInputElement) report(target, "value", target.value);
    });
  }
}

/**
 * @param {EventTarget | null} element
 * @param {Parameters<typeof onAction>[1]} action
 * @param {string} [value]
 */
function report(element, action, value = "") {
  const node = nodeOf(element);
  if (node) onAction(node.id, action, value);
}
