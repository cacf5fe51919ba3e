// What the page makes of `table.toml` and of a logo, before the game sees them.

import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, test } from "node:test";

import { PNG } from "pngjs";

import { STAND_IN } from "./stand-in.js";
import { useBrowser } from "./table.js";

/** Half-transparent orange. */
function png(width, height) {
  const data = Buffer.alloc(width * height * 4, Buffer.from([255, 128, 0, 128]));
  return PNG.sync.write({ width, height, data });
}

describe("the owner's files", () => {
  const session = useBrowser();
  const { overrides } = session;
  const serve = (name, bytes) => (overrides[name] = (response) => response.end(bytes));
  let table, page;
  beforeEach(async () => {
    serve("game.js", STAND_IN);
    table = await session.newTab();
    page = table.page;
  });
  afterEach(() => {
    for (const name of Object.keys(overrides)) delete overrides[name];
    return table.close();
  });

  async function start(query = "?kiosk") {
    await table.visit(query);
    await page.waitForFunction(() => window.host);
  }

  async function tableFileAtStart(query) {
    await start(query);
    const bytes = await page.evaluate(() => window.host.tableFile());
    return bytes && Buffer.from(bytes).toString();
  }

  /** What the game is told next about a logo, with only the first pixel of a picture. */
  async function answer() {
    await page.waitForFunction(() => window.calls.some(([name]) => name.startsWith("onLogo")));
    return page.evaluate(() =>
      window.calls
        .splice(0)
        .find(([name]) => name.startsWith("onLogo"))
        .map((part) => (part instanceof Uint8Array ? [...part.subarray(0, 4)] : part)),
    );
  }

  async function request(name) {
    await page.evaluate((name) => window.host.requestLogo(name), name);
    return answer();
  }

  async function choose(name, buffer) {
    const picker = page.waitForEvent("filechooser");
    await page.evaluate(() => window.host.chooseLogo());
    await (await picker).setFiles({ name, buffer, mimeType: "image/png" });
    return answer();
  }

  test("table.toml is the server's, or the last copy when the server fails or says nothing", async () => {
    serve("table.toml", "first");
    assert.equal(await tableFileAtStart(""), undefined);
    assert.equal(await tableFileAtStart(), "first");
    for (const failure of [
      (response) => response.destroy(),
      (response) => response.writeHead(503).end(),
      () => {},
    ]) {
      overrides["table.toml"] = failure;
      assert.equal(await tableFileAtStart(), "first");
    }
  });

  test("table.toml is absent for a 404 or a fallback page, and is read only just past its limit", async () => {
    assert.equal(await tableFileAtStart(), undefined);
    serve("table.toml", "<!DOCTYPE html><title>Home</title>");
    assert.equal(await tableFileAtStart(), undefined);
    overrides["table.toml"] = (response) => response.write("#".repeat(200_000));
    assert.equal((await tableFileAtStart()).length, 64 * 1024 + 1);
  });

  test("a PNG or JPEG logo is scaled to fit, and kept for when the server is away", async () => {
    await start();
    serve("tea shop.png", png(1024, 256));
    const logo = ["onLogo", "tea shop.png", 512, 128, [255, 128, 0, 128]];
    assert.deepEqual(await request("tea shop.png"), logo);
    serve("logo.jpg", await page.screenshot({ type: "jpeg" }));
    assert.deepEqual((await request("logo.jpg")).slice(0, 4), ["onLogo", "logo.jpg", 160, 240]);
    overrides["tea shop.png"] = (response) => response.destroy();
    await start();
    assert.deepEqual(await request("tea shop.png"), logo);
  });

  test("a logo that will not do is refused with the reason", async () => {
    await start();
    const jpeg = await page.screenshot({ type: "jpeg" });
    jpeg.writeUInt16BE(60_000, jpeg.indexOf("ffc0", 0, "hex") + 5);
    for (const [name, bytes, why] of [
      ["absent.png", undefined, "missing"],
      ["../outside.png", undefined, "missing"],
      ["wide.png", png(4097, 1), "too-large"],
      ["tall.jpg", jpeg, "too-large"],
      ["heavy.png", Buffer.concat([png(1, 1), Buffer.alloc(2 * 1024 * 1024)]), "too-large"],
      ["cut.png", png(64, 64).subarray(0, 40), "broken"],
      ["empty.png", Buffer.alloc(0), "broken"],
      ["drawing.png", '<svg xmlns="http://www.w3.org/2000/svg"/>', "broken"],
    ]) {
      if (bytes) serve(name, bytes);
      assert.deepEqual(await request(name), ["onLogoFailed", name, why]);
    }
    assert.ok(!session.site.missed.some((path) => path.includes("outside")));
  });

  test("a logo picked on the device outlasts a reload, and a bad second choice", async () => {
    await start();
    const [call, name] = await choose("ours.png", png(30, 20));
    assert.equal(call, "onLogoChosen");
    const refusal = await choose("notes.png", Buffer.from("no picture"));
    assert.deepEqual(refusal, ["onLogoFailed", "notes.png", "broken"]);
    await start();
    assert.deepEqual((await request(name)).slice(0, 4), ["onLogo", name, 30, 20]);
  });
});
