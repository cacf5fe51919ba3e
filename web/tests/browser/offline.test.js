// The site as an app: kept on the device after one visit, and replaced only by a whole version.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, describe, test } from "node:test";

import { eventually } from "../screen/eventually.js";
import { launchChromiumWithProfile } from "./chromium.js";
import { expectRestart, untilStored, WITH_SERVICE_WORKER } from "./kiosk.js";
import { STAND_IN } from "./stand-in.js";
import { Table, useBrowser } from "./table.js";

/** A version whose page says which it is, and whose computer has an empty section added. */
const version = (name) => ({
  "index.html": (page) => String(page).replace("<body", `<body data-version="${name}"`),
  "worker.wasm": (module) => Buffer.concat([module, Buffer.from(`\0\x02\x01${name}`)]),
});
const WITHOUT_GAME = { "game.js": () => STAND_IN };

const versionOf = ({ page }) => page.locator("body").getAttribute("data-version");

/** The network comes back, so the kiosk looks for a version. Says how storing it ends. */
function lookForVersion({ page }) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => (registration.onupdatefound = resolve));
    dispatchEvent(new Event("online"));
    await found;
    const worker = registration.installing;
    await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });
}

describe("the site as an app", () => {
  const session = useBrowser();
  const { overrides } = session;
  beforeEach(() => {
    for (const name of Object.keys(overrides)) delete overrides[name];
    session.site.publish({});
    session.site.served.length = 0;
    return session.site.reopen();
  });

  async function visitStandIn(profile, query) {
    const table = await profile.newTab();
    await table.visit(query);
    await table.page.waitForFunction(() => window.host);
    return table;
  }

  test("Chromium can install it, as a game or as a full-screen kiosk", async (t) => {
    // A private window installs nothing.
    const folder = await mkdtemp(join(tmpdir(), "connect-four-"));
    const profile = await launchChromiumWithProfile(folder);
    t.after(() => profile.close().then(() => rm(folder, { recursive: true })));
    session.site.publish(WITHOUT_GAME);
    const table = new Table(await profile.newPage(), session.site.url);
    for (const [query, display] of [
      ["", "kStandalone"],
      ["?kiosk", "kFullscreen"],
    ]) {
      await table.page.goto(table.url + query);
      const { errors, manifest } = await table.command("Page.getAppManifest");
      assert.deepEqual(errors, []);
      assert.deepEqual([manifest.startUrl, manifest.display], [table.page.url(), display]);
      const { installabilityErrors } = await table.command("Page.getInstallabilityErrors");
      assert.deepEqual(installabilityErrors, []);
    }
  });

  test("after one visit it needs no server: game, computer, fonts and the owner's title", async (t) => {
    overrides["table.toml"] = (response) => response.end('title = "Tea for Four"');
    const profile = await session.newProfile(t, WITH_SERVICE_WORKER);
    const first = await profile.openTable("?kiosk");
    await first.press(..."445");
    await first.expectMoves("445");
    await untilStored(first);
    assert.equal(session.site.served.filter((name) => name === "game_bg.wasm").length, 1);
    session.site.close();
    await first.close();

    const table = await profile.openTable("?kiosk");
    await table.expectMoves("445");
    await table.page.getByRole("heading", { name: "Tea for Four" }).waitFor();
    await table.handOver("Yellow");
    await table.expectStatus("Red's turn");
    const font = table.page.waitForResponse(/\.ttf$/);
    await table.choose("You");
    await table.page.getByRole("textbox", { name: "Name" }).fill("颯太");
    assert.ok((await font).ok());
  });

  test("nothing is stored before the first frame, and rooms are left to the network", async (t) => {
    session.site.publish({ "game.js": () => STAND_IN.replace("host.ready();", "") });
    const table = await visitStandIn(await session.newProfile(t, WITH_SERVICE_WORKER));
    await table.settle();
    assert.ok(!session.site.served.some((name) => /^(sw\.js|worker|fonts)/.test(name)));
    await table.page.evaluate(() => window.host.ready());
    await untilStored(table);
    for (const name of ["rooms", "health", "worker.wasm"]) {
      const response = table.page.waitForResponse((one) => one.url().endsWith(name));
      await table.page.evaluate((name) => void fetch(name), name);
      assert.equal((await response).fromServiceWorker(), name === "worker.wasm");
    }
  });

  test("an update that is cut or mixed is refused, and a whole one waits for the guests to go", async (t) => {
    overrides["table.toml"] = (response) => response.end("idle_minutes = 1");
    session.site.publish(version("A"));
    const table = await (await session.newProfile(t, WITH_SERVICE_WORKER)).newTab();
    await table.installClock();
    await table.open("?kiosk");
    await untilStored(table);
    await table.press(..."445");
    await table.expectMoves("445");

    session.site.publish(version("B"));
    for (const badCopy of [
      (response, file) => response.write(file.subarray(0, 9999), () => response.destroy()),
      (response, file) => response.end(file.subarray(0, -4)),
    ]) {
      overrides["worker.wasm"] = badCopy;
      assert.equal(await lookForVersion(table), "redundant");
    }
    session.site.close();
    await table.reload();
    await table.expectMoves("445");
    assert.equal(await versionOf(table), "A");

    delete overrides["worker.wasm"];
    await session.site.reopen();
    assert.equal(await lookForVersion(table), "installed");
    await table.reload();
    await table.press("1");
    await table.expectMoves("4451");
    assert.equal(await versionOf(table), "A");

    await expectRestart(table, async () => {
      await table.page.clock.fastForward("01:01");
      await table.settle();
      await table.page.clock.fastForward("00:21");
    });
    assert.equal(await versionOf(table), "B");
    assert.equal(session.site.served.filter((name) => name === "game_bg.wasm").length, 1);
  });

  test("a kiosk looks by itself, also for a changed table.toml, and updates while closed", async (t) => {
    session.site.publish({ ...WITHOUT_GAME, ...version("A") });
    const profile = await session.newProfile(t, WITH_SERVICE_WORKER);
    const table = await profile.newTab();
    const { page } = table;
    const close = () => page.evaluate(() => window.host.describeKiosk("closed"));
    const closeAndWait = () => close().then(() => page.clock.fastForward("15:00"));
    await table.installClock();
    await table.visit("?kiosk");
    await untilStored(table);
    await expectRestart(table, close);
    // That reload changed process, and the old one may still hold the saved game for a moment.
    assert.ok(await page.evaluate(() => crossOriginIsolated && window.host.isReload()));

    session.site.publish({ ...WITHOUT_GAME, ...version("B") });
    await expectRestart(table, closeAndWait);
    assert.equal(await versionOf(table), "B");
    const kept = await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url.split("?")[0]);
    });
    assert.deepEqual(kept, [...new Set(kept)]);

    overrides["table.toml"] = (response) => response.end("# new");
    await expectRestart(table, closeAndWait);
    assert.equal(await page.evaluate(() => window.host.tableFile().length), 5);
  });

  test("a cache that the browser has emptied is filled again by the next visit", async (t) => {
    session.site.publish(WITHOUT_GAME);
    const table = await visitStandIn(await session.newProfile(t, WITH_SERVICE_WORKER), "");
    await untilStored(table);
    const isComputerStored = () =>
      table.page.evaluate(
        async () => !!(await caches.match("worker.wasm", { ignoreSearch: true })),
      );
    await table.page.evaluate(async () => caches.delete((await caches.keys())[0]));
    assert.equal(await isComputerStored(), false);
    await table.page.reload();
    await eventually(async () => assert.ok(await isComputerStored()));
  });

  test("a kiosk that keeps failing takes a new version without being idle", async (t) => {
    session.site.publish({ ...WITHOUT_GAME, ...version("A") });
    const table = await visitStandIn(await session.newProfile(t, WITH_SERVICE_WORKER), "?kiosk");
    await untilStored(table);
    session.site.publish({ ...WITHOUT_GAME, ...version("B") });
    assert.equal(await lookForVersion(table), "installed");
    for (const expected of "AAB") {
      await expectRestart(table, () => table.page.evaluate(() => window.host.fail("Again")));
      assert.equal(await versionOf(table), expected);
    }
  });

  test("outside the kiosk, a new version comes with the next visit", async (t) => {
    session.site.publish({ ...WITHOUT_GAME, ...version("A") });
    const profile = await session.newProfile(t, WITH_SERVICE_WORKER);
    const table = await visitStandIn(profile);
    await untilStored(table);
    session.site.publish({ ...WITHOUT_GAME, ...version("B") });
    await table.page.reload();
    const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);
    await eventually(async () => assert.ok(await table.page.evaluate(isWaiting)));
    assert.equal(await versionOf(table), "A");
    // The real game takes a while to start, which the stand-in does not.
    await profile.addScript(() => (WebAssembly.compile = () => new Promise(() => {})));
    await table.page.reload({ waitUntil: "commit" });
    await eventually(async () => assert.equal(await versionOf(table), "B"));
  });

  test("with no room for the site it still plays, and is stored once there is", async (t) => {
    session.site.publish(WITHOUT_GAME);
    const table = await (await session.newProfile(t, WITH_SERVICE_WORKER)).newTab();
    const { origin } = new URL(table.url);
    await table.page.goto(`${table.url}worker.js`);
    await table.command("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1_000_000 });
    const worker = table.page.context().waitForEvent("serviceworker");
    await table.visit("?kiosk");
    await worker;
    const isRegistered = async () => Boolean(await navigator.serviceWorker.getRegistration());
    await eventually(async () => assert.equal(await table.page.evaluate(isRegistered), false));
    assert.equal(await table.page.locator("html").getAttribute("data-state"), "playing");
    await table.command("Storage.overrideQuotaForOrigin", { origin });
    await table.page.evaluate(() => dispatchEvent(new Event("online")));
    await untilStored(table);
  });
});
