// Memory through a thousand resizes, with discs falling all the while.

import { launchChromium } from "./chromium.js";
import { report } from "./report.js";
import { serveSite } from "./server.js";
import { Table } from "./table.js";

/** Every size of type has been met by then, and each of those is kept. */
const WARM_UP = 100;
const RESIZES = 1000;

/** Runs in the page, before its own scripts. */
function watchMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    window.memory = instance.exports.memory;
    return instance;
  };
  window.graphicsObjects = 0;
  const gl = WebGL2RenderingContext.prototype;
  for (const kind of ["Texture", "Framebuffer", "Buffer"]) {
    for (const [name, change] of Object.entries({ [`create${kind}`]: 1, [`delete${kind}`]: -1 })) {
      const act = gl[name];
      gl[name] = function (...parts) {
        window.graphicsObjects += change;
        return act.apply(this, parts);
      };
    }
  }
}

const site = await serveSite();
const browser = await launchChromium();
try {
  const table = new Table(await browser.newPage({ serviceWorkers: "block" }), site.url);
  await table.page.addInitScript(watchMemory);
  await table.open();
  async function resize(times) {
    for (let count = 1; count <= times; count++) {
      const [width, height] = [320 + ((count * 37) % 200), 320 + ((count * 53) % 200)];
      await table.page.setViewportSize({ width, height });
      if (count % 5 === 0) await table.press(count % 25 ? "4" : "n");
      await table.page.waitForFunction((w) => document.querySelector("canvas").width === w, width);
    }
    await table.page.waitForTimeout(3000);
    return table.page.evaluate(() => [window.memory.buffer.byteLength, window.graphicsObjects]);
  }
  const [bytes, objects] = await resize(WARM_UP);
  const [bytesAfter, objectsAfter] = await resize(RESIZES);
  report(`WASM memory, from ${bytes} bytes, to`, bytesAfter, Math.round(bytes * 1.02));
  report(`textures and buffers, from ${objects}, to`, objectsAfter, objects + 5);
} finally {
  await browser.close();
  site.close();
}
