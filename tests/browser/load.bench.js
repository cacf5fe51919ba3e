// Times a kiosk from its address to the first possible move: node load.bench.js [RUNS]

import { readdirSync, readFileSync, statSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";

import { launchChromiumWithProfile } from "./chromium.js";
import { untilStored } from "./kiosk.js";
import { median, report } from "./report.js";
import { DIST, serveSite } from "./server.js";
import { Table } from "./table.js";

const RUNS = Number(process.argv[2] ?? 5);
const NETWORK = { offline: false, latency: 20, downloadThroughput: 20e6 / 8, uploadThroughput: -1 };
const FIRST_VISIT_TARGET_MS = 3000;
const CACHED_TARGET_MS = 1000;
/** The best quality takes minutes for a `--quick` build, whose figures mean little anyway. */
const LARGEST_FULL_BUILD = 16e6;

function withBrotli(name) {
  const file = readFileSync(new URL(name, DIST));
  const quality = file.length > LARGEST_FULL_BUILD ? 5 : 11;
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality, [constants.BROTLI_PARAM_LGWIN]: 22 };
  const packed = brotliCompressSync(file, { params });
  return (response) => response.writeHead(200, { "Content-Encoding": "br" }).end(packed);
}

/** Runs in the page, before its own scripts. The page passes on input from this moment. */
function noteWhenPlayable() {
  new MutationObserver(() => {
    if (document.documentElement.dataset.state === "playing")
      window.playableAt ??= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
}

/** Starts the browser afresh on the profile in `folder`, as switching a tablet on does. */
async function timeVisit(folder, slowdown, moves) {
  const profile = await launchChromiumWithProfile(folder, {
    viewport: { width: 360, height: 640 },
  });
  try {
    const table = new Table(await profile.newPage(), site.url);
    await table.page.addInitScript(noteWhenPlayable);
    await table.command("Network.enable");
    await table.command("Network.emulateNetworkConditions", NETWORK);
    await table.command("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await table.visit("?kiosk");
    const playable = await table.page.waitForFunction(() => window.playableAt, null, {
      polling: 500,
      timeout: 0,
    });
    await table.press(moves.at(-1));
    await table.expectMoves(moves);
    await untilStored(table);
    const wasmAt = await table.page.evaluate(
      () => performance.getEntriesByName(new URL("game_bg.wasm", location).href)[0].responseEnd,
    );
    return { total: await playable.jsonValue(), wasmAt };
  } finally {
    await profile.close();
  }
}

function reportVisits(what, visits, target) {
  const all = visits.map(({ total }) => Math.round(total));
  const wasmAt = Math.round(median(visits.map((visit) => visit.wasmAt)));
  report(`${what}, median ms (of ${all.join(", ")}; downloaded by ${wasmAt})`, median(all), target);
}

const names = readdirSync(DIST, { recursive: true });
const files = names.filter((name) => statSync(new URL(name, DIST)).isFile());
const site = await serveSite(Object.fromEntries(files.map((name) => [name, withBrotli(name)])));
try {
  for (const slowdown of [1, 4]) {
    const [first, cached] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      const folder = await mkdtemp(join(tmpdir(), "connect-four-"));
      first.push(await timeVisit(folder, slowdown, "4"));
      cached.push(await timeVisit(folder, slowdown, "45"));
      await rm(folder, { recursive: true });
    }
    const isSlowed = slowdown > 1;
    const cpu = isSlowed ? `, CPU slowed ${slowdown} times` : "";
    reportVisits(`at 20 Mbit/s${cpu}`, first, isSlowed ? undefined : FIRST_VISIT_TARGET_MS);
    reportVisits(`from the cache${cpu}`, cached, isSlowed ? undefined : CACHED_TARGET_MS);
  }
} finally {
  site.close();
}
