// Play without sight.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { before, describe, test } from "node:test";

import { eventually } from "../screen/eventually.js";
import { COARSE_SCREEN, useBrowser } from "./table.js";

const READER = new URL(import.meta.resolve("@guidepup/virtual-screen-reader/browser.js"));

describe("without sight", () => {
  const session = useBrowser();
  let table;
  before(async () => (table = await session.openTable(COARSE_SCREEN)));

  test("axe finds nothing at the start, with a full column or after a win", async () => {
    await table.expectAccessible();
    await table.press(..."333333");
    await table.expectMoves("333333");
    await table.expectAccessible();
    await table.press(..."1212121");
    await table.expectStatus("Red wins!");
    await table.expectAccessible();
    assert.equal(await table.page.getByRole("status").count(), 1);
  });

  test("a screen reader plays a game to its end, and hears each move once", async () => {
    await table.open();
    await table.reset();
    const reader = await table.page.evaluateHandle(
      async (source) => {
        const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
        const { virtual } = await import(url);
        await virtual.start({ container: document.body });
        return virtual;
      },
      await readFile(READER, "utf8"),
    );

    /** Reads on, or back, until it hears the phrase. */
    const readTo = (phrase, step) =>
      reader.evaluate(
        async (virtual, [wanted, command]) => {
          for (let steps = 0; steps < 200; steps++) {
            await virtual[command]();
            if ((await virtual.lastSpokenPhrase()).startsWith(wanted)) return;
          }
          throw new Error(`Never heard "${wanted}" in: ${await virtual.spokenPhraseLog()}`);
        },
        [phrase, step],
      );
    const announcements = async () =>
      (await reader.evaluate((virtual) => virtual.spokenPhraseLog()))
        .filter((phrase) => phrase.startsWith("polite: "))
        .map((phrase) => phrase.slice("polite: ".length));

    for (const [step, column, move, status] of [
      ["next", 1, "Red, column 1, row 6", "Yellow's turn"],
      ["next", 2, "Yellow, column 2, row 6", "Red's turn"],
      ["previous", 1, "Red, column 1, row 5", "Yellow's turn"],
      ["next", 2, "Yellow, column 2, row 5", "Red's turn"],
      ["previous", 1, "Red, column 1, row 4", "Yellow's turn"],
      ["next", 2, "Yellow, column 2, row 4", "Red's turn"],
      ["previous", 1, "Red, column 1, row 3. Player 1 has won", "Red wins!"],
    ]) {
      await readTo(`button, Drop in column ${column}`, step);
      await reader.evaluate((virtual) => virtual.clearSpokenPhraseLog());
      await reader.evaluate((virtual) => virtual.act());
      await table.expectStatus(status);
      await table.settle();
      await eventually(async () =>
        assert.deepEqual((await announcements()).sort(), [move, status].sort()),
      );
    }
    await table.expectMoves("1212121");
    await readTo("gridcell, Row 6, column 2: Yellow", "previous");
    assert.deepEqual(table.errors, []);
  });

  test("a move rewrites only the elements that it concerns", async () => {
    await table.reset();
    const changed = await table.page.evaluateHandle(() => {
      const names = new Set();
      new MutationObserver((records) => {
        for (const { target } of records) names.add(target.ariaLabel ?? target.role);
      }).observe(document.querySelector("[role=grid]"), {
        subtree: true,
        attributes: true,
        childList: true,
      });
      return names;
    });
    await table.press("4");
    await table.expectMoves("4");
    assert.deepEqual(await changed.evaluate((names) => [...names]), ["Row 6, column 4: Red"]);
  });
});
