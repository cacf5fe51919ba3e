// Random play at a kiosk, watching for anything that grows: node soak.bench.js [MINUTES]

import { setTimeout as pause } from "node:timers/promises";

import { launchChromium } from "./chromium.js";
import { untilStored } from "./kiosk.js";
import { median, report } from "./report.js";
import { serveSite } from "./server.js";
import { Table } from "./table.js";

const MINUTES = Number(process.argv[2] ?? 60);
const SAMPLES = 30;
/** The first third is warm-up. The last may exceed the second by this much. */
const GROWTH_PERCENT = 2;
const PAUSE_MS = 2500;

let seed = 1;
function randomBelow(limit) {
  seed = (seed * 48271) % 0x7fffffff;
  return seed % limit;
}

/** Runs in the page, before its own scripts. */
function exposeMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...call) => {
    const instance = await instantiate(...call);
    window.gameMemory = instance.exports.memory;
    return instance;
  };
}

/** Mostly moves; now and then Undo, or a look at the menu. Says whether a game ended. */
async function act(table) {
  const { page } = table;
  const isOver = /wins|Draw/.test(await page.getByRole("status").textContent());
  const choice = randomBelow(40);
  if (isOver) await table.tap(table.button("New game"));
  else if (choice === 0) await table.press("u");
  else if (choice === 1) await visitMenu(table);
  else await table.tap(table.cell(1 + randomBelow(6), 1 + randomBelow(7)));
  return isOver;
}

async function visitMenu(table) {
  await table.choose("Menu");
  await pause(PAUSE_MS);
  await table.choose("Close");
  await table.page.getByRole("dialog").waitFor({ state: "detached" });
}

/** Always on an empty board, since a full one has more to say to a screen reader. */
async function sample(table) {
  await table.press("n");
  await table.expectMoves("");
  await pause(PAUSE_MS);
  await table.command("HeapProfiler.collectGarbage");
  return {
    "WASM memory, bytes": await table.page.evaluate(() => window.gameMemory.buffer.byteLength),
    "JS heap, bytes": (await table.command("Runtime.getHeapUsage")).usedSize,
    "DOM nodes": (await table.command("Memory.getDOMCounters")).nodes,
  };
}

const site = await serveSite({ "table.toml": (response) => response.end() });
const browser = await launchChromium();
const samples = [];
try {
  const device = { viewport: { width: 320, height: 480 }, deviceScaleFactor: 0.25, hasTouch: true };
  const table = new Table(await browser.newPage(device), site.url);
  await table.page.addInitScript(exposeMemory);
  await table.open("?kiosk");
  await untilStored(table);
  await table.reload();
  let restarts = 0;
  table.page.on("load", () => restarts++);

  const start = performance.now();
  let [actions, games] = [0, 0];
  while (samples.length < SAMPLES) {
    const due = start + ((samples.length + 1) * MINUTES * 60_000) / SAMPLES;
    for (; performance.now() < due; actions++) {
      games += await act(table);
      await pause(PAUSE_MS);
    }
    samples.push(await sample(table));
    const minute = ((performance.now() - start) / 60_000).toFixed(1);
    console.log(
      `minute ${minute}, ${actions} actions, ${games} games ended:`,
      JSON.stringify(samples.at(-1)),
    );
  }
  report("restarts", restarts, 0);
  // A kiosk asks its host for rooms, and the browser logs that this one has none.
  const errors = table.errors.filter((error) => !/^WebSocket .*\/rooms'.* 404$/.test(error));
  report(`errors ${errors.slice(0, 3).join("; ")}`.trim(), errors.length, 0);
} finally {
  await browser.close();
  site.close();
}

for (const what of Object.keys(samples[0])) {
  const third = (index) => samples.slice((index * SAMPLES) / 3, ((index + 1) * SAMPLES) / 3);
  const [middle, last] = [1, 2].map((index) => median(third(index).map((one) => one[what])));
  const growth = Number((100 * (last / middle - 1)).toFixed(2));
  report(`${what}, from ${middle} to ${last}, growth in percent`, growth, GROWTH_PERCENT);
}
