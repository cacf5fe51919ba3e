// Easier to use: one switch, other keys and larger text.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { COARSE_SCREEN, useBrowser } from "./table.js";

describe("easier to use", () => {
  const session = useBrowser();

  test("holding Space starts the scanning, and Space alone then plays and changes the language", async (t) => {
    const table = await (await session.newProfile(t, COARSE_SCREEN)).newTab();
    const { clock, keyboard } = table.page;
    await clock.install();
    await table.open();
    // The clock is the test's, so that the focus cannot move on between a look and a press.
    await clock.pauseAt(Date.now() + 3600_000);
    async function wait(ms) {
      await clock.fastForward(ms);
      await clock.runFor(50);
    }
    async function pressOn(name) {
      for (let looks = 0; (await table.focusedName()) !== name; looks++) {
        assert.ok(looks < 100, `The focus never came to "${name}"`);
        await wait(1000);
      }
      await wait(500);
      await keyboard.press("Space");
      await wait(0);
    }

    for (let held = 0; held <= 3000; held += 500) {
      await keyboard.down("Space");
      await wait(500);
    }
    await keyboard.up("Space");
    await table.expectMoves("");
    await pressOn("Drop in column 6");
    await table.expectMoves("6");
    await pressOn("Language");
    await pressOn("Deutsch");
    await pressOn("Schließen");
    assert.equal(await table.page.getAttribute("html", "lang"), "de");
    assert.equal(await table.page.getByRole("dialog").count(), 0);
    assert.deepEqual(table.errors, []);
  });

  test("a column's new key takes the place of its old one, also after a reload", async (t) => {
    const table = await (await session.newProfile(t, COARSE_SCREEN)).openTable();
    await table.choose("Menu", "Easier to use", "Keys and buttons", "Column 1");
    await table.page.getByRole("dialog", { name: "Column 1" }).waitFor();
    await table.press("q");
    await table.button("Column 1, Q").waitFor();
    await table.choose("Close");
    await table.press("q", "1", "2");
    await table.expectMoves("12");
    await table.reload();
    await table.press("1", "3", "q");
    await table.expectMoves("1231");
  });

  test("typed text grows with the rest", async (t) => {
    const table = await (await session.newProfile(t)).openTable();
    async function typedSize() {
      await table.choose("Share");
      const input = table.page.getByRole("textbox");
      return input.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
    }
    await table.choose("Menu");
    const usual = await typedSize();
    await table.choose("Back", "Easier to use");
    await table.pick(table.control("radio", "200%"));
    await table.choose("Back");
    // At the usual size it is a little larger than the drawn text, so that iOS does not zoom.
    assert.ok((await typedSize()) >= usual * 1.7);
  });
});
