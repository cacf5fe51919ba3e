// Times a guest's start, from the address to a first disc and to the whole game, and how long a tap
// waits meanwhile: node load.bench.js [RUNS] [SLOWDOWN]
// With $BASELINE, an earlier site takes turns with this one.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { brotliCompressSync, constants } from "node:zlib";

import { launchChromiumWithProfile } from "./chromium.js";
import { untilStored } from "./kiosk.js";
import { median, report } from "./report.js";
import { serveSite, SITES } from "./server.js";
import { Table } from "./table.js";

const RUNS = Number(process.argv[2] ?? 5);
const NETWORK = { offline: false, latency: 20, downloadThroughput: 20e6 / 8, uploadThroughput: -1 };
const SLOWDOWN = Number(process.argv[3] ?? 1);
const WAYS = ["at 20 Mbit/s", "from the cache"];
/** Each time's target, as a share of the baseline's. */
const TIMES = { firstDisc: ["a first disc seen", 0.15], wholeGame: ["the whole game", 1.1] };
const DOWNLOAD_TARGET_BYTES = 3_200_000;
const TAPS = "123567";

/** A site that has no Brotli files of its own is given them, so that hosts are not compared. */
function serveWithBrotli(folder) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 11, [constants.BROTLI_PARAM_LGWIN]: 22 };
  const answer = (name) => {
    const [plain, built] = [name, `${name}.br`].map((file) => new URL(file, folder));
    const packed = existsSync(built)
      ? readFileSync(built)
      : brotliCompressSync(readFileSync(plain), { params });
    const type = name.endsWith(".wasm") && { "Content-Type": "application/wasm" };
    return (response) => response.writeHead(200, { "Content-Encoding": "br", ...type }).end(packed);
  };
  const isFile = (name) => statSync(new URL(name, folder)).isFile() && !/\.(br|gz)$/.test(name);
  const names = readdirSync(folder, { recursive: true }).filter(isFile);
  return serveSite(Object.fromEntries(names.map((name) => [name, answer(name)])), folder);
}

/**
 * Runs in the page, before its own scripts. The browser's own event timing gives the moment at
 * which the picture after an input was on the screen.
 */
function watchStart() {
  const seen = (window.seen = { waits: [] });
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type,
      buffered: true,
      durationThreshold: 16,
    });
  observe("first-input", ({ startTime, duration }) => (seen.firstDisc = startTime + duration));
  observe("event", ({ name, duration }) => name === "pointerup" && seen.waits.push(duration));
  new MutationObserver(() => {
    if (document.documentElement?.dataset.state === "playing") seen.wholeGame ??= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
  // The benchmark is told of the first frame that shows seven open columns.
  requestAnimationFrame(function look() {
    const buttons = [...document.querySelectorAll("button[aria-label^=Drop]:enabled")];
    const boxes = buttons
      .map((button) => button.getBoundingClientRect())
      .filter((box) => box.width);
    if (boxes.length < 7) return requestAnimationFrame(look);
    const centres = boxes.map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
    console.info(JSON.stringify({ centres, at: performance.now() }));
  });
}

/**
 * Starts the browser afresh on the profile in `folder`, as switching a tablet on does. Each of
 * `taps` is a column and a time from the address, or the first moment that the board takes a disc.
 */
async function timeVisit(site, folder, taps) {
  const device = { viewport: { width: 360, height: 640 }, hasTouch: true };
  const profile = await launchChromiumWithProfile(folder, device);
  try {
    const table = new Table(await profile.newPage(), site.url);
    const { page } = table;
    page.setDefaultTimeout(0);
    await page.addInitScript(watchStart);
    await table.command("Network.enable");
    await table.command("Network.emulateNetworkConditions", NETWORK);
    await table.command("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const isOpen = page.waitForEvent("console", (line) => line.text().startsWith('{"centres"'));
    await table.visit();
    const { centres, at } = JSON.parse((await isOpen).text());
    // A finger does not wait for the page, so no touch waits for the one before to be handled.
    const tap = async ([column, time]) => {
      await pause(Math.max(0, time - at));
      await Promise.all([table.touch("touchStart", centres[column - 1]), table.touch("touchEnd")]);
    };
    await Promise.all(taps.map(tap));
    const isOver = () => window.seen.wholeGame && window.seen.firstDisc;
    await page.waitForFunction(isOver, null, { polling: 500 });
    await table.expectMoves(taps.map(([column]) => column).join(""));
    await untilStored(table);
    const seen = await page.evaluate(() => {
      const files = ["navigation", "resource"].flatMap((type) =>
        performance.getEntriesByType(type),
      );
      const early = files.filter((file) => file.startTime < window.seen.wholeGame);
      return { ...window.seen, bytes: early.reduce((sum, file) => sum + file.transferSize, 0) };
    });
    await table.press("n");
    await table.expectMoves("");
    return seen;
  } finally {
    await profile.close();
  }
}

/** Visits in each way with a new profile, and returns what was seen, by way. */
async function visitBothWays(site, tapsFor) {
  const folder = await mkdtemp(join(tmpdir(), "connect-four-"));
  const visits = {};
  for (const way of WAYS) visits[way] = await timeVisit(site, folder, tapsFor(way));
  await rm(folder, { recursive: true });
  return visits;
}

/** Spreads the taps over an earlier visit's start, at other moments in each run. */
function tapsThroughout({ firstDisc, wholeGame }, run) {
  const step = (wholeGame - firstDisc) / TAPS.length;
  return [...TAPS].map((column, index) => [column, firstDisc + step * (index + run / RUNS)]);
}

const sites = {};
for (const [name, folder] of Object.entries(SITES)) {
  sites[name] = { server: await serveWithBrotli(folder), runs: [] };
}
const tappedRuns = [];
try {
  for (let run = 0; run < RUNS; run++) {
    for (const { server, runs } of Object.values(sites)) {
      runs.push(await visitBothWays(server, () => [["4", 0]]));
    }
    const { server, runs } = sites.site;
    tappedRuns.push(await visitBothWays(server, (way) => tapsThroughout(runs[run][way], run)));
  }
} finally {
  for (const { server } of Object.values(sites)) server.close();
}

for (const way of WAYS) {
  for (const [time, [goal, target]] of Object.entries(TIMES)) {
    const medians = {};
    for (const [name, { runs }] of Object.entries(sites)) {
      const all = runs.map((visits) => Math.round(visits[way][time]));
      medians[name] = median(all);
      report(`${name} ${way}, to ${goal}, median ms (of ${all.join(", ")})`, medians[name]);
    }
    const share = Number((medians.site / medians.baseline).toFixed(2));
    if (sites.baseline) report(`${way}, to ${goal}, over the baseline`, share, target);
  }
  // The browser reports no wait of under 16 ms.
  const waits = tappedRuns.flatMap((visits) => visits[way].waits);
  while (waits.length < RUNS * TAPS.length) waits.push(16);
  const taps = `${RUNS * TAPS.length} taps that all counted`;
  report(
    `site ${way}, ms to see one of ${taps}: median ${median(waits)}, longest`,
    Math.max(...waits),
  );
}
report("bytes of the first download", sites.site.runs[0][WAYS[0]].bytes, DOWNLOAD_TARGET_BYTES);
