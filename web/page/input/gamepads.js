// Gamepads send no events, and a sleeping game reads none. This watches them in its place.

import { isKiosk } from "../address.js";
import { listenForGamepadsSparingly } from "../kiosk/gamepad-rest.js";

/** @param {() => void} wake called when a gamepad comes, goes or changes */
export function watchGamepads(wake) {
  let before = "";
  let nextPoll = 0;
  const poll = () => {
    const now = describeGamepads();
    if (now !== before) wake();
    before = now;
    cancelAnimationFrame(nextPoll);
    if (now) nextPoll = requestAnimationFrame(poll);
  };
  if (isKiosk()) listenForGamepadsSparingly(poll);
  else addEventListener("gamepadconnected", poll);
  poll();
}

/** The state of every gamepad, or "" if there is none. A resting stick's tremor is rounded away. */
function describeGamepads() {
  return connectedGamepads()
    .map(({ index, buttons, axes }) => [
      index,
      buttons.map((button) => button.pressed),
      axes.map((axis) => Math.round(axis * 10)),
    ])
    .join(";");
}

function connectedGamepads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Some browsers withhold gamepads from plain HTTP, and from frames.
    return [];
  }
}
