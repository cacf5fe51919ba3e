// What the game exports. `cargo xtask web` generates `game.js` itself.
// Each call queues its input, in order, and wakes the game.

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

/** `x`, `y` and the distance to scroll `down` are fractions of the viewport. */
export function onWheel(x: number, y: number, down: number): void;

/** `value` is the text for "value", "visible" for a focus that wants a ring, and otherwise "". */
export function onAction(
  id: string,
  action: "click" | "focus" | "blur" | "value",
  value: string,
): void;

/** Returns whether the key is the game's. `command` is Ctrl or Meta. */
export function onKey(
  code: string,
  key: string,
  shift: boolean,
  command: boolean,
  alt: boolean,
  repeat: boolean,
): boolean;

/** Text pasted outside a textbox. */
export function onPaste(text: string): void;

/** `copyText` had said that it would copy this, and then could not. */
export function onCopyFailed(text: string): void;

/** The answer to `requestFont`. */
export function onFont(name: string, bytes: Uint8Array): void;

/** Text from a socket, or none once it has closed. */
export function onSocket(number: number, text: string | undefined): void;

/** A line from the search, or none if it failed. Returns whether the question is done with. */
export function onReply(number: number, line: string | undefined): boolean;

/** The answer to `requestLogo`: at most 512 pixels a side, with alpha not premultiplied. */
export function onLogo(name: string, width: number, height: number, rgba: Uint8Array): void;

/** The answer to `chooseLogo`: a name for `requestLogo`. A picker that is closed gives none. */
export function onLogoChosen(name: string): void;

/** The other answer to either. For `chooseLogo`, `name` is that of the file that was picked. */
export function onLogoFailed(name: string, why: "missing" | "too-large" | "broken"): void;

/** Causes a frame. */
export function wake(): void;

/** Rises with each frame. A still game runs none. */
export function framesRun(): number;
