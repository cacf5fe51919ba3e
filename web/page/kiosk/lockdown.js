// Blocks the browser's shortcuts and gestures for leaving the page. `page.css` stops pinching,
// panning and overscroll.

/** These keys stay allowed with Ctrl or Meta, because they only edit text. */
const EDITING_KEYS = /^([acvxz]|Backspace|Delete)$/i;
const BROWSER_KEYS = /^(F\d+|Browser.+|Launch.+|ContextMenu|Help|Print)$/;

export function lockDown() {
  // `gesturestart` is Safari's pinch.
  for (const type of ["contextmenu", "dragstart", "dragover", "drop", "wheel", "gesturestart"]) {
    refuse(type, () => true);
  }
  refuse("selectstart", ({ target }) => !(target instanceof HTMLInputElement));
  refuse("keydown", (event) => event instanceof KeyboardEvent && isForBrowser(event));
  // Buttons above 2 are a mouse's Back and Forward.
  refuse("mouseup", (event) => event instanceof MouseEvent && event.button > 2);
  catchBack();
}

/**
 * @param {string} type
 * @param {(event: Event) => boolean} isRefused
 */
function refuse(type, isRefused) {
  const listener = (/** @type {Event} */ event) => isRefused(event) && event.preventDefault();
  addEventListener(type, listener, { capture: true, passive: false });
}

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
  const { key, ctrlKey, metaKey, altKey, target } = event;
  if (BROWSER_KEYS.test(key)) return true;
  // AltGr, and a Mac's Option, type letters.
  const isLetter = event.getModifierState("AltGraph") || /^([^ -~]|Dead)$/u.test(key);
  if (altKey) return !(isLetter && target instanceof HTMLInputElement);
  return (ctrlKey || metaKey) && !EDITING_KEYS.test(key);
}

/**
 * Pushes a spare history entry, so that Back stays on this page. The entry is added during a
 * gesture, because browsers skip entries that were added without one.
 */
function catchBack() {
  const addEntry = () => {
    if (history.state?.catchesBack || navigator.userActivation?.isActive === false) return;
    history.pushState({ ...history.state, catchesBack: true }, "");
  };
  for (const type of ["pointerup", "keydown"]) addEventListener(type, addEntry, true);
  addEventListener("popstate", ({ state }) => state?.catchesBack || history.forward());
}
