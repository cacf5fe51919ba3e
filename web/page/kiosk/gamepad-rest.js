// While a page listens for gamepads, Chromium polls for them, at about 2% of a core. So a kiosk
// that has never met one listens only just after a start, a touch or a key.

import { unlessBlocked } from "../services/blocked.js";

const LISTEN_FOR_MS = 30_000;
const HAS_MET_ONE = "connect-four/has-gamepad";

const findNone = () => [];

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let hasMetOne = Boolean(unlessBlocked(() => localStorage.getItem(HAS_MET_ONE)));

/** @param {() => void} onConnected */
export function listenForGamepadsSparingly(onConnected) {
  const connected = () => {
    hasMetOne = true;
    unlessBlocked(() => localStorage.setItem(HAS_MET_ONE, "yes"));
    onConnected();
  };
  const rest = () => {
    if (hasMetOne) return;
    removeEventListener("gamepadconnected", connected);
    // The game asks in every frame, which would start the polling again.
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
