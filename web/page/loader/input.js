// Sends touches, clicks and keys to the loader's board.
//
// The game's start holds up the main thread, so an event may arrive after the game has appeared. An
// event belongs to what was on the screen when it happened. These listeners come before the game's,
// and keep the loader's events from it, so that each event counts once.

/* global isTable, COLUMNS */
/* exported forwardToBoard */

/** A click within this time after a pointer release belongs to that release. */
const CLICK_FOLLOWS_MS = 1000;
/** At a kiosk, a touch that ends this soon after another is a bounce, or part of a palm. */
const BOUNCE_MS = 400;

/** @param {LoaderBoard} board */
function forwardToBoard(board) {
  /** @type {Map<number, number | undefined>} the column on which each pointer was pressed */
  const pressed = new Map();
  let releasedAt = -Infinity;

  /** @param {Event} event */
  function happenedOnLoader(event) {
    const { state } = document.documentElement.dataset;
    const isLate = state === "playing" && board.element.isConnected;
    return state === "loading" || (isLate && event.timeStamp < board.leftAt);
  }

  /**
   * @template {keyof WindowEventMap} Type
   * @param {Type} type
   * @param {(event: WindowEventMap[Type]) => boolean} follow returns whether the event was its own
   */
  function listen(type, follow) {
    const listener = (/** @type {WindowEventMap[Type]} */ event) => {
      if (follow(event) && board.leftAt < Infinity) event.stopImmediatePropagation();
    };
    addEventListener(type, listener, true);
  }

  listen("pointerdown", (event) => {
    pressed.delete(event.pointerId);
    if (!happenedOnLoader(event)) return false;
    // Synthetic presses, and VoiceOver's, have no real position. Their click is used instead.
    const isReal = event.isTrusted && (event.width > 0 || event.height > 0);
    if (isReal && event.button === 0) {
      pressed.set(event.pointerId, board.columnAt(event.clientX, event.clientY));
    }
    return true;
  });
  listen("pointercancel", (event) => pressed.delete(event.pointerId));
  listen("pointerup", (event) => {
    const column = pressed.get(event.pointerId);
    if (!pressed.delete(event.pointerId)) return false;
    const isSoon = event.timeStamp - releasedAt < BOUNCE_MS;
    const isBounce = isTable && event.pointerType === "touch" && isSoon;
    releasedAt = event.timeStamp;
    if (column && column === board.columnAt(event.clientX, event.clientY) && !isBounce) {
      board.drop(column, event.timeStamp);
    }
    return true;
  });

  listen("click", (event) => {
    const isRecent = event.timeStamp - releasedAt < CLICK_FOLLOWS_MS;
    if (event.isTrusted && event.detail > 0 && isRecent) return true;
    if (!happenedOnLoader(event)) return false;
    // A late click is sent to the game's element, which lies in the same place as the loader's.
    const { target } = event;
    const control = target instanceof Element && target.closest("button, [role=gridcell]");
    const box = control && control.getBoundingClientRect();
    const column = box && board.columnAt(box.x + box.width / 2, box.y + box.height / 2);
    if (column) board.drop(column, event.timeStamp);
    return true;
  });

  listen("keydown", (event) => {
    if (!happenedOnLoader(event)) return false;
    // On some keyboards, such as the French, the row of digits types other signs.
    const isSign = !/^[\da-z]$/i.test(event.key);
    const column = Number(isSign ? event.code.replace("Digit", "") : event.key);
    const isPlain = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
    if (isPlain && board.look.hasDigitKeys && COLUMNS.includes(column)) {
      event.preventDefault();
      board.drop(column, event.timeStamp);
    }
    return true;
  });
}
