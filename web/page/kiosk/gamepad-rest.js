// While a page listens for gamepads, Chromium polls for them, at about 2% of a core. So a kiosk
// that has never seen a gamepad listens only just after a start, a touch or a key.

import { unlessBlocked } from "../services/blocked.js";

const LISTEN_FOR_MS = 30_000;
const SEEN_GAMEPAD_KEY = "connect-four/has-gamepad";

const findNone = () => [];

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let hasSeenGamepad = Boolean(unlessBlocked(() => localStorage.getItem(SEEN_GAMEPAD_KEY)));

/** @param {() => void} onConnected */
export function listenForGamepadsSparingly(onConnected) {
  const connected = () => {
    hasSeenGamepad = true;
    unlessBlocked(() => localStorage.setItem(SEEN_GAMEPAD_KEY, "yes"));
    onConnected();
  };
  const rest = () => {
    if (hasSeenGamepad) return;
    removeEventListener("gamepadconnected", connected);
    // The game calls `getGamepads` in every frame, which would start the polling again, so it is
    // stubbed.
    navigator.getGamepads = findNone;
  };
  const listen = () => {
    if (navigator.getGamepads === findNone) Reflect.deleteProperty(navigator, "getGamepads");
    addEventListener("gamepadconnected", connected);
    clearTimeout(timer);
    timer = setTimeout(rest, LISTEN_FOR_MS);
  };
  for (const type of ["pointerup", "keydown"]) addEventListener(type, listen, true);
  listen();
}
