// The processor time and memory of a kiosk that is left alone, in Chromium and on the desktop. All
// six tables run side by side: node idle.bench.js [SECONDS]

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

import { Desktop } from "../native/desktop.js";
import { GameWindow } from "../native/window.js";
import { launchChromium } from "./chromium.js";
import { untilStored } from "./kiosk.js";
import { report } from "./report.js";
import { serveSite } from "./server.js";
import { Table } from "./table.js";

const SECONDS = Number(process.argv[2] ?? 600);
/** Lets the invitation begin, the sound be let go and the compiler finish. */
const SETTLE_MS = 90_000;
const SAMPLE_SECONDS = 2;
/** Only a sample in which something moves takes more of a core than this. */
const BURST_PERCENT = 10;
const TARGET_PERCENT = 1;
/** Leaves room for caches and garbage, and none for a leak with each frame. */
const MOST_GROWTH_MB = 100;

const hourFromNow = (hours) =>
  `${String((new Date().getUTCHours() + hours) % 24).padStart(2, 0)}:00`;
const SETTINGS = {
  still: "idle_minutes = 30",
  inviting: "idle_minutes = 1",
  night: `hours = "${hourFromNow(6)}-${hourFromNow(7)}"\nnight_card = true\nname = "The Willow"`,
};

const cleanUps = [];
const context = { after: (cleanUp) => cleanUps.push(cleanUp) };

/** Each of these two starts a table, and returns what lists its processes. */
async function inChromium(settings) {
  const site = await serveSite({ "table.toml": (response) => response.end(settings) });
  const browser = await launchChromium();
  context.after(() => browser.close().then(site.close));
  const device = { viewport: { width: 360, height: 640 }, timezoneId: "UTC" };
  const table = new Table(await browser.newPage(device), site.url);
  await table.open("?kiosk");
  await untilStored(table);
  await table.reload();
  const devtools = await browser.newBrowserCDPSession();
  return async () =>
    (await devtools.send("SystemInfo.getProcessInfo")).processInfo.map((p) => p.id);
}

async function onDesktop(settings) {
  const desktop = await Desktop.blank(context);
  await desktop.startDisplay("360x640");
  desktop.env.TZ = "UTC";
  const [window, file] = [new GameWindow(desktop), join(desktop.env.HOME, "table.toml")];
  writeFileSync(file, settings);
  await window.start(["--settings", file]);
  const { pid } = window.program;
  return () => [pid, Number(readFileSync(`/proc/${pid}/task/${pid}/children`))];
}

/** In hundredths of a second. */
function processorTime(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return Number(fields[11]) + Number(fields[12]);
}

function residentMegabytes(pid) {
  return readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1] / 1024;
}

async function measure([what, listProcesses]) {
  const pids = await listProcesses();
  const used = () => pids.reduce((sum, pid) => sum + processorTime(pid), 0);
  const resident = () => pids.reduce((sum, pid) => sum + residentMegabytes(pid), 0);
  const [percents, residentAtFirst] = [[], resident()];
  for (let before = used(); percents.length * SAMPLE_SECONDS < SECONDS;) {
    await pause(SAMPLE_SECONDS * 1000);
    const now = used();
    percents.push((now - before) / SAMPLE_SECONDS);
    before = now;
  }
  const mean = (all) => Number((all.reduce((sum, one) => sum + one, 0) / all.length).toFixed(2));
  const quiet = percents.filter((percent) => percent <= BURST_PERCENT);
  const bursts = `${(percents.length - quiet.length) * SAMPLE_SECONDS} s of bursts`;
  const whole = `${mean(percents)} with its ${bursts}`;
  report(`${what}, percent of a core (${whole})`, mean(quiet), TARGET_PERCENT);
  report(`${what}, growth in MB`, Math.round(resident() - residentAtFirst), MOST_GROWTH_MB);
}

try {
  const tables = [];
  for (const start of [inChromium, onDesktop]) {
    for (const [stage, settings] of Object.entries(SETTINGS)) {
      tables.push([`${start.name}, ${stage}`, await start(settings)]);
    }
  }
  await pause(SETTLE_MS);
  await Promise.all(tables.map(measure));
} finally {
  for (const cleanUp of cleanUps) await cleanUp();
}
