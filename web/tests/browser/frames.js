// Counts what a page draws, from outside the game.

import { setTimeout as pause } from "node:timers/promises";

import { eventually } from "../screen/eventually.js";

/** Runs in the page. WebGL calls that no other task comes between are one frame. */
export function countFrames() {
  window.framesDrawn = 0;
  let counted = false;
  const gl = WebGL2RenderingContext.prototype;
  const draws = Object.keys(gl).filter((key) => /^(draw[AER]|clear$|clearBuffer|blit)/.test(key));
  for (const name of draws) {
    const draw = gl[name];
    gl[name] = function (...parameters) {
      if (!counted) {
        counted = true;
        window.framesDrawn++;
        queueMicrotask(() => (counted = false));
      }
      return draw.apply(this, parameters);
    };
  }
}

export const framesDrawn = (page) => page.evaluate(() => window.framesDrawn);

/** Animations last longer on a slow machine, so this waits for their end. Returns the count. */
export function untilStill(page, quietMs = 1000) {
  return eventually(async () => {
    const frames = await framesDrawn(page);
    await pause(quietMs);
    if ((await framesDrawn(page)) !== frames) throw new Error("The table never rests");
    return frames;
  });
}
