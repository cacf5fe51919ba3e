// The way to the first screen, and what the page says when it cannot get there.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { afterEach, beforeEach, describe, test } from "node:test";
import { gzipSync } from "node:zlib";

import { eventually } from "../screen/eventually.js";
import { expectRestart, FAULTS } from "./kiosk.js";
import { useBrowser } from "./table.js";

const WASM = "game_bg.wasm";

/** The page explains the problem and offers Reload, and nothing else. */
async function expectProblem({ page }, words) {
  await eventually(async () => assert.match(await page.getByRole("alert").innerText(), words));
  assert.deepEqual(await page.getByRole("button").allInnerTexts(), ["Reload"]);
  assert.equal(await page.getByRole("progressbar").count(), 0);
}

describe("loading", () => {
  const session = useBrowser();
  const { overrides } = session;
  let table;
  beforeEach(async () => (table = await session.newTab()));
  afterEach(() => {
    for (const name of Object.keys(overrides)) delete overrides[name];
    return table.close();
  });

  test("under a sub-path, from a server that compresses, the bar shows how much has come", async () => {
    let sendTheRest;
    overrides[WASM] = (response, file) => {
      const packed = gzipSync(file, { level: 1 });
      response.writeHead(200, { "Content-Encoding": "gzip", "Content-Length": packed.length });
      response.write(packed.subarray(0, packed.length / 2));
      sendTheRest = () => response.end(packed.subarray(packed.length / 2));
    };
    await table.visit();
    const bar = table.page.getByRole("progressbar", { name: "Loading the game" });
    const position = () => bar.evaluate((element) => element.position);
    await eventually(async () => assert.ok((await position()) > 0.3));
    await table.expectAccessible();
    assert.ok((await position()) < 0.7);

    sendTheRest();
    await table.untilPlaying();
    await table.expectStatus("Red's turn");
    assert.equal(await bar.count(), 0);
    // The loader gives way to a finished picture, so this does not wait for one.
    assert.deepEqual(await table.seenDiscs(), Array(6).fill("......."));
    assert.deepEqual(session.site.missed, []);
    assert.deepEqual(table.errors, []);
  });

  for (const [fault, name, answer] of [
    ["the game is missing", WASM, (response) => response.writeHead(404).end()],
    ["the game is cut short", WASM, (response, file) => response.end(file.subarray(0, 9999))],
    [
      "the connection drops",
      WASM,
      (response, file) => response.write(file.subarray(0, 9999), () => response.destroy()),
    ],
    ["the first script is missing", "main.js", (response) => response.writeHead(404).end()],
    ["a later script is missing", "game.js", (response) => response.writeHead(503).end()],
    ["a script comes empty", "game.js", (response) => response.end()],
  ]) {
    test(`when ${fault}, the page says that the download failed`, async () => {
      overrides[name] = answer;
      await table.visit();
      await expectProblem(table, /The download failed.*Check your connection/s);
    });
  }

  test("without WebAssembly, the page says so", async () => {
    await table.page.addInitScript(() => delete window.WebAssembly);
    await table.visit();
    await expectProblem(table, /needs WebAssembly/);
  });

  test("without JavaScript, the page says so", async (context) => {
    const plain = await session.newTab({ javaScriptEnabled: false });
    context.after(() => plain.close());
    await plain.page.goto(plain.url);
    assert.match(await plain.page.getByRole("main").innerText(), /needs JavaScript/);
  });

  test("lost graphics come back unasked; lost again at once, the page says so", async () => {
    await table.open();
    await table.press("4");
    await table.expectMoves("4");
    // So that the second loss comes at once, however slow the machine.
    await table.page.addInitScript(() => {
      const { setTimeout } = window;
      window.setTimeout = (act, ms, ...rest) => ms < 10_000 && setTimeout(act, ms, ...rest);
    });
    await expectRestart(table, () => table.page.evaluate(FAULTS.loseContext));
    await table.expectToSee("...R...");
    await table.page.evaluate(FAULTS.loseContext);
    await expectProblem(table, /The picture was lost/);
    await table.button("Reload").press("Enter");
    await table.expectToSee("...R...");
  });

  test("the loader speaks the language that was chosen, and offers no translation", async () => {
    await table.open();
    await table.choose("Language");
    await table.page.getByRole("radio", { name: "日本語" }).click();
    await table.page.locator('html[lang="ja"][translate="no"]').waitFor();
    overrides[WASM] = (response) => response.writeHead(404).end();
    await table.page.reload();
    await table.page.getByRole("heading", { name: "ダウンロードに失敗しました" }).waitFor();
    await table.button("再読み込み").waitFor();
    await table.expectAccessible();
  });

  test("the loader has all its words in each of the game's other languages", async () => {
    await table.page.addInitScript(() => delete window.WebAssembly);
    await table.page.goto(table.url);
    const [wanted, given] = await table.page.evaluate(`[
      [...document.querySelectorAll("[data-words]")].map((element) => element.dataset.words),
      TRANSLATIONS,
    ]`);
    const files = readdirSync(new URL("../../../assets/words", import.meta.url));
    for (const file of files.filter((name) => name !== "en.ftl")) {
      assert.deepEqual(Object.keys(given[file.slice(0, -4)]).sort(), wanted.toSorted(), file);
    }
  });

  test("when the game panics, the page says so and shows the message", async () => {
    // The page's own check for WebGL2 passes, and then the game is refused it.
    await table.page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (...wanted) {
        HTMLCanvasElement.prototype.getContext = () => null;
        return getContext.apply(this, wanted);
      };
    });
    await table.visit();
    await expectProblem(table, /The game has stopped/);
    assert.match(await table.page.getByRole("main").innerText(), /panicked/);
  });
});

describe("a browser without WebGL2", () => {
  const session = useBrowser(["--disable-webgl2"]);

  test("is told so, before the game is downloaded", async () => {
    const table = await session.newTab();
    await table.visit();
    await expectProblem(table, /needs WebGL2/);
    await table.expectAccessible();
    assert.ok(!session.site.served.includes(WASM));
  });
});
