// What the game exports. `cargo xtask web` generates `game.js` itself.
// Each call queues its input, in order, and wakes the game.

/** Starts the game. */
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

/** `touchId` is undefined for the mouse; `x` and `y` are fractions of the viewport. */
export function onPointer(
  phase: "down" | "move" | "up" | "cancel" | "leave",
  touchId: number | undefined,
  x: number,
  y: number,
): void;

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

/** The answer to `requestFont`. */
export function onFont(name: string, bytes: Uint8Array): void;

/** A line from the search, or none if it failed. Returns whether the question is done with. */
export function onThought(number: number, line: string | undefined): boolean;

export function wake(): void;
