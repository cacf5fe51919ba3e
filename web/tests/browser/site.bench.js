// Measures the site in dist/, from `c4 serve`: the first download, and frames drawn while still.

import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { startRelay } from "../screen/relay.js";
import { launchChromium } from "./chromium.js";
import { countFrames, framesDrawn, untilStill } from "./frames.js";
import { report } from "./report.js";
import { DIST } from "./server.js";
import { Table } from "./table.js";

const STILL_SECONDS = 10;
const DOWNLOAD_TARGET_BYTES = 3_200_000;

async function reportStillFrames({ page }, when) {
  const before = await untilStill(page);
  if (before === 0) throw new Error("No frame was counted even while the game was drawing");
  await pause(STILL_SECONDS * 1000);
  const frames = (await framesDrawn(page)) - before;
  report(`frames drawn in ${STILL_SECONDS} still seconds, ${when}`, frames, 0);
}

const cleanUps = [];
const context = { after: (cleanUp) => cleanUps.push(cleanUp) };
const { url } = await startRelay(context, ["--site", fileURLToPath(DIST)]);
const browser = await launchChromium();
try {
  const device = { viewport: { width: 360, height: 640 }, serviceWorkers: "block" };
  const table = new Table(await browser.newPage(device), url);
  await table.page.addInitScript(countFrames);
  const sizes = [];
  await table.command("Network.enable");
  (await table.devtools).on("Network.loadingFinished", (file) =>
    sizes.push(file.encodedDataLength),
  );
  await table.open();
  const bytes = sizes.reduce((sum, size) => sum + size);
  report(
    `bytes sent before the first frame, in ${sizes.length} files`,
    bytes,
    DOWNLOAD_TARGET_BYTES,
  );

  await reportStillFrames(table, "at the start");
  for (const column of "112233") await table.click(table.dropButton(column));
  await table.expectMoves("112233");
  await reportStillFrames(table, "in mid-game under the mouse");
  await table.press("4");
  await table.expectStatus("Red wins!");
  await reportStillFrames(table, "after a win");
} finally {
  await browser.close();
  for (const cleanUp of cleanUps) await cleanUp();
}
