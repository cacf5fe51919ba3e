// What the kiosk's tests share: faults that come from outside the game, and signs of a restart.

import assert from "node:assert/strict";

import { eventually } from "../screen/eventually.js";
import { COARSE_SCREEN } from "./table.js";

/** For `newProfile`. */
export const WITH_SERVICE_WORKER = { ...COARSE_SCREEN, serviceWorkers: "allow" };

/** Ways to stop a running game, each of which runs in the page. */
export const FAULTS = {
  loseContext() {
    const gl = document.querySelector("canvas").getContext("webgl2");
    gl.getExtension("WEBGL_lose_context").loseContext();
  },
  /** The window library unwraps the browser's answer to this. */
  panic() {
    window.requestAnimationFrame = () => {
      throw new Error("Refused");
    };
  },
  trap() {
    WebGL2RenderingContext.prototype.bindFramebuffer = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  },
  stopFrames() {
    window.requestAnimationFrame = () => 0;
  },
  loopForEver() {
    setTimeout(() => {
      for (;;);
    });
  },
};

/** Runs in the page. */
export function fillStorage() {
  for (let size = 2 ** 23, count = 0; size >= 1; count++) {
    try {
      localStorage.setItem(String(count), "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}

/** Runs in the page, before its own scripts. */
export function blockStorage() {
  const get = () => {
    throw new DOMException("Access is denied", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
    Object.defineProperty(window, name, { get });
  }
}

/** Does something, then waits until the page has reloaded itself and shows the game again. */
export async function expectRestart({ page }, cause) {
  await page.evaluate(() => (window.isOldPage = true));
  await cause();
  // Asking a page that is stuck gives no answer, so each try is given up after a while.
  const isBack = () => !window.isOldPage && document.documentElement.dataset.state === "playing";
  await eventually(() => page.waitForFunction(isBack, null, { timeout: 2000, polling: 100 }));
}

/** The player goes on, here with a key that makes no move, and so meets the fault. */
export function suffer(table, fault) {
  return expectRestart(table, async () => {
    await table.page.evaluate(fault);
    if (fault !== FAULTS.loopForEver) await table.press("ArrowRight");
  });
}

export function untilStored({ page }) {
  return eventually(async () =>
    assert.ok(await page.evaluate(() => Boolean(navigator.serviceWorker.controller))),
  );
}
