// Nothing is lost: reloads, links, second tabs, and storage that fails.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";

import { launchChromiumWithProfile } from "./chromium.js";
import { blockStorage, fillStorage } from "./kiosk.js";
import { Table, useBrowser } from "./table.js";

describe("saving", () => {
  const session = useBrowser();
  const alert = (table) => table.page.getByRole("alert").textContent();

  test("a reload brings back the game, a name as text, and a score that has not risen", async (t) => {
    const table = await (await session.newProfile(t)).openTable();
    await table.press(..."1122334");
    await table.choose("Player 1");
    await table.pick(table.page.getByRole("textbox", { name: "Name" }));
    await table.page.keyboard.type('<b>&"4n');
    await table.choose("Close");
    await table.expectMoves("1122334");
    await table.reload();
    await table.expectMoves("1122334");
    await table.page.getByText('Score: <b>&"4n (Red) 1, Player 2 (Yellow) 0, draws 0').waitFor();
    assert.equal(await table.page.locator("b").count(), 0);
    assert.deepEqual(table.errors, []);
  });

  test("a link opens on the one table, where the game before is a touch away", async (t) => {
    const table = await (await session.newProfile(t)).openTable();
    await table.press("7");
    await table.expectMoves("7");
    await table.open("?moves=4453");
    await table.press("1");
    await table.expectMoves("44531");
    await table.reload();
    await table.expectMoves("44531");
    await table.open();
    await table.expectMoves("44531");
    await table.choose("Back to your game");
    await table.expectMoves("7");
    await table.open("?moves=4453");
    await table.expectMoves("4453");
  });

  test("a link in a second tab has the table's names, and its game joins the table", async (t) => {
    const profile = await session.newProfile(t);
    const first = await profile.openTable();
    await first.press("7");
    await first.choose("Player 1");
    await first.page.getByRole("textbox", { name: "Name" }).fill("Mei");
    await first.choose("Close");
    const second = await profile.openTable("?moves=44");
    await second.button("Mei").waitFor();
    await second.press("1");
    await second.expectMoves("441");
    await Promise.all([first.close(), second.close()]);
    const table = await profile.openTable();
    await table.expectMoves("441");
    await table.choose("Back to your game");
    await table.expectMoves("7");
  });

  for (const [where, script] of [
    ["with locks", undefined],
    ["without locks", "delete Navigator.prototype.locks"],
  ]) {
    test(`two tabs keep a game each, ${where}`, async (t) => {
      const profile = await session.newProfile(t, { script });
      const first = await profile.openTable();
      await first.press("1");
      await first.expectMoves("1");
      const second = await profile.openTable();
      await second.press("7");
      await second.expectMoves("7");
      await first.close();
      await second.reload();
      await second.expectMoves("7");
      await (await profile.openTable()).expectMoves("1");
    });
  }

  test("a damaged save is kept aside and reported", async (t) => {
    const script = () => localStorage.setItem("connect-four/game.toml", "vers");
    const table = await (await session.newProfile(t, { script })).openTable();
    assert.match(await alert(table), /kept as game\.kept-1\.toml/);
    await table.expectAccessible();
    await table.press("4");
    await table.expectMoves("4");
    const kept = () => localStorage.getItem("connect-four/game.kept-1.toml");
    assert.equal(await table.page.evaluate(kept), "vers");
  });

  test("blocked storage does not stop play", async (t) => {
    const table = await (await session.newProfile(t, { script: blockStorage })).openTable();
    await table.press("4");
    assert.match(await alert(table), /you can play on/);
    await table.press("5");
    await table.expectMoves("45");
  });

  test("full storage is reported and does not stop play", async (t) => {
    const table = await (await session.newProfile(t)).openTable();
    await table.page.evaluate(fillStorage);
    await table.press("4");
    assert.match(await alert(table), /you can play on/);
    await table.press("5");
    await table.expectMoves("45");
  });

  test("moves outlast a browser that is killed just after them", async (t) => {
    const folder = await mkdtemp(join(tmpdir(), "connect-four-"));
    let profile;
    t.after(async () => {
      await profile.close();
      await rm(folder, { recursive: true, maxRetries: 5 });
    });
    const start = async () => {
      const device = { viewport: { width: 320, height: 480 }, serviceWorkers: "block" };
      profile = await launchChromiumWithProfile(folder, { ...device, deviceScaleFactor: 0.25 });
      const table = new Table(await profile.newPage(), session.site.url);
      await table.open();
      return table;
    };
    const table = await start();
    await table.press(..."4453");
    await table.expectMoves("4453");
    // A transaction that only reads ends after those that the moves began.
    await table.page.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open("connect-four backup").onsuccess = ({ target }) =>
            (target.result.transaction("files").objectStore("files").count().onsuccess = resolve);
        }),
    );
    const devtools = await profile.browser().newBrowserCDPSession();
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    const closed = profile.waitForEvent("close");
    process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
    await closed;
    await (await start()).expectMoves("4453");
  });

  test("a finished game asks for lasting storage, and a refusal offers to install", async (t) => {
    const script = () => (navigator.storage.persist = async () => !(window.wasAsked = true));
    const table = await (await session.newProfile(t, { script })).openTable();
    await table.press(..."112233");
    await table.expectMoves("112233");
    assert.equal(await table.page.evaluate(() => window.wasAsked), undefined);
    await table.press("4");
    await table.choose("Menu", "Install the game");
    await table.page.getByText("Add to Home Screen").waitFor();
  });

  test("a field shows only what is saved, and says why", async (t) => {
    const table = await (await session.newProfile(t)).openTable();
    await table.press("4");
    await table.choose("Player 1");
    const field = table.page.getByRole("textbox", { name: "Name" });
    await table.pick(field);
    await table.page.keyboard.type("Maximiliane Bartholomew");
    await table.page.getByText("This can have up to 16 characters.").waitFor();
    await table.settle();
    assert.equal(await field.inputValue(), "Maximiliane Bart");
    await field.fill("");
    await table.page.keyboard.insertText(`a${"\u0301".repeat(100_000)}`);
    await table.settle();
    assert.ok((await field.inputValue()).length < 500);
  });
});
