// Times a kiosk from its address to its first move: node load.bench.js [RUNS] [SLOWDOWN]
// With $BASELINE, an earlier site takes turns with this one.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";

import { launchChromiumWithProfile } from "./chromium.js";
import { untilStored } from "./kiosk.js";
import { median, report } from "./report.js";
import { serveSite, SITES } from "./server.js";
import { Table } from "./table.js";

const RUNS = Number(process.argv[2] ?? 5);
const NETWORK = { offline: false, latency: 20, downloadThroughput: 20e6 / 8, uploadThroughput: -1 };
const SLOWDOWN = Number(process.argv[3] ?? 1);
/** Each visit's moves so far, and its target as a share of the baseline's time. */
const VISITS = { "at 20 Mbit/s": ["4", 0.6], "from the cache": ["45", 0.5] };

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

/** Runs in the page, before its own scripts. Presses a key at the first moment that it counts. */
function moveAtOnce(key) {
  let before;
  new MutationObserver(() => {
    if (document.documentElement?.dataset.state !== "playing") return;
    const status = document.querySelector("[role=status]").textContent;
    if (before === undefined) dispatchEvent(new KeyboardEvent("keydown", { key }));
    else if (status !== before) window.movedAt ??= performance.now();
    before = status;
  }).observe(document, { subtree: true, attributes: true, childList: true });
}

/** Starts the browser afresh on the profile in `folder`, as switching a tablet on does. */
async function timeVisit(site, folder, moves) {
  const profile = await launchChromiumWithProfile(folder, {
    viewport: { width: 360, height: 640 },
  });
  try {
    const table = new Table(await profile.newPage(), site.url);
    await table.page.addInitScript(moveAtOnce, moves.at(-1));
    await table.command("Network.enable");
    await table.command("Network.emulateNetworkConditions", NETWORK);
    await table.command("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await table.visit("?kiosk");
    const moved = await table.page.waitForFunction(() => window.movedAt, null, {
      polling: 500,
      timeout: 0,
    });
    await table.expectMoves(moves);
    await untilStored(table);
    const wasmAt = await table.page.evaluate(
      () => performance.getEntriesByName(new URL("game_bg.wasm", location).href)[0].responseEnd,
    );
    return { total: await moved.jsonValue(), wasmAt };
  } finally {
    await profile.close();
  }
}

const sites = [];
for (const [name, folder] of Object.entries(SITES)) {
  sites.push({ name, server: await serveWithBrotli(folder), visits: [] });
}
try {
  for (let run = 0; run < RUNS; run++) {
    for (const { server, visits } of sites) {
      const folder = await mkdtemp(join(tmpdir(), "connect-four-"));
      for (const [way, [moves]] of Object.entries(VISITS)) {
        visits.push({ way, ...(await timeVisit(server, folder, moves)) });
      }
      await rm(folder, { recursive: true });
    }
  }
} finally {
  for (const { server } of sites) server.close();
}
for (const [way, [, target]] of Object.entries(VISITS)) {
  const [first, second] = sites.map(({ name, visits }) => {
    const these = visits.filter((visit) => visit.way === way);
    const all = these.map(({ total }) => Math.round(total));
    const wasmAt = Math.round(median(these.map((visit) => visit.wasmAt)));
    report(
      `${name} ${way}, median ms (of ${all.join(", ")}; downloaded by ${wasmAt})`,
      median(all),
    );
    return median(all);
  });
  if (second) report(`${way}, over the baseline`, Number((second / first).toFixed(2)), target);
}
