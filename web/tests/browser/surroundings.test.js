// What a browser or a host puts around the game: a frame, zoom, forced dark colours, an odd address.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";

import { PNG } from "pngjs";

import { eventually } from "../screen/eventually.js";
import { blockStorage } from "./kiosk.js";
import { DIST } from "./server.js";
import { STAND_IN } from "./stand-in.js";
import { REAL_SCREEN, useBrowser } from "./table.js";

const MANUAL = readFileSync(new URL("../../../docs/manual/hosting.md", import.meta.url), "utf8");

/** Moves one finger up the screen. It rests before it lifts, so that nothing glides on. */
async function swipeUp(table, [x, y], distance) {
  await table.touch("touchStart", [x, y]);
  for (let step = 1; step <= 5; step++)
    await table.touch("touchMove", [x, y - (distance * step) / 5]);
  await table.page.waitForTimeout(150);
  await table.touch("touchEnd");
}

const topOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().top);

/** Checks that `scroll` moves a row of a list up by more than `least` pixels. */
async function expectToRise(row, least, scroll) {
  const before = await topOf(row);
  await scroll();
  await eventually(async () => {
    const risen = before - (await topOf(row));
    assert.ok(risen > least, `${risen} px`);
  });
}

describe("in the manual's frame, on another site, with no storage", () => {
  const session = useBrowser();
  let shop, game;
  const scrolled = () => shop.page.evaluate(() => scrollY);
  before(async () => {
    const frame = /<iframe.*<\/iframe>/s.exec(MANUAL)[0].replace(/https:[^"]*/, session.site.url);
    session.overrides["shop.html"] = (response) =>
      response.end(
        `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; height: 300vh">${frame}`,
      );
    shop = await session.newTab();
    await shop.page.addInitScript(blockStorage);
    await shop.page.goto(`${session.site.url.replace("127.0.0.1", "localhost")}shop.html`);
    const page = await (await shop.page.locator("iframe").elementHandle()).contentFrame();
    game = Object.assign(Object.create(shop), { page });
    await game.button("Menu").waitFor();
  });
  after(() => assert.deepEqual(shop.errors, []));

  test("a swipe over the board scrolls the page, and only a tap drops a disc", async () => {
    await swipeUp(shop, await game.centreOf(game.cell(5, 2)), 120);
    await eventually(async () => assert.ok((await scrolled()) > 60));
    await shop.page.evaluate(() => scrollTo(0, 0));
    await game.cell(5, 6).tap();
    await game.expectMoves("6");
  });

  test("one plain sentence says that nothing is saved", async () => {
    assert.equal(
      await game.page.getByRole("alert").textContent(),
      "This browser does not let the game save, but you can play on.",
    );
  });

  test("a swipe or the wheel over a list scrolls the list alone", async () => {
    await game.choose("Menu", "Learn");
    const row = game.button("Four upright");
    await expectToRise(row, 90, () => swipeUp(shop, [160, 400], 100));
    await shop.page.mouse.move(160, 300);
    await expectToRise(row, 30, () => shop.page.mouse.wheel(0, 40));
    await shop.settle(20);
    assert.equal(await scrolled(), 0);
    await game.choose("Close");
  });

  test("Paste says when the browser refuses it, or has no way to read the clipboard", async () => {
    await game.choose("Menu", "Share");
    for (const browser of ["", "delete Clipboard.prototype.readText"]) {
      await game.page.evaluate(browser);
      await game.choose("Paste");
      await game.page.getByText("does not let the game read the clipboard").waitFor();
      await game.choose("Back");
    }
  });
});

describe("under the browser's own zoom and colours", () => {
  const session = useBrowser();
  let table;
  const setScreen = (width, height, deviceScaleFactor, mobile = false) =>
    table.command("Emulation.setDeviceMetricsOverride", {
      width,
      height,
      deviceScaleFactor,
      mobile,
    });
  before(async () => {
    table = await session.newTab({ ...REAL_SCREEN, colorScheme: "dark" });
    await setScreen(1920, 948, 0.5);
    await table.open();
  });
  after(() => assert.deepEqual(table.errors, []));

  test("zooming a large window enlarges the text, also after a reload", async () => {
    const shareOfHeight = () =>
      table.page.getByRole("heading").evaluate((title) => title.offsetHeight / innerHeight);
    const usual = await shareOfHeight();
    const expectLarger = () =>
      eventually(async () => assert.ok((await shareOfHeight()) > usual * 1.2));
    await setScreen(1280, 632, 0.75);
    await expectLarger();
    await table.reload();
    await expectLarger();
    await setScreen(1920, 948, 0.5);
    await eventually(async () => assert.equal(await shareOfHeight(), usual));
  });

  test("a name is readable in the Light theme under automatic dark mode", async () => {
    await setScreen(320, 480, 1, true);
    await table.command("Emulation.setAutoDarkModeOverride", { enabled: true });
    await table.press("4");
    await table.choose("Menu", "Look");
    await table.pick(table.control("radio", "Light"));
    await table.choose("Close", "Player 1");
    const field = table.page.getByRole("textbox", { name: "Name" });
    await field.fill("MMMM");
    const { x, y, width, height } = await field.boundingBox();
    const clip = {
      x: x + width / 2 - 20,
      y: y + height / 4,
      width: 40,
      height: height / 2,
      scale: 1,
    };
    await eventually(async () => {
      const shot = await table.command("Page.captureScreenshot", { clip });
      const greens = PNG.sync
        .read(Buffer.from(shot.data, "base64"))
        .data.filter((_, at) => at % 4 === 1);
      assert.ok(Math.max(...greens) - Math.min(...greens) > 150);
    });
    await table.choose("Close");
  });

  test("a list follows the finger on a page that is pinched larger", async () => {
    await table.choose("Menu", "Learn");
    await table.command("Emulation.setPageScaleFactor", { pageScaleFactor: 1.5 });
    await table.settle();
    await expectToRise(table.button("Four upright"), 90, () => swipeUp(table, [100, 300], 150));
  });
});

describe("a host that adds no slash to a folder's address", () => {
  const session = useBrowser();

  test("the game starts, with the address's query", async () => {
    session.overrides["game.js"] = (response) => response.end(STAND_IN);
    const { page } = await session.newTab();
    const address = `${encodeURI(session.site.url).slice(0, -1)}?moves=44`;
    const body = readFileSync(new URL("index.html", DIST));
    await page.route(
      ({ href }) => href === address,
      (route) => route.fulfill({ body, contentType: "text/html" }),
    );
    await page.goto(address);
    await page.waitForFunction(() => window.host);
    assert.equal(await page.evaluate(() => window.host.startingMoves()), "44");
  });
});
