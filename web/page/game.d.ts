// Declares the game's exports. `cargo xtask web` generates `game.js` itself. Each input function
// queues its input, in order, and wakes the game.

/** Starts the game. */
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

/**
 * `touchId` is undefined for the mouse; `x` and `y` are fractions of the viewport. `size` is the
 * contact's longer side in CSS pixels, or 0 if unknown. `timeStamp` is on `pageTime`'s scale.
 */
export function onPointer(
  phase: "down" | "move" | "up" | "cancel" | "leave",
  touchId: number | undefined,
  x: number,
  y: number,
  size: number,
  timeStamp: number,
): void;

/**
 * Returns whether the wheel is over a list. `x`, `y` and the distance to scroll `down` are
 * fractions of the viewport.
 */
export function onWheel(x: number, y: number, down: number): boolean;

/** Returns whether a finger that has moved `left` and `up` from `x`, `y` scrolls a list. */
export function swipesList(x: number, y: number, left: number, up: number): boolean;

/** Reports how far the player has zoomed the page; 1 is not at all. */
export function onZoom(zoom: number): void;

/**
 * `value` is the text for a "value" action, "visible" for a focus that needs a focus ring, and
 * otherwise "".
 */
export function onAction(
  id: string,
  action: "click" | "focus" | "blur" | "value",
  value: string,
): void;

/** Returns whether the game takes the key. `command` is Ctrl or Meta. */
export function onKey(
  code: string,
  key: string,
  shift: boolean,
  command: boolean,
  alt: boolean,
  repeat: boolean,
  timeStamp?: number,
): boolean;

/** Steps back in a sheet, or leaves a study, a puzzle or a lesson. */
export function onBack(): void;

/** Delivers text that was pasted outside a textbox. */
export function onPaste(text: string): void;

/** Reports that the browser does not let `requestPaste` read the clipboard. */
export function onPasteRefused(): void;

/** Reports that copying `text` failed after `copyText` had returned true. */
export function onCopyFailed(text: string): void;

/** Delivers the font that `requestFont` asked for. */
export function onFont(name: string, bytes: Uint8Array): void;

/** Reports that a language's words or letters could not be fetched, or have come after all. */
export function onLanguageLate(isMissing: boolean): void;

/** Delivers a message from a socket. `text` is undefined once the socket has closed. */
export function onSocket(number: number, text: string | undefined): void;

/**
 * Delivers a line from the search worker, or undefined if the worker failed. Returns whether the
 * question is finished.
 */
export function onReply(number: number, line: string | undefined): boolean;

/**
 * Delivers the logo that `requestLogo` asked for. It is at most 512 pixels a side, and its alpha is
 * not premultiplied.
 */
export function onLogo(name: string, width: number, height: number, rgba: Uint8Array): void;

/**
 * Answers `chooseLogo` with a name to pass to `requestLogo`. A cancelled file picker gives no
 * answer.
 */
export function onLogoChosen(name: string): void;

/**
 * Reports that `requestLogo` or `chooseLogo` failed. For `chooseLogo`, `name` is the name of the
 * picked file.
 */
export function onLogoFailed(name: string, why: "missing" | "too-large" | "broken"): void;

/** Makes the game run a frame. */
export function wake(): void;

/** Returns how many frames have run. An idle game runs no frames. */
export function framesRun(): number;
