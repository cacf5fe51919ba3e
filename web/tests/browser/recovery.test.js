// A kiosk comes back by itself, with the game as it was.

import assert from "node:assert/strict";
import { afterEach, describe, test } from "node:test";

import { eventually } from "../screen/eventually.js";
import {
  blockStorage,
  expectRestart,
  FAULTS,
  fillStorage,
  suffer,
  untilStored,
  WITH_SERVICE_WORKER,
} from "./kiosk.js";
import { STAND_IN } from "./stand-in.js";
import { COARSE_SCREEN, useBrowser } from "./table.js";

describe("a kiosk recovers", () => {
  const session = useBrowser();
  const { overrides } = session;
  afterEach(() => {
    for (const name of Object.keys(overrides)) delete overrides[name];
    return session.site.reopen();
  });

  async function gameInProgress(t, options) {
    const profile = await session.newProfile(t, { ...COARSE_SCREEN, ...options });
    const table = await profile.openTable("?kiosk");
    await table.press(..."445");
    await table.expectMoves("445");
    return table;
  }

  async function expectIntact(table, moves = "445") {
    await table.expectMoves(moves);
    await table.press("1");
    await table.expectMoves(`${moves}1`);
  }

  const problemOf = ({ page }) => page.getByRole("alert").innerText();

  test("from a panic, and then from a trap", async (t) => {
    const table = await gameInProgress(t);
    await suffer(table, FAULTS.panic);
    assert.match(table.errors.join(), /panicked/);
    await expectIntact(table);
    await suffer(table, FAULTS.trap);
    await expectIntact(table, "4451");
  });

  test("without letting a guest choose the first PIN", async (t) => {
    const table = await gameInProgress(t);
    await suffer(table, FAULTS.panic);
    await table.untilPlaying();
    await table.press("F2");
    await table.control("dialog", "The settings are locked").waitFor();
  });

  test("from frames that stop, with storage full", async (t) => {
    const table = await gameInProgress(t);
    await table.page.evaluate(fillStorage);
    await table.press(..."7272");
    await table.expectMoves("4457272");
    const stored = await table.page.evaluate(() => localStorage.getItem("connect-four/kiosk.toml"));
    assert.doesNotMatch(stored, /4457272/);
    await suffer(table, FAULTS.stopFrames);
    await expectIntact(table, "4457272");
  });

  test("from a lost graphics context, with storage blocked", async (t) => {
    const table = await gameInProgress(t, { script: blockStorage });
    await suffer(table, FAULTS.loseContext);
    await expectIntact(table);
  });

  test("from a main thread stuck in a loop, twice, with the server stopped", async (t) => {
    const table = await gameInProgress(t, WITH_SERVICE_WORKER);
    await untilStored(table);
    session.site.close();
    await table.reload();
    await suffer(table, FAULTS.loopForEver);
    await expectIntact(table);
    await suffer(table, FAULTS.loopForEver);
    await expectIntact(table, "4451");
  });

  test("on plain HTTP, by waiting for the server rather than leaving the page", async (t) => {
    const table = await gameInProgress(t, { script: "delete Navigator.prototype.serviceWorker" });
    await expectRestart(table, async () => {
      session.site.close();
      const asked = table.page.waitForEvent("requestfailed");
      await table.page.evaluate(FAULTS.loseContext);
      assert.equal((await asked).isNavigationRequest(), false);
      assert.match(await problemOf(table), /picture was lost.*start again by itself/s);
      await table.expectAccessible();
      await session.site.reopen();
    });
    await expectIntact(table);
  });

  test("from a clock that is moved a day back, and a year on", async (t) => {
    const table = await (await session.newProfile(t, COARSE_SCREEN)).newTab();
    const now = Date.now();
    const day = 24 * 3600_000;
    await table.installClock({ time: now });
    await table.open("?kiosk");
    await table.press("4");
    await table.page.clock.setSystemTime(now - day);
    await expectIntact(table, "4");
    await table.page.clock.setSystemTime(now + 365 * day);
    await expectIntact(table, "41");
    await suffer(table, FAULTS.loseContext);
    await expectIntact(table, "411");
  });

  /** A stand-in for the game, under a clock that moves only when told to. */
  async function stoppedClock(t, script) {
    overrides["game.js"] ??= (response) => response.end(STAND_IN);
    const table = await (await session.newProfile(t, { script })).newTab();
    await table.installClock({ time: 0 });
    await table.page.clock.pauseAt(3600_000);
    await table.visit("?kiosk");
    return table;
  }

  const untilState = ({ page }, state) =>
    page.locator(`html[data-state="${state}"]`).waitFor({ state: "attached" });

  for (const name of ["game_bg.wasm", "main.js"]) {
    test(`from a failed download of ${name}`, async (t) => {
      overrides[name] = (response) => response.writeHead(503).end();
      const table = await stoppedClock(t);
      await untilState(table, "download-failed");
      delete overrides[name];
      await expectRestart(table, () => table.page.clock.fastForward(5000));
    });
  }

  test("from a download that stalls", async (t) => {
    overrides["game_bg.wasm"] = (response, file) => response.write(file.subarray(0, 9999));
    const table = await stoppedClock(t);
    await eventually(async () =>
      assert.ok(await table.page.getByRole("progressbar").evaluate((bar) => bar.value)),
    );
    delete overrides["game_bg.wasm"];
    await expectRestart(table, () => table.page.clock.runFor(50_000));
  });

  test("later each time that a fault repeats, even with storage blocked", async (t) => {
    const table = await stoppedClock(t, blockStorage);
    const { page } = table;
    await untilState(table, "playing");
    // A page without a service worker asks the server just before it reloads.
    const expectWait = (ms) =>
      expectRestart(table, async () => {
        await page.evaluate(() => {
          const { fetch } = window;
          window.fetch = (...call) => ((window.hasAsked = true), fetch(...call));
          window.host.fail("Again");
        });
        await page.clock.fastForward(ms - 1);
        assert.equal(await page.evaluate(() => window.hasAsked), undefined);
        await page.clock.fastForward(1);
      });
    for (const ms of [500, 2000, 5000, 15_000]) await expectWait(ms);
    await page.clock.fastForward(60_000);
    await expectWait(500);
  });

  test("without a saved game that keeps stopping it", async (t) => {
    const table = await stoppedClock(t);
    const { page } = table;
    await untilState(table, "playing");
    await page.evaluate(() => window.host.writeFile(window.host.gameFile(), "poison"));
    const read = (name) => page.evaluate((name) => window.host.readFile(name, 99), name);
    let faults = 0;
    for (; await read("kiosk.toml"); faults++) {
      await expectRestart(table, async () => {
        await page.evaluate(() => window.host.fail("Again"));
        await page.clock.fastForward(300_000);
      });
    }
    assert.equal(faults, 7);
    assert.equal(await read("kiosk.set-aside.toml"), "poison");
  });
});
