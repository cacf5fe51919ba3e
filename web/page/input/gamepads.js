// Gamepads send no input events, and a sleeping game does not poll them. This module polls them and
// wakes the game.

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

/**
 * Returns the state of every gamepad as a string, or "" if there is none. Axes are rounded, so that
 * a resting stick's jitter does not wake the game.
 */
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
    // Some browsers deny access to gamepads over plain HTTP and in iframes.
    return [];
  }
}
