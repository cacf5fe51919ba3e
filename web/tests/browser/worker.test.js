// The computer's Web Worker on its own, without the game.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launchChromium } from "./chromium.js";
import { serveSite } from "./server.js";

const browser = await launchChromium();
after(() => browser.close());

/** What a new worker posts for `line`, up to `done` or an error. */
async function ask(t, line, overrides) {
  const site = await serveSite(overrides);
  t.after(site.close);
  const page = await browser.newPage();
  await page.goto(`${site.url}worker.js`);
  return page.evaluate((line) => {
    const worker = new Worker("worker.js", { type: "module" });
    const lines = [];
    worker.postMessage(line);
    return new Promise((resolve) => {
      worker.onerror = ({ message }) => resolve([...lines, `error: ${message}`]);
      worker.onmessage = ({ data }) => lines.push(data) && data === "done" && resolve(lines);
    });
  }, line);
}

test("a question asked before the worker has loaded is answered", async (t) => {
  assert.deepEqual(await ask(t, "move 3 1 445536"), ["move 2", "done"]);
});

test("a bad question is an error that names its cause", async (t) => {
  assert.match((await ask(t, "move 9 1 4")).join(), /^error: .*"9" is not a level/);
});

test("a missing module is an error", async (t) => {
  const overrides = { "worker.wasm": (response) => response.writeHead(404).end() };
  assert.match((await ask(t, "ponder 4", overrides)).join(), /^error: .*HTTP 404/);
});

test("a damaged module is an error", async (t) => {
  const overrides = { "worker.wasm": (response, file) => response.end(file.subarray(0, 999)) };
  assert.match((await ask(t, "ponder 4", overrides)).join(), /^error: .*CompileError/);
});

test("a trap is an error", async (t) => {
  // A module whose only function, `c4_question`, is `unreachable`.
  const hex =
    "0061736d0100000001040160000003020100070f010b63345f7175657374696f6e00000a05010300000b";
  const bytes = Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
  const overrides = { "worker.wasm": (response) => response.end(bytes) };
  assert.match((await ask(t, "ponder 4", overrides)).join(), /^error: .*unreachable/);
});
