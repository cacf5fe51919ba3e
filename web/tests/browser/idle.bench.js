// The processor time of all Chromium's processes at a quiet kiosk: node idle.bench.js [SECONDS]

import { setTimeout as pause } from "node:timers/promises";

import { launchChromium } from "./chromium.js";
import { untilStored } from "./kiosk.js";
import { report } from "./report.js";
import { serveSite } from "./server.js";
import { Table } from "./table.js";

const SECONDS = Number(process.argv[2] ?? 120);
/** Lets the last animation end, the sound be let go and the compiler finish. */
const SETTLE_MS = 45_000;
const TARGET_PERCENT = 1;

/** Processor seconds so far, by process. */
async function processorTimes(devtools) {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return new Map(processInfo.map(({ id, type, cpuTime }) => [id, { type, cpuTime }]));
}

async function measure(what, settings, prepare, target) {
  const site = await serveSite({ "table.toml": (response) => response.end(settings) });
  const browser = await launchChromium();
  try {
    const device = { viewport: { width: 360, height: 640 }, timezoneId: "UTC" };
    const table = new Table(await browser.newPage(device), site.url);
    await prepare(table);
    await pause(SETTLE_MS);
    const devtools = await browser.newBrowserCDPSession();
    const before = await processorTimes(devtools);
    await pause(SECONDS * 1000);
    const percents = {};
    for (const [id, { type, cpuTime }] of await processorTimes(devtools)) {
      const used = cpuTime - (before.get(id)?.cpuTime ?? 0);
      percents[type] = (percents[type] ?? 0) + (100 * used) / SECONDS;
    }
    const busy = Object.entries(percents).filter(([, percent]) => percent > 0);
    const parts = busy.map(([type, percent]) => `${type} ${percent.toFixed(2)}`).join(", ");
    const total = busy.reduce((sum, [, percent]) => sum + percent, 0);
    report(`${what}, percent of a core (${parts})`, Number(total.toFixed(2)), target);
  } finally {
    await browser.close();
    site.close();
  }
}

async function inMidGame(table) {
  await table.open("?kiosk");
  await untilStored(table);
  await table.reload();
  await table.press(..."4453");
  await table.expectMoves("4453");
}

/** Being idle, it reloads by itself once it is stored. */
async function leftAlone(table) {
  await table.visit("?kiosk");
  await table.page.waitForFunction(
    () => crossOriginIsolated && document.documentElement.dataset.state === "playing",
    null,
    { polling: 500, timeout: 300_000 },
  );
}

const hourFromNow = (hours) =>
  `${String((new Date().getUTCHours() + hours) % 24).padStart(2, 0)}:00`;

await measure("a blank tab", "", () => {});
await measure("a still table", "idle_minutes = 30", inMidGame, TARGET_PERCENT);
const closedNow = `hours = "${hourFromNow(6)}-${hourFromNow(7)}"`;
await measure("a sleeping table", closedNow, leftAlone, TARGET_PERCENT);
