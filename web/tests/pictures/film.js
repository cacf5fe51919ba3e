// Films a game for the README, a frame at a time on a clock that the script moves.

import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { launchChromium } from "../browser/chromium.js";
import { serveSite } from "../browser/server.js";
import { Table } from "../browser/table.js";

const OPENING = "421412233";
const MOVES = "412221";
const FRAME_MS = 40;
const OUT = fileURLToPath(new URL("../../../docs/manual/pictures/game.webp", import.meta.url));

const [site, browser] = [await serveSite(), await launchChromium()];
const folder = await mkdtemp(join(tmpdir(), "connect-four-"));
const frames = [];

async function film({ page }, milliseconds) {
  for (let passed = 0; passed < milliseconds; passed += FRAME_MS) {
    await page.clock.fastForward(FRAME_MS);
    frames.push(join(folder, `${frames.length}.png`));
    await page.screenshot({ path: frames.at(-1) });
  }
}

try {
  const screen = { viewport: { width: 800, height: 500 }, serviceWorkers: "block" };
  const table = new Table(await browser.newPage(screen), site.url);
  await table.page.clock.install();
  await table.open(`?moves=${OPENING}`);
  await table.expectToSee(".R.....", "RYRY...", "RYYR...");
  await table.page.clock.pauseAt(Date.now() + 60_000);
  for (const column of MOVES) {
    await table.page.mouse.move(...(await table.centreOf(table.dropButton(column))));
    await film(table, 200);
    await table.click(table.dropButton(column));
    await film(table, 440);
  }
  await film(table, 1800);
  await table.expectStatus("Red wins!");
  await table.click(table.button("New game"));
  await table.page.mouse.move(0, 0);
  await film(table, 1000);
  execFileSync("convert", ["-delay", `${FRAME_MS / 10}`, ...frames, "-quality", "85", OUT]);
} finally {
  await browser.close();
  site.close();
  await rm(folder, { recursive: true });
}
