// Measures the site in dist/: frames drawn while the table is still, and the first download.

import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { brotliCompressSync, constants } from "node:zlib";

import { eventually } from "../screen/eventually.js";
import { launchChromium } from "./chromium.js";
import { report } from "./report.js";
import { DIST, serveSite } from "./server.js";
import { Table } from "./table.js";

const STILL_SECONDS = 10;
const DOWNLOAD_TARGET_BYTES = 3_000_000;

/** Runs in the page. WebGL calls that no other task comes between are one frame. */
function countFrames() {
  window.framesDrawn = 0;
  let counted = false;
  const gl = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(gl).filter((key) =>
    /^(draw[AER]|clear$|clearBuffer|blit)/.test(key),
  )) {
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

async function reportStillFrames({ page }, when) {
  const framesDrawn = () => page.evaluate(() => window.framesDrawn);
  // Animations last longer on a slow machine, so this waits for their end, not for a set time.
  const before = await eventually(async () => {
    const frames = await framesDrawn();
    await pause(1000);
    if ((await framesDrawn()) !== frames) throw new Error(`The table never rests ${when}`);
    return frames;
  });
  if (before === 0) throw new Error("No frame was counted even while the game was drawing");
  await pause(STILL_SECONDS * 1000);
  const frames = (await framesDrawn()) - before;
  report(`frames drawn in ${STILL_SECONDS} still seconds, ${when}`, frames, 0);
}

function reportDownload(names) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 11, [constants.BROTLI_PARAM_LGWIN]: 22 };
  const files = names.map((name) => readFileSync(new URL(name, DIST)));
  const bytesIn = (buffers) => buffers.reduce((sum, buffer) => sum + buffer.length, 0);
  const packed = files.map((file) => brotliCompressSync(file, { params }));
  console.log(`first download, ${files.length} files, bytes as built: ${bytesIn(files)}`);
  report("first download, bytes with Brotli", bytesIn(packed), DOWNLOAD_TARGET_BYTES);
}

const site = await serveSite();
const browser = await launchChromium();
try {
  const table = new Table(
    await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: "block" }),
    site.url,
  );
  await table.page.addInitScript(countFrames);
  await table.open();
  await reportStillFrames(table, "at the start");
  for (const column of "112233") await table.click(table.dropButton(column));
  await table.expectMoves("112233");
  await reportStillFrames(table, "in mid-game under the mouse");
  await table.press("4");
  await table.expectStatus("Red wins!");
  await reportStillFrames(table, "after a win");
} finally {
  await browser.close();
  site.close();
}
reportDownload([...new Set(site.served)]);
