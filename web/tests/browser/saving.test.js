// Nothing is lost: reloads, links, second tabs, and storage that fails.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { blockStorage, fillStorage } from "./kiosk.js";
import { useBrowser } from "./table.js";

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

  test("a link leaves the saved game alone, and its own game outlasts a reload", async (t) => {
    const table = await (await session.newProfile(t)).openTable();
    await table.press("7");
    await table.expectMoves("7");
    await table.open("?moves=4453");
    await table.press("1");
    await table.expectMoves("44531");
    await table.reload();
    await table.expectMoves("44531");
    await table.open();
    await table.expectMoves("7");
    await table.open("?moves=4453");
    await table.expectMoves("4453");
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
    assert.match(await alert(table), /Access is denied/);
    await table.press("4", "5");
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
});
