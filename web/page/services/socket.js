// Holds the game's WebSockets, by number. The game decides when to open, ping and close them.

import { onSocket } from "../game.js";
import { stopped } from "../state.js";
import { keepRunningWhenHidden } from "./hidden.js";

/** @type {Map<number, WebSocket>} */
const sockets = new Map();

/**
 * @param {number} number
 * @param {string} [text] undefined once the socket has closed
 */
function tell(number, text) {
  if (!stopped.aborted) onSocket(number, text);
}

/**
 * @param {number} number
 * @param {string} address
 */
export function openSocket(number, address) {
  keepRunningWhenHidden();
  try {
    const socket = new WebSocket(address);
    socket.onmessage = ({ data }) => typeof data === "string" && tell(number, data);
    socket.onclose = () => tell(number);
    sockets.set(number, socket);
  } catch {
    // The URL is malformed, or is `ws:` on an HTTPS page. The close is reported later, because the
    // game is still in mid-frame.
    queueMicrotask(() => tell(number));
  }
}

/**
 * @param {number} number
 * @param {string} text
 */
export function sendOnSocket(number, text) {
  const socket = sockets.get(number);
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

/** @param {number} number */
export function closeSocket(number) {
  sockets.get(number)?.close();
  sockets.delete(number);
}
