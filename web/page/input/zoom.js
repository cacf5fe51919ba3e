// Tells the game of the browser's zoom. The game fills the same pixels at any zoom, so by itself
// nothing would grow.
//
// No browser reports its zoom, and a zoomed page looks like a denser screen. But only zooming
// changes the pixel ratio while the page keeps its width in device pixels.

import { onZoom } from "../game.js";
import { unlessBlocked } from "../services/blocked.js";
import { whilePlaying } from "../state.js";

/** A browser keeps a site's zoom between visits, so it is stored with the ratio that it gave. */
const KEY = "connect-four/zoom";

export function forwardZoom() {
  let [ratio, width] = [devicePixelRatio, innerWidth];
  const stored = unlessBlocked(() => localStorage.getItem(KEY))?.split(" ");
  let zoom = (Number(stored?.[0]) === ratio && Number(stored?.[1])) || 1;
  onZoom(zoom);
  whilePlaying("resize", () => {
    const factor = devicePixelRatio / ratio;
    const isZoom = factor !== 1 && Math.abs(width / innerWidth / factor - 1) < 0.01;
    [ratio, width] = [devicePixelRatio, innerWidth];
    if (!isZoom) return;
    onZoom((zoom *= factor));
    unlessBlocked(() => localStorage.setItem(KEY, `${ratio} ${zoom}`));
  });
}
